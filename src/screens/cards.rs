//! The panels that show over a stopped level.

use glam::{Vec2, vec2};

use super::{Action, Bindings, Command};
use crate::camera::Rect;
use crate::input::TICK;
use crate::play::Play;
use crate::scene::art::{CREAM, GOLD};
use crate::scene::{Font, Paragraph, Pen, SCREEN};

/// Kept to the top of the screen, so that a designer sees the level change as they save it.
pub fn pause(pen: &mut Pen, bindings: &Bindings) {
    card(pen, 6.0, "Paused", "{pause} resume   {restart} restart   {quit} quit", bindings);
}

pub fn results(pen: &mut Pen, play: &Play, bindings: &Bindings) {
    let (haul, seconds) =
        (play.course.haul(&play.state.changes), play.state.finished.unwrap_or(0) as f32 * TICK);
    let (seeds, fireflies) = (haul.seeds, haul.fireflies);
    let text = format!(
        "Time {seconds:.2} s\nSeeds {} of {}\nFireflies {} of {}\n{{restart}} again   {{quit}} quit",
        seeds.found, seeds.of, fireflies.found, fireflies.of
    );
    card(pen, 20.0, "Level complete", &text, bindings);
}

fn card(pen: &mut Pen, top: f32, title: &str, text: &str, bindings: &Bindings) {
    let prompts = |name: &str| {
        bindings.label(Action::Command(name.parse::<Command>().ok()?)).map(str::to_owned)
    };
    let text = Paragraph::new(text, SCREEN.x, &prompts);
    let size = text.size() + vec2(24.0, 36.0);
    let corner = vec2(((SCREEN.x - size.x) / 2.0).floor(), top);
    pen.panel(Rect::new(corner, size));
    pen.centred_text(Font::Plain, title, vec2(SCREEN.x / 2.0, top + 9.0), GOLD);
    text.draw(pen, corner + Vec2::new(12.0, 24.0), CREAM);
}
