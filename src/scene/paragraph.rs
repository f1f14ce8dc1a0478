//! Wrapped text, with prompts drawn as keycaps, and the panels that it goes on.

use std::sync::LazyLock;

use glam::{Affine2, BVec2, UVec2, Vec2, uvec2, vec2};

use super::art::{self, INK};
use super::{Font, Pen};
use crate::camera::Rect;
use crate::picture::{Colour, Cutout};

/// Says what a prompt such as `{jump}` shows, given the name in its braces.
pub type Prompts<'a> = &'a dyn Fn(&str) -> Option<String>;

const FONT: Font = Font::Plain;
const KEYCAP_MARGIN: f32 = 3.0;

static PANEL: LazyLock<Cutout> = LazyLock::new(|| art::picture("panel.png"));
static KEYCAP: LazyLock<Cutout> = LazyLock::new(|| art::picture("keycap.png"));

#[derive(Clone, Debug, PartialEq)]
enum Piece {
    Letter(char),
    Keycap(String),
}

impl Piece {
    fn advance(&self) -> f32 {
        match self {
            Self::Letter(letter) => FONT.advance(*letter),
            Self::Keycap(label) => FONT.width(label) + 2.0 * KEYCAP_MARGIN + 1.0,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Paragraph {
    lines: Vec<Vec<Piece>>,
}

impl Paragraph {
    /// Breaks `text` at spaces to fit `width`, and within a word only if it must.
    pub fn new(text: &str, width: f32, prompts: Prompts) -> Self {
        let mut lines = Vec::new();
        for source in text.lines() {
            let (mut line, mut used) = (Vec::new(), 0.0);
            for piece in pieces(source, prompts) {
                used += piece.advance();
                line.push(piece);
                if used - 1.0 > width {
                    let space = line.iter().rposition(|piece| *piece == Piece::Letter(' '));
                    let rest = line.split_off(space.map_or(line.len() - 1, |space| space + 1));
                    line.truncate(space.unwrap_or(line.len()));
                    used = rest.iter().map(Piece::advance).sum();
                    lines.push(std::mem::replace(&mut line, rest));
                }
            }
            lines.push(line);
        }
        Self { lines }
    }

    /// Drops all but the first `most` lines.
    pub fn cut_to(mut self, most: usize) -> Self {
        if self.lines.len() > most {
            self.lines.truncate(most);
            self.lines.last_mut().into_iter().for_each(|line| line.push(Piece::Letter('…')));
        }
        self
    }

    /// Drops all but the first `count` letters, and leaves the rest where they are.
    pub fn first_letters(mut self, mut count: usize) -> Self {
        for line in &mut self.lines {
            line.truncate(count);
            count -= line.len();
        }
        self
    }

    /// From the top of the first line's capitals to the foot of the last's.
    pub fn size(&self) -> Vec2 {
        let widths = self.lines.iter().map(|line| line.iter().map(Piece::advance).sum::<f32>());
        let height = self.lines.len().saturating_sub(1) as f32 * self.pitch() + 7.0;
        vec2(widths.fold(1.0, f32::max) - 1.0, height)
    }

    pub fn draw(&self, pen: &mut Pen, corner: Vec2, colour: Colour) {
        for (row, line) in self.lines.iter().enumerate() {
            let mut at = corner + Vec2::Y * row as f32 * self.pitch();
            for piece in line {
                match piece {
                    Piece::Letter(letter) => {
                        pen.text(FONT, letter.encode_utf8(&mut [0; 4]), at, colour)
                    }
                    Piece::Keycap(label) => {
                        let size = vec2(piece.advance() - 1.0, 13.0);
                        nine_slice(pen, &KEYCAP, Rect::new(at - Vec2::Y * 2.0, size));
                        pen.text(FONT, label, at + Vec2::X * KEYCAP_MARGIN, INK);
                    }
                }
                at.x += piece.advance();
            }
        }
    }

    fn pitch(&self) -> f32 {
        let has_keys = self.lines.iter().flatten().any(|piece| matches!(piece, Piece::Keycap(_)));
        FONT.line_height() + if has_keys { 2.0 } else { 0.0 }
    }
}

fn pieces<'a>(mut text: &'a str, prompts: Prompts<'a>) -> impl Iterator<Item = Piece> {
    std::iter::from_fn(move || {
        let braced = text.strip_prefix('{').and_then(|inside| inside.split_once('}'));
        let prompt = braced.and_then(|(name, rest)| Some((Piece::Keycap(prompts(name)?), rest)));
        let mut letters = text.chars();
        let (piece, rest) =
            prompt.or_else(|| Some((Piece::Letter(letters.next()?), letters.as_str())))?;
        text = rest;
        Some(piece)
    })
}

impl Pen<'_> {
    pub fn panel(&mut self, area: Rect) {
        nine_slice(self, &PANEL, area);
    }
}

/// Keeps the corners of `frame`, and repeats its edges and middle between them.
fn nine_slice(pen: &mut Pen, frame: &Cutout, area: Rect) {
    let third: UVec2 = frame.size / 3;
    let edge = third.as_vec2().min(area.size() / 2.0);
    let cuts = [area.min, area.min + edge, area.max - edge, area.max];
    for (x, y) in (0..3).flat_map(|x| (0..3).map(move |y| (x, y))) {
        let cell =
            Rect { min: vec2(cuts[x].x, cuts[y].y), max: vec2(cuts[x + 1].x, cuts[y + 1].y) };
        let corner = Vec2::select(BVec2::new(x == 2, y == 2), cell.max, cell.min);
        let part = frame.part(uvec2(x as u32, y as u32) * third, third);
        pen.fork().clipped(cell).repeat(&part, Affine2::from_translation(corner), BVec2::TRUE);
    }
}
