//! One dungeon being played or watched: its clock, its buttons, its mouse and its picture.

use std::sync::Arc;

use glam::Vec2;

use super::clock::Clock;
use super::hands::Hands;
use super::{Driver, PlatformerSession, Recorder};
use crate::input::{Button, Input, Look, TICK};
use crate::level::{Level, Mode};
use crate::play::Delve;
use crate::scene::{DungeonScene, Pen, Prompts};
use crate::screens::Options;

pub struct DungeonSession {
    pub delve: Delve,
    pub scene: DungeonScene,
    pub clock: Clock,
    /// Where the right stick is, right and down.
    pub stick: Vec2,
    /// One hero goes in, so every player's buttons are theirs.
    driver: Driver,
    /// Degrees right and up that the rules have yet to see. None is lost, at any frame rate.
    unturned: Vec2,
}

impl DungeonSession {
    /// Follows the replay of `driver`, if it has one.
    pub fn new(level: Arc<Level>, driver: &Driver) -> Self {
        let driver = match driver {
            Driver::People(_) => Driver::people(1),
            Driver::Replay(replay) => Driver::Replay(replay.clone()),
        };
        let delve = Delve::new(level);
        let (clock, stick, unturned) = Default::default();
        Self { scene: DungeonScene::new(&delve), delve, clock, stick, driver, unturned }
    }

    /// The platformer's own level, if that is a dungeon.
    pub fn of(PlatformerSession { play, driver, .. }: &PlatformerSession) -> Option<Self> {
        (play.level().about.mode == Mode::Dungeon).then(|| Self::new(play.level().clone(), driver))
    }

    /// Swaps in an edited map, with the player where they are.
    pub fn reload(&mut self, level: Arc<Level>) {
        self.delve.reload(level);
        self.scene = DungeonScene::new(&self.delve);
    }

    /// `None` for a replay.
    pub fn hands(&mut self) -> Option<&mut Hands> {
        self.driver.hands().first_mut()
    }

    pub fn tap(&mut self, button: Button) {
        self.hands().into_iter().for_each(|hands| hands.tap(button));
    }

    pub fn release_all(&mut self) {
        self.hands().into_iter().for_each(Hands::release_all);
        (self.stick, self.unturned) = Default::default();
    }

    /// The mouse has moved by `pixels`, right and down.
    pub fn look(&mut self, pixels: Vec2) {
        self.unturned += self.delve.options.mouse(pixels);
    }

    pub fn attend(&mut self, options: &Options) {
        (self.delve.options, self.delve.comfort) = (options.dungeon, options.comfort);
        self.delve.state.is_harmless = options.no_damage;
    }

    /// One tick, whatever the clock says. False if a replay has run out.
    pub fn tick(&mut self, recorder: Option<&Recorder>) -> bool {
        let Some(inputs) = self.driver.inputs(self.delve.state.tick) else {
            self.clock = Clock::default();
            return false;
        };
        let input = match self.driver {
            Driver::People(_) => self.with_look(inputs[0]),
            Driver::Replay(_) => inputs[0],
        };
        recorder.into_iter().for_each(|recorder| recorder.record(&[input]));
        self.delve.step(input);
        self.scene.observe(&self.delve);
        true
    }

    fn with_look(&mut self, buttons: Input) -> Input {
        self.unturned += self.delve.options.stick(self.stick, TICK);
        let look = Look::of(self.unturned);
        self.unturned -= look.degrees();
        Input { look, ..buttons }
    }

    /// Whether a replay has been shown to its end.
    pub fn has_run_out(&self) -> bool {
        self.driver.has_run_out(self.delve.state.tick)
    }

    /// Seconds since the player reached the exit.
    pub fn since_exit(&self) -> Option<f32> {
        self.delve.state.finished.map(|tick| self.delve.state.since(Some(tick)))
    }

    pub fn draw(&self, pen: &mut Pen, prompts: Prompts) {
        self.scene.draw(pen, &self.delve, self.clock.blend(), prompts);
    }
}
