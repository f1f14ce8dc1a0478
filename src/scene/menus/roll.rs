//! The story's captions, and the roll of credits.

use glam::{Vec2, vec2};

use super::Row;
use super::backdrop::put_logo;
use crate::camera::Rect;
use crate::scene::art::{CREAM, GOLD, Sprite};
use crate::scene::{Font, Paragraph, Pen, SCREEN};

pub enum Line {
    /// It rises from this line through the four above.
    Logo,
    Heading(String),
    Plain(String),
    Fact(Row),
    Gap,
}

pub const CAPTION_WIDTH: f32 = 248.0;
const PITCH: f32 = 14.0;

/// Two lines of `text` on a panel along the bottom, of which `letters` have been written so far.
pub fn caption(pen: &mut Pen, text: &str, letters: usize, seconds: f32) {
    let area = Rect::new(vec2(20.0, SCREEN.y - 41.0), vec2(SCREEN.x - 40.0, 38.0));
    pen.panel(area);
    let words = Paragraph::new(text, CAPTION_WIDTH, &|_| None);
    words.first_letters(letters).draw(pen, area.min + vec2(12.0, 9.0), CREAM);
    if letters >= text.chars().count() {
        let bob = (seconds * 3.0).floor() % 2.0;
        pen.centre(Sprite::ArrowDown.still(), area.max - vec2(13.0, 13.0 - bob), 1.0);
    }
}

pub fn roll_height(lines: &[Line]) -> f32 {
    lines.len() as f32 * PITCH
}

/// Centred lines, which have come `risen` pixels up from the bottom of the screen.
pub fn roll(screen: &mut Pen, lines: &[Line], risen: f32) {
    let mut pen = screen.fork().at(vec2(SCREEN.x / 2.0, SCREEN.y - risen));
    for (line, slot) in lines.iter().zip(0..) {
        let top = Vec2::Y * PITCH * slot as f32;
        match line {
            Line::Logo => put_logo(&mut pen, top - Vec2::Y * 4.0 * PITCH),
            Line::Heading(text) => pen.centred_text(Font::Plain, text, top, GOLD),
            Line::Plain(text) => pen.centred_text(Font::Plain, text, top, CREAM),
            Line::Fact(row) => row.draw(&mut pen.fork().at(top.with_x(-44.0)), 104.0, CREAM, false),
            Line::Gap => {}
        }
    }
}
