//! One side-on level being played or watched: its clock, its buttons and its picture.

use std::sync::Arc;

use super::Driver;
use super::clock::Clock;
use super::hands::Hands;
use super::recorder::Recorder;
use crate::camera::Settings;
use crate::input::Button;
use crate::level::Level;
use crate::platformer::{Event, Happening};
use crate::play::Play;
use crate::replay::Replay;
use crate::scene::{Moment, Pen, Prompts, Scene};
use crate::screens::controls::Seats;
use crate::screens::profile::LONGEST_GHOST;
use crate::screens::{Control, Options};

pub struct PlatformerSession {
    pub play: Play,
    pub driver: Driver,
    pub recorder: Option<Recorder>,
    pub clock: Clock,
    /// From the start as far as the exit, if they are wanted for a ghost and are not too many.
    pub buttons: Option<Replay>,
    /// Whether the relic behind the level's door has been found.
    pub has_relic: bool,
    scene: Scene,
}

impl PlatformerSession {
    pub fn new(level: Arc<Level>, camera: Settings, driver: Driver) -> Self {
        let play = Play::new(level, driver.players(), camera);
        let (recorder, clock, buttons) = Default::default();
        Self { scene: Scene::new(&play), play, driver, recorder, clock, buttons, has_relic: false }
    }

    pub fn restart(&mut self) {
        let (level, camera) = (self.play.level().clone(), self.play.camera.director.settings);
        self.play = Play::new(level, self.driver.players(), camera);
        (self.scene, self.clock) = (Scene::new(&self.play), Clock::default());
        self.buttons = None;
        self.recorder.iter().for_each(Recorder::start_again);
    }

    /// Swaps in an edited level, with the players where they are.
    pub fn reload(&mut self, level: Arc<Level>) {
        self.play.reload(level);
        self.scene = Scene::new(&self.play);
    }

    pub fn press(&mut self, player: usize, control: Control, button: Button) {
        self.driver
            .hands()
            .get_mut(player)
            .into_iter()
            .for_each(|hands| hands.press(control, button));
    }

    pub fn release(&mut self, control: Control) {
        self.driver.hands().iter_mut().for_each(|hands| hands.release(control));
    }

    pub fn release_all(&mut self) {
        self.driver.hands().iter_mut().for_each(Hands::release_all);
    }

    /// Has everyone press `button` for one tick.
    pub fn tap(&mut self, button: Button) {
        self.driver.hands().iter_mut().for_each(|hands| hands.tap(button));
    }

    /// Lets people join and leave, so that those in play are those who have seats.
    pub fn seat(&mut self, seats: &Seats) {
        let Driver::People(hands) = &mut self.driver else { return };
        hands.resize_with(seats.in_use().max(hands.len()), Hands::default);
        hands.iter_mut().zip(seats.present()).for_each(|(hands, present)| hands.is_away = !present);
    }

    /// Runs the ticks that `seconds` hold at `speed`, and calls `ticked` after each.
    pub fn advance(&mut self, seconds: f64, speed: f64, mut ticked: impl FnMut(&Play)) {
        self.clock.pass(seconds, speed);
        while self.clock.take_tick() && self.tick() {
            self.clock.freeze(self.play.events.iter().map(freeze).max().unwrap_or(0));
            ticked(&self.play);
        }
    }

    /// One tick, whatever the clock says. False if a replay has run out.
    pub fn tick(&mut self) -> bool {
        let Some(inputs) = self.driver.inputs(self.play.state.tick) else {
            self.clock = Clock::default();
            return false;
        };
        self.recorder.iter().for_each(|recorder| recorder.record(&inputs));
        if self.play.state.finished.is_none() {
            self.buttons.take_if(|_| self.play.state.tick >= LONGEST_GHOST);
            self.buttons.iter_mut().for_each(|buttons| buttons.record(&inputs));
        }
        self.play.step(&inputs);
        self.scene.observe(&self.play);
        true
    }

    /// Whether a replay has been shown to its end.
    pub fn has_run_out(&self) -> bool {
        self.driver.has_run_out(self.play.state.tick)
    }

    pub fn moment(&self, options: &Options) -> Moment<'_> {
        Moment {
            comfort: options.comfort,
            has_relic: self.has_relic,
            ..Moment::new(&self.play, self.clock.blend())
        }
    }

    pub fn draw(&self, pen: &mut Pen, options: &Options, prompts: Prompts) {
        self.scene.draw(pen, self.moment(options), prompts);
    }
}

/// How many ticks the picture holds still, to give a blow its weight. The rules never know.
fn freeze(event: &Event) -> u32 {
    match event.what {
        Happening::Died { .. } => 5,
        Happening::HitFoe(_) => 4,
        Happening::Slammed | Happening::BrokeFloor(_) => 2,
        _ => 0,
    }
}
