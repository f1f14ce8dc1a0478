//! The pixel fonts, and single lines of text.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use glam::{UVec2, Vec2, uvec2, vec2};

use super::Pen;
use super::art::{self, INK};
use crate::picture::{Colour, Cutout};

/// The characters of the fonts' pictures, a line for each row.
const CHARACTERS: &str = include_str!("../../art/font.txt");
const SPACE: f32 = 4.0;

static PLAIN: LazyLock<Glyphs> = LazyLock::new(|| glyphs("font.png", uvec2(10, 14)));
static SMALL: LazyLock<Glyphs> = LazyLock::new(|| glyphs("font_small.png", uvec2(6, 7)));

type Glyphs = BTreeMap<char, Cutout>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Font {
    /// Capitals are 7 pixels tall.
    Plain,
    /// ASCII in capitals, which are 5 pixels tall. Small letters of that size are hard to read.
    Small,
}

impl Font {
    pub fn line_height(self) -> f32 {
        match self {
            Self::Plain => 12.0,
            Self::Small => 7.0,
        }
    }

    pub fn width(self, text: &str) -> f32 {
        (text.chars().map(|letter| self.advance(letter)).sum::<f32>() - 1.0).max(0.0)
    }

    /// The width of `letter` and the gap after it.
    pub(super) fn advance(self, letter: char) -> f32 {
        advance(self.glyph(letter))
    }

    /// The rows of a glyph above its capitals, which hold accents.
    fn headroom(self) -> f32 {
        match self {
            Self::Plain => 4.0,
            Self::Small => 0.0,
        }
    }

    fn glyph(self, letter: char) -> Option<&'static Cutout> {
        let (glyphs, letter) = match self {
            Self::Plain => (&*PLAIN, letter),
            Self::Small => (&*SMALL, letter.to_ascii_uppercase()),
        };
        if letter.is_whitespace() { None } else { glyphs.get(&letter).or_else(|| glyphs.get(&'?')) }
    }
}

fn advance(glyph: Option<&Cutout>) -> f32 {
    glyph.map_or(SPACE, |glyph| glyph.size.x as f32 + 1.0)
}

fn glyphs(file: &str, cell: UVec2) -> Glyphs {
    // In pure white, a glyph takes exactly the colour that it is tinted.
    let sheet = art::picture(file).recoloured(|pixel| [255, 255, 255, pixel[3]].into());
    let rows = (0..sheet.size.y / cell.y).zip(CHARACTERS.lines());
    let cells =
        rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, c)| (c, uvec2(x, y))));
    let glyph = |(letter, place): (char, UVec2)| {
        let corner = place * cell;
        let inked = |&x: &u32| (0..cell.y).any(|y| sheet.pixel(corner + uvec2(x, y))[3] > 0);
        Some((letter, sheet.part(corner, cell.with_x((0..cell.x).rfind(inked)? + 1))))
    };
    cells.filter_map(glyph).collect()
}

impl Pen<'_> {
    /// Writes a line with the top left of its first capital at `corner`.
    pub fn text(&mut self, font: Font, text: &str, corner: Vec2, colour: Colour) {
        let mut pen = self.fork().tinted(colour);
        let mut at = corner - Vec2::Y * font.headroom();
        for glyph in text.chars().map(|letter| font.glyph(letter)) {
            glyph.into_iter().for_each(|glyph| pen.put(glyph, at));
            at.x += advance(glyph);
        }
    }

    /// Text with a dark edge, which reads over anything.
    pub fn outlined_text(&mut self, font: Font, text: &str, corner: Vec2, colour: Colour) {
        let around = (-1..=1).flat_map(|x| (-1..=1).map(move |y| (x, y)));
        for (x, y) in around.filter(|&shift| shift != (0, 0)) {
            self.text(font, text, corner + vec2(x as f32, y as f32), INK);
        }
        self.text(font, text, corner, colour);
    }

    /// Outlined text with the middle of its capitals' top edge at `top`.
    pub fn centred_text(&mut self, font: Font, text: &str, top: Vec2, colour: Colour) {
        self.outlined_text(font, text, top - Vec2::X * (font.width(text) / 2.0).floor(), colour);
    }
}
