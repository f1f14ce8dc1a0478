//! Random input, weighted so that levels get played and menus get explored.

use std::path::Path;

use fastrand::Rng;
use glam::vec2;

use super::*;

/// One more than can play.
const PADS: usize = 5;

/// One frame's keys, pads and mouse, of the kinds that only move heroes.
pub fn moves(rng: &mut Rng, game: &Game) -> Vec<Input> {
    let input = match rng.u32(..40) {
        0..5 => bound(rng, game, |action| matches!(action, Action::Play(_))).map(Input::Press),
        5..12 => rng.choice(game.controls.held()).copied().map(Input::Release),
        12 => {
            let stick = if rng.bool() { Stick::Left } else { Stick::Right };
            let tilt = if rng.bool() { Vec2::from_angle(rng.f32() * 7.0) } else { Vec2::ZERO };
            Some(Input::Tilt(pad(rng), stick, tilt * rng.f32()))
        }
        13..24 if game.wants_mouse() => Some(Input::Nudge((point(rng) - SCREEN / 2.0) / 4.0)),
        _ => None,
    };
    input.into_iter().collect()
}

/// One frame's input of any kind.
pub fn anything(rng: &mut Rng, game: &Game) -> Vec<Input> {
    use Key::*;
    let tap = |control| vec![Input::Press(control), Input::Release(control)];
    if has_strayed(game) {
        return tap(Control::Key(Escape));
    }
    match rng.u32(..2000) {
        0..250 if !game.is_playing() => {
            let keys = [Up, Up, Down, Down, Down, Left, Right, Enter, Enter, Enter, Escape, Escape];
            tap(Control::Key(rng.choice(keys).unwrap()))
        }
        250..265 => {
            let command = bound(rng, game, |action| matches!(action, Action::Command(_)));
            command.map_or_default(tap)
        }
        265..270 => tap(Control::Key(rng.choice(Key::iter()).unwrap())),
        270..275 => tap(Control::Pad(pad(rng), rng.choice(PadButton::iter()).unwrap())),
        275..285 => vec![Input::Point(point(rng))],
        285..300 => vec![Input::Click(point(rng))],
        300..305 => vec![Input::Wheel(rng.f32() - 0.5)],
        305..307 => vec![Input::Plugged(pad(rng))],
        307 => vec![Input::Unplugged(pad(rng))],
        308 => vec![Input::FocusLost],
        309 => vec![Input::FocusGained],
        310 if rng.u32(..4) == 0 => {
            let name = rng.choice(["save.json", "levels/levels/starter.tmx", "levels", "lost.tmx"]);
            vec![Input::Dropped(home(game).join(name.unwrap()))]
        }
        _ => moves(rng, game),
    }
}

/// The file browser starts in the working folder, and leads anywhere.
fn has_strayed(game: &Game) -> bool {
    matches!(game.page(), Some(Page::Folder(_)))
        && !Path::new(&game.card().unwrap().heading).starts_with(home(game))
}

fn home(game: &Game) -> std::path::PathBuf {
    game.profile.folders.as_ref().unwrap().save().with_file_name("")
}

/// A control that is bound to a `wanted` action, however they have been rebound by now.
fn bound(rng: &mut Rng, game: &Game, wanted: fn(Action) -> bool) -> Option<Control> {
    let bindings = game.options.bindings.0.iter().filter(|binding| wanted(binding.action));
    let binding = rng.choice(Vec::from_iter(bindings))?;
    Some(match *rng.choice(&binding.switches)? {
        Switch::Key(key) => Control::Key(key),
        Switch::Pad(button) => Control::Pad(pad(rng), button),
    })
}

fn pad(rng: &mut Rng) -> Pad {
    Pad(rng.usize(..PADS))
}

/// Mostly on the screen. In a tiny window it can be far off.
fn point(rng: &mut Rng) -> Vec2 {
    let near = vec2(rng.f32(), rng.f32()) * SCREEN;
    match rng.u32(..100) {
        0 => (near - SCREEN / 2.0) * 4000.0,
        _ => near,
    }
}
