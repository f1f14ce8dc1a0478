//! One line of a menu: a label on the left, and a value on the right.

use glam::{Vec2, vec2};

use crate::picture::Colour;
use crate::platformer::Tally;
use crate::scene::art::{GOLD, GREY, LEAF, Sprite};
use crate::scene::{Font, Paragraph, Pen};

const PIPS: usize = 10;
const PIP_PITCH: f32 = 6.0;
/// Room for a slider's number.
const NUMBER: f32 = 28.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub icon: Option<Sprite>,
    pub label: String,
    pub value: Value,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    None,
    /// It leads to another page.
    More,
    Text(String),
    /// Something to be proud of.
    Feat(String),
    /// Less important than the label.
    Aside(String),
    Switch(bool),
    Choice(String),
    /// How far along it is, and its number.
    Slider(f32, String),
    Keys(Vec<&'static str>),
    Fireflies(Tally),
}

impl Value {
    pub fn tally(Tally { found, of }: Tally) -> Self {
        let text = format!("{found}/{of}");
        if found == of && of > 0 { Self::Feat(text) } else { Self::Text(text) }
    }

    /// Draws it to end at the pen's origin, and gives its width.
    pub(super) fn draw(&self, pen: &mut Pen, colour: Colour, is_chosen: bool) -> f32 {
        let icon = |pen: &mut Pen, sprite: Sprite, x| pen.centre(sprite.still(), vec2(x, 4.0), 1.0);
        let text = |pen: &mut Pen, text: &str, end: f32, colour| {
            let width = Font::Plain.width(text) + end;
            pen.text(Font::Plain, text, vec2(-width, 0.0), colour);
            width
        };
        match self {
            Self::None => 0.0,
            Self::More => text(pen, "→", 0.0, if is_chosen { colour } else { GREY }),
            Self::Text(words) => text(pen, words, 0.0, colour),
            Self::Feat(words) => text(pen, words, 0.0, GOLD),
            Self::Aside(words) => text(pen, &shortened(words, 80.0), 0.0, GREY),
            Self::Switch(true) => text(pen, "On", 0.0, LEAF),
            Self::Switch(false) => text(pen, "Off", 0.0, GREY),
            Self::Choice(name) if is_chosen => {
                let width = text(pen, name, 8.0, colour);
                icon(pen, Sprite::ArrowRight, -2.0);
                icon(pen, Sprite::ArrowLeft, -width - 6.0);
                width + 10.0
            }
            Self::Choice(name) => text(pen, name, 0.0, colour),
            Self::Slider(share, number) => {
                text(pen, number, 0.0, colour);
                for pip in 0..PIPS {
                    let is_full = (pip as f32) < (share * PIPS as f32).round();
                    let x = -NUMBER - (PIPS - pip) as f32 * PIP_PITCH;
                    icon(pen, if is_full { Sprite::SliderFull } else { Sprite::SliderEmpty }, x);
                }
                NUMBER + PIPS as f32 * PIP_PITCH + 3.0
            }
            Self::Keys(labels) => {
                let braced: String = labels.iter().map(|label| format!("{{{label}}}")).collect();
                let caps = Paragraph::new(&braced, f32::MAX, &|label| Some(label.into()));
                caps.draw(pen, vec2(-caps.size().x, -1.0), colour);
                caps.size().x
            }
            Self::Fireflies(tally) if !(1..=5).contains(&tally.of) => {
                Self::tally(*tally).draw(pen, colour, is_chosen)
            }
            Self::Fireflies(Tally { found, of }) => {
                for slot in 0..*of {
                    let sprite =
                        if slot < *found { Sprite::IconFirefly } else { Sprite::IconFireflyEmpty };
                    icon(pen, sprite, 7.0 - 13.0 * (of - slot) as f32);
                }
                13.0 * *of as f32
            }
        }
    }
}

impl Row {
    pub fn new(label: impl Into<String>, value: Value) -> Self {
        Self { icon: None, label: label.into(), value }
    }

    pub fn fact(icon: Sprite, label: impl Into<String>, value: Value) -> Self {
        Self { icon: Some(icon), ..Self::new(label, value) }
    }

    /// The pen's origin is at the top left of the label's first capital.
    pub(super) fn draw(&self, pen: &mut Pen, width: f32, colour: Colour, is_chosen: bool) {
        if let Some(icon) = self.icon {
            pen.centre(icon.still(), vec2(-9.0, 4.0), 1.0);
        }
        let taken = self.value.draw(&mut pen.fork().at(Vec2::X * width), colour, is_chosen);
        pen.text(Font::Plain, &shortened(&self.label, width - taken - 4.0), Vec2::ZERO, colour);
    }
}

/// `text`, with as much of its middle left out as it takes to fit `width`.
pub(super) fn shortened(text: &str, width: f32) -> String {
    let letters: Vec<_> = text.chars().collect();
    let keeping = |kept: usize| -> String {
        let (start, end) = (&letters[..kept / 2], &letters[letters.len() - kept.div_ceil(2)..]);
        start.iter().chain(&['…']).chain(end).collect()
    };
    let fits = |text: &String| Font::Plain.width(text) <= width;
    let shorter = (0..letters.len().min(80)).rev().map(keeping);
    std::iter::once(text.to_owned()).chain(shorter).find(fits).unwrap_or_default()
}

/// Where a slider that is `share` full stops, measured from the end of its row.
pub(super) fn along_slider(share: f32) -> f32 {
    -NUMBER - 3.0 - (1.0 - share) * PIPS as f32 * PIP_PITCH
}
