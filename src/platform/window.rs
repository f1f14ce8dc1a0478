//! Opens the window and runs the game in it, frame by frame.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use image::imageops::{FilterType, resize};
use macroquad::miniquad::conf::{Conf, Icon, Platform};
use macroquad::prelude as quad;

use super::audio::Speaker;
use super::display::{Display, Fit};
use super::events::Events;
use super::pace::Pacer;
use crate::paint::DrawList;
use crate::problem::{Problem, Problems};
use crate::scene::{FrameTime, SCREEN, art};
use crate::screens::{Game, Request};

/// A resting game still looks for changed files this often.
const DOZE: Duration = Duration::from_millis(25);
/// Keys are heard only between frames, so an unchanged picture is shown again after this long.
const LONGEST_REST: Duration = Duration::from_millis(200);
/// Someone who pressed a key this lately will probably press another.
const ALERT: Duration = Duration::from_secs(1);

static OPENED: AtomicBool = AtomicBool::new(false);
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    RealTime,
    /// A sixtieth of a second of play in each frame, and no waiting between them.
    FlatOut,
}

/// Runs `game` until it is closed. `timed` is told how long each frame took.
pub fn run(game: Game, pace: Pace, timed: impl FnMut(FrameTime) + 'static) -> Result<(), Problems> {
    // Ctrl+C closes the game in good order. Where it cannot be caught, it still closes it.
    _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
    // With no display, macroquad panics rather than returning an error.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if OPENED.load(Ordering::Relaxed) {
            report(panic);
        }
    }));
    let (closed, outcome) = mpsc::channel();
    let frames = async move { _ = closed.send(frames(game, pace, timed).await) };
    let window = || macroquad::Window::from_config(settings(pace), frames);
    match panic::catch_unwind(AssertUnwindSafe(window)) {
        Ok(()) => outcome.try_recv().unwrap_or(Ok(())),
        Err(panic) if OPENED.load(Ordering::Relaxed) => panic::resume_unwind(panic),
        Err(_) => {
            let cause = "cannot open a window: there is no display, or it has no OpenGL";
            let remedy = "Run it on a desktop, with DISPLAY set, or under xvfb-run. \
                `check`, `render` and `replay` need no display";
            Err(Problem::error("fernfall", cause, remedy).into())
        }
    }
}

fn settings(pace: Pace) -> Conf {
    let size = SCREEN.as_ivec2() * 4;
    let swap_interval = Some((pace == Pace::RealTime).into());
    Conf {
        window_title: "Fernfall".into(),
        window_width: size.x,
        window_height: size.y,
        high_dpi: true,
        icon: icon(),
        platform: Platform { swap_interval, linux_wm_class: "fernfall", ..Platform::default() },
        ..Conf::default()
    }
}

fn icon() -> Option<Icon> {
    let icon = art::picture("menu/icon.png").picture;
    let sized = |side| resize(&*icon, side, side, FilterType::Nearest).into_raw();
    Some(Icon {
        small: sized(16).try_into().ok()?,
        medium: sized(32).try_into().ok()?,
        big: sized(64).try_into().ok()?,
    })
}

async fn frames(
    mut game: Game,
    pace: Pace,
    mut timed: impl FnMut(FrameTime),
) -> Result<(), Problems> {
    OPENED.store(true, Ordering::Relaxed);
    quad::prevent_quit();
    let (mut display, mut events, mut pacer) = (Display::new(), Events::new(), Pacer::default());
    let mut speaker = Speaker::open();
    let opened = Instant::now();
    let (mut updated, mut touched, mut shown) = (opened, opened, opened);
    let mut painted = DrawList::default();
    while !quad::is_quit_requested() && !INTERRUPTED.load(Ordering::Relaxed) {
        let start = Instant::now();
        let fit = Fit::new(Display::size(), game.is_pixel_locked());
        for input in events.take(fit) {
            touched = start;
            game.handle(input);
        }
        let elapsed = start - std::mem::replace(&mut updated, start);
        game.update(if pace == Pace::FlatOut { 1.0 / 60.0 } else { elapsed.as_secs_f64() });
        for request in game.take_requests() {
            match request {
                Request::Quit => return game.close(),
                Request::FullScreen(on) => quad::set_fullscreen(on),
                Request::Sound(cue) => speaker.play(cue),
            }
        }
        events.grab_mouse(game.wants_mouse());
        speaker.set_volumes(game.options.volumes);
        speaker.play_tune(game.tune());
        let list = game.draw(fit.scale);
        if list != painted {
            display.paint(&list);
            painted = list;
        } else if game.is_resting() && start - touched > ALERT && start - shown < LONGEST_REST {
            sleep(DOZE);
            continue;
        }
        display.show(fit.place);
        let painting = start.elapsed();
        quad::next_frame().await;
        let time = FrameTime { painting, whole: start.elapsed() };
        game.note_frame(time);
        timed(time);
        shown = start;
        if pace == Pace::RealTime {
            sleep(pacer.nap(opened.elapsed()));
        }
    }
    game.close()
}
