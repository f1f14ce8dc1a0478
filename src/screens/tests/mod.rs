mod campaign;
mod dungeon;
mod level;
mod menus;
mod pads;
mod released;
mod soak;

use std::time::{Duration, Instant};

use glam::Vec2;
use tempfile::TempDir;

use super::*;
use crate::platformer::State;
use crate::platformer::tests::sketch;
use crate::play::Play;

const FRAME: f64 = 1.0 / 60.0;

fn game_on(level: Level, driver: Driver) -> Game {
    Game::new(Arc::new(level), CameraChoice::default(), driver).unwrap()
}

fn solo() -> Game {
    game_on(sketch::flat(), Driver::people(1))
}

/// The title, for someone who has never played.
fn fresh() -> (TempDir, Game) {
    let home = tempfile::tempdir().unwrap();
    let game = Game::start(Ok(Folders::within(home.path())));
    (home, game)
}

impl Game {
    fn press(&mut self, key: Key) {
        self.handle(Input::Press(Control::Key(key)));
    }

    fn tap(&mut self, key: Key) {
        self.press(key);
        self.handle(Input::Release(Control::Key(key)));
    }

    fn run(&mut self, frames: u32) {
        (0..frames).for_each(|_| self.update(FRAME));
    }

    fn page(&self) -> Option<&Page> {
        self.menus.last().map(|menu| &menu.page)
    }

    /// Goes down the menu to the row called `label`.
    #[track_caller]
    fn find(&mut self, label: &str) {
        let card = self.card().expect("a menu is open");
        let labels: Vec<_> = card.rows.iter().map(|row| &row.label).collect();
        let row = labels.iter().position(|it| *it == label);
        let row = row.unwrap_or_else(|| panic!("no {label} among {labels:?}"));
        (0..(row + labels.len() - card.cursor) % labels.len()).for_each(|_| self.tap(Key::Down));
    }

    #[track_caller]
    fn choose(&mut self, label: &str) {
        self.find(label);
        self.tap(Key::Enter);
        self.settle();
    }

    /// Waits for the next screen, if one is coming.
    fn settle(&mut self) {
        while self.next.is_some() {
            self.update(FRAME);
        }
    }

    fn play(&self) -> &Play {
        &self.gameplay().expect("a level is open").platformer.play
    }

    fn state(&self) -> &State {
        &self.play().state
    }

    fn feet(&self) -> Vec2 {
        self.state().players[0].body.feet
    }

    /// Runs in real time, since files are watched by another thread.
    fn until(&mut self, done: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !done(self) {
            assert!(start.elapsed() < Duration::from_secs(20), "it never happened");
            std::thread::sleep(Duration::from_millis(5));
            self.update(FRAME);
        }
    }

    fn reopened(self, home: &TempDir) -> Self {
        self.close().unwrap();
        Game::start(Ok(Folders::within(home.path())))
    }

    fn problems(&self) -> usize {
        self.gameplay().unwrap().tools.files.as_ref().unwrap().problems().count()
    }
}
