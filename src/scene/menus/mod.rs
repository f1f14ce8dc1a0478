//! The look of all that surrounds the play: menus, the level map, and the story's pages.

mod backdrop;
mod card;
mod chart;
mod roll;
mod row;

use glam::{Vec2, vec2};

pub use backdrop::{Backdrop, logo};
pub use card::{Card, Style};
pub use chart::{Chart, Node, NodeLook};
pub use roll::{CAPTION_WIDTH, Line, caption, roll, roll_height};
pub use row::{Row, Value};

use super::art::{CREAM, INK, Sprite};
use super::{Font, Paragraph, Pen, Prompts, SCREEN};
use crate::camera::Rect;
use crate::input::TICKS_PER_SECOND;

/// A time, in minutes, seconds and hundredths.
pub fn clock(ticks: u32) -> String {
    let hundredths = u64::from(ticks) * 100 / u64::from(TICKS_PER_SECOND);
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}

/// The running time, in the bottom left corner.
pub fn timer(pen: &mut Pen, ticks: u32) {
    pen.centre(Sprite::IconClock.still(), vec2(12.0, SCREEN.y - 10.0), 1.0);
    pen.outlined_text(Font::Plain, &clock(ticks), vec2(21.0, SCREEN.y - 14.0), CREAM);
}

/// What the buttons do, on a dark tab in the bottom right corner.
pub fn legend(pen: &mut Pen, text: &str, prompts: Prompts) {
    let words = Paragraph::new(text, SCREEN.x, prompts);
    let corner = SCREEN - vec2(words.size().x + 5.0, 12.0);
    let tab = Rect { min: corner - vec2(5.0, 4.0), max: SCREEN + Vec2::ONE };
    pill(&mut pen.fork().faded(0.8), tab, INK);
    words.draw(pen, corner, CREAM);
}

/// A message that slides down from the top, and is in place when `shown` is 1.
pub fn toast(pen: &mut Pen, text: &str, shown: f32, prompts: Prompts) {
    let words = Paragraph::new(text, 270.0, prompts).cut_to(4);
    let size = words.size() + vec2(22.0, 18.0);
    let top = 3.0 - (size.y + 3.0) * (1.0 - settle(shown));
    let mut pen = pen.fork().at(vec2(((SCREEN.x - size.x) / 2.0).floor(), top));
    pen.panel(Rect::new(Vec2::ZERO, size));
    words.draw(&mut pen, vec2(11.0, 8.0), CREAM);
}

/// Goes from 0 to 1 as `share` does, fast at first and then gently.
fn settle(share: f32) -> f32 {
    1.0 - (1.0 - share.clamp(0.0, 1.0)).powi(3)
}

/// A rectangle with its corner pixels left off.
fn pill(pen: &mut Pen, area: Rect, colour: crate::picture::Colour) {
    pen.fill(area.grown(Vec2::NEG_X), colour);
    for x in [area.min.x, area.max.x - 1.0] {
        pen.fill(Rect::new(vec2(x, area.min.y + 1.0), vec2(1.0, area.size().y - 2.0)), colour);
    }
}
