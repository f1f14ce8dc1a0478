//! The first half of the tour: a new player's whole game, from the title to the credits, by keys.

use std::path::Path;

use enumset::EnumSet;

use super::{Stopwatch, route};
use crate::campaign::CAMPAIGN;
use crate::input::Button;
use crate::problem::{Problem, Problems};
use crate::saves::Folders;
use crate::scene::menus::Value;
use crate::screens::{Action, Control, Game, Input, Key, Scheme, Switch};

/// Frames enough for one screen to close, and for the next to open.
const CLOSING: u32 = 24;
const OPENING: u32 = 36;
/// A level is seen at one tick in this many.
const STRIDE: u32 = 12;
const ENTERING: &str = "entering a level";

struct Player<'a, 'b> {
    stopwatch: &'a mut Stopwatch<'b>,
    game: Game,
    held: EnumSet<Button>,
}

pub async fn tour(stopwatch: &mut Stopwatch<'_>, home: &Path) -> Result<(), Problems> {
    let game = Game::start(Ok(Folders::within(home)));
    let mut player = Player { stopwatch, game, held: EnumSet::new() };
    player.show("title", 300).await?;
    player.browse("options").await?;
    player.choose("Begin")?;
    player.read("opening", CAMPAIGN.opening.len()).await?;
    for (number, stop) in CAMPAIGN.stops.iter().enumerate() {
        player.play(&stop.level, &stop.level).await?;
        if number == 0 {
            player.choose("Play again")?;
            player.play("ghost", &stop.level).await?;
        }
        player.choose("Onward")?;
        player.show("leaving a level", CLOSING + OPENING).await?;
        if number + 1 < CAMPAIGN.stops.len() {
            player.tap(Key::Down);
            player.show("level map", 30).await?;
            player.tap(Key::Enter);
        }
    }
    player.read("ending", CAMPAIGN.ending.len()).await?;
    player.stopwatch.skim("credits", &mut player.game, 1500, 5).await?;
    player.game.close()
}

impl Player<'_, '_> {
    async fn show(&mut self, name: &str, frames: u32) -> Result<(), Problem> {
        self.stopwatch.show(name, &mut self.game, frames).await
    }

    fn tap(&mut self, key: Key) {
        self.stopwatch.tap(&mut self.game, key);
    }

    fn choose(&mut self, label: &str) -> Result<(), Problem> {
        let card = self.game.card().unwrap_or_default();
        let row = card.rows.iter().position(|row| row.label == label).ok_or_else(|| lost(label))?;
        (0..(row + card.rows.len() - card.cursor) % card.rows.len())
            .for_each(|_| self.tap(Key::Down));
        self.tap(Key::Enter);
        Ok(())
    }

    /// Goes down the rows of the open page, and into each page that they lead to.
    async fn browse(&mut self, name: &str) -> Result<(), Problem> {
        for row in self.game.card().unwrap_or_default().rows {
            self.show(name, 4).await?;
            if row.value == Value::More {
                self.tap(Key::Enter);
                Box::pin(self.browse(name)).await?;
                self.tap(Key::Escape);
            }
            self.tap(Key::Down);
        }
        Ok(())
    }

    async fn read(&mut self, name: &str, pages: usize) -> Result<(), Problem> {
        self.show(name, CLOSING).await?;
        for _ in 0..pages {
            self.stopwatch.skim(name, &mut self.game, 240, 4).await?;
            self.tap(Key::Enter);
        }
        Ok(())
    }

    /// From the screen before `level`, along its main route, to its results.
    async fn play(&mut self, name: &str, level: &str) -> Result<(), Problem> {
        for _ in 0..CLOSING {
            if self.game.gameplay().is_none() {
                self.show(ENTERING, 1).await?;
            }
        }
        for (tick, inputs) in (0..).zip(route(level)?.0.inputs()) {
            self.hold(inputs[0].held);
            // A blow holds the picture still for some frames.
            while self.tick().ok_or_else(|| lost(level))? == tick {
                match tick {
                    ..OPENING => self.show(ENTERING, 1).await?,
                    _ if tick % STRIDE == 0 => self.show(name, 1).await?,
                    _ => self.stopwatch.skip(&mut self.game),
                }
            }
        }
        self.hold(EnumSet::new());
        self.stopwatch.skim("results", &mut self.game, 160, 4).await
    }

    /// Of the level, while it is being played.
    fn tick(&self) -> Option<u32> {
        let gameplay = self.game.gameplay().filter(|_| !self.game.is_resting())?;
        Some(gameplay.platformer.play.state.tick)
    }

    fn hold(&mut self, buttons: EnumSet<Button>) {
        for button in std::mem::replace(&mut self.held, buttons) ^ buttons {
            let bindings = self.game.options.bindings.of(Scheme::Keys);
            let bound = bindings.filter(|binding| binding.action == Action::Play(button));
            if let Some(Switch::Key(key)) = bound.map(|binding| binding.switches[0]).last() {
                let change = if buttons.contains(button) { Input::Press } else { Input::Release };
                self.game.handle(change(Control::Key(key)));
            }
        }
    }
}

fn lost(place: &str) -> Problem {
    Problem::error(place, "is not where the tour expects it", "Leave the window alone")
}
