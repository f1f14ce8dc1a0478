//! Opens the window, or says why it cannot be opened.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;

use glam::UVec2;
use macroquad::miniquad::conf::{Conf, Icon, Platform};

use super::heap;
use super::window::{Pace, Window};
use crate::problem::{Problem, Problems};
use crate::scene::{SCREEN, art};
use crate::screens::Game;

static OPENED: AtomicBool = AtomicBool::new(false);

/// Runs `game` in a window until it is closed.
pub fn run(mut game: Game) -> Result<(), Problems> {
    open(Pace::RealTime, async move |window| {
        while window.frame(&mut game).await.is_some() {}
        game.close()
    })
}

/// Keeps a window open for as long as `work` takes.
pub fn open(
    pace: Pace,
    work: impl AsyncFnOnce(&mut Window) -> Result<(), Problems> + 'static,
) -> Result<(), Problems> {
    heap::keep_small();
    // With no display, macroquad panics rather than returning an error.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if OPENED.load(Ordering::Relaxed) {
            report(panic);
        }
    }));
    let (closed, outcome) = mpsc::channel();
    let frames = async move {
        OPENED.store(true, Ordering::Relaxed);
        _ = closed.send(work(&mut Window::new(pace)).await);
    };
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

fn settings(pace: Pace) -> macroquad::conf::Conf {
    let size = SCREEN.as_ivec2() * 4;
    let swap_interval = Some((pace == Pace::RealTime).into());
    let window = Conf {
        window_title: "Fernfall".into(),
        window_width: size.x,
        window_height: size.y,
        high_dpi: true,
        icon: icon(),
        platform: Platform { swap_interval, linux_wm_class: "fernfall", ..Platform::default() },
        ..Conf::default()
    };
    // All that is ever drawn is one rectangle.
    let (draw_call_vertex_capacity, draw_call_index_capacity) = (64, 64);
    macroquad::conf::Conf { draw_call_vertex_capacity, draw_call_index_capacity, ..window.into() }
}

fn icon() -> Option<Icon> {
    let icon = art::picture("menu/icon.png");
    let sized = |side| icon.picture(UVec2::splat(side)).into_raw();
    Some(Icon {
        small: sized(16).try_into().ok()?,
        medium: sized(32).try_into().ok()?,
        big: sized(64).try_into().ok()?,
    })
}
