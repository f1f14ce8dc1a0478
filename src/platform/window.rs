//! One frame of a game in the open window: its input, its sound and its picture.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::{Duration, Instant};

use macroquad::prelude as quad;

use super::audio::Speaker;
use super::display::Display;
use super::events::Events;
use super::fit::Fit;
use super::pace::Pacer;
use crate::input::TICKS_PER_SECOND;
use crate::paint::DrawList;
use crate::scene::FrameTime;
use crate::screens::{Game, Request};

/// A resting game still listens to pads, and looks for changed files, this often.
const DOZE: Duration = Duration::from_millis(50);
/// Keys are heard only between frames, so an unchanged picture is shown again after a rest. That
/// is this many times the least that showing it has taken: little with a GPU, and much without.
const REST_FRAMES: u32 = 100;
const LONGEST_REST: Duration = Duration::from_millis(350);
/// Someone who pressed a key this lately will probably press another.
const ALERT: Duration = Duration::from_secs(1);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    RealTime,
    /// A tick of play in each frame, and no waiting between them.
    FlatOut,
}

pub struct Window {
    pace: Pace,
    display: Display,
    events: Events,
    speaker: Speaker,
    pacer: Pacer,
    /// What is in the display, while the game rests and may well draw the same again.
    resting_on: Option<DrawList>,
    rest: Duration,
    opened: Instant,
    updated: Instant,
    touched: Instant,
}

impl Window {
    pub(super) fn new(pace: Pace) -> Self {
        // Ctrl+C closes the game in good order. Where it cannot be caught, it still closes it.
        _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
        quad::prevent_quit();
        let now = Instant::now();
        Self {
            pace,
            display: Display::new(),
            events: Events::new(),
            speaker: Speaker::open(),
            pacer: Pacer::default(),
            resting_on: None,
            rest: LONGEST_REST,
            opened: now,
            updated: now,
            touched: now,
        }
    }

    /// Runs `game` on to its next frame, and shows that. `None` when it is time to close.
    pub async fn frame(&mut self, game: &mut Game) -> Option<FrameTime> {
        let called = Instant::now();
        let (start, fit, scene) = loop {
            let start = Instant::now();
            self.update(game, start)?;
            let fit = Fit::new(Display::size(), game.is_pixel_locked());
            let drawing = Instant::now();
            let list = game.draw(fit.scale);
            let scene = drawing.elapsed();
            let is_new = self.resting_on.as_ref() != Some(&list);
            if is_new {
                self.display.paint(&list);
                self.rest = LONGEST_REST;
            }
            self.resting_on = game.is_resting().then_some(list);
            let may_doze = self.pace == Pace::RealTime && start - self.touched > ALERT;
            if is_new || !may_doze || start - called >= self.rest {
                break (start, fit, scene);
            }
            sleep(DOZE);
        };
        self.display.show(fit.place);
        let painting = start.elapsed();
        quad::next_frame().await;
        let time = FrameTime { scene, painting, whole: start.elapsed() };
        game.note_frame(time);
        self.rest = self.rest.min(time.whole * REST_FRAMES);
        if self.pace == Pace::RealTime {
            sleep(self.pacer.nap(self.opened.elapsed()));
        }
        Some(time)
    }

    /// Tells `game` what has happened, lets time pass, and does as it asks. `None` if that is to close.
    fn update(&mut self, game: &mut Game, now: Instant) -> Option<()> {
        for input in self.events.take(Fit::new(Display::size(), game.is_pixel_locked())) {
            self.touched = now;
            game.handle(input);
        }
        let elapsed = now - std::mem::replace(&mut self.updated, now);
        game.update(match self.pace {
            Pace::RealTime => elapsed.as_secs_f64(),
            Pace::FlatOut => f64::from(TICKS_PER_SECOND).recip(),
        });
        for request in game.take_requests() {
            match request {
                Request::Quit => return None,
                Request::FullScreen(on) => self.events.set_full_screen(on),
                Request::Sound(cue) => self.speaker.play(cue),
            }
        }
        self.events.grab_mouse(game.wants_mouse());
        self.speaker.set_volumes(game.options.volumes);
        self.speaker.play_tune(game.tune());
        (!quad::is_quit_requested() && !INTERRUPTED.load(Ordering::Relaxed)).then_some(())
    }
}
