//! A page of a menu: a heading, some words or facts, rows to choose from, and a hint.

use std::ops::Range;

use glam::{Vec2, vec2};

use super::row::shortened;
use super::{Row, pill, settle};
use crate::camera::Rect;
use crate::scene::art::{AMBER, CREAM, DUSK, GOLD, MIST, SLATE, Sprite};
use crate::scene::{Font, Paragraph, Pen, Prompts, SCREEN};

const PITCH: f32 = 14.0;
const HEADING: f32 = 24.0;
const MARGIN: f32 = 12.0;
/// From the card's edge to the labels, which leaves room for the cursor.
const INDENT: f32 = 25.0;
const HINT: f32 = 32.0;
/// Seconds that it takes to come into place.
const ARRIVAL: f32 = 0.22;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Style {
    /// Centred words with no panel, under the logo.
    Bare,
    /// At one side, clear of the hero.
    Side,
    #[default]
    Middle,
    /// For a long message.
    Wide,
}

#[derive(Default)]
pub struct Card {
    pub style: Style,
    /// For [`Style::Side`].
    pub is_at_right: bool,
    pub heading: String,
    pub words: String,
    pub facts: Vec<Row>,
    /// The rest have yet to be revealed.
    pub facts_shown: usize,
    pub rows: Vec<Row>,
    pub cursor: usize,
    /// The row that the highlight has slid to, and the first row in view.
    pub highlight: f32,
    pub top: usize,
    /// Room is kept for one even if it is empty.
    pub hint: Option<String>,
    /// Since it opened.
    pub seconds: f32,
}

impl Card {
    pub const MOST_ROWS: usize = 7;

    pub fn area(&self) -> Rect {
        let hint = if self.hint.is_some() { HINT } else { 0.0 };
        let size = vec2(self.width(), self.above_rows() + self.rows_height() + hint + 7.0);
        let centred = ((SCREEN - size - Vec2::Y * 14.0) / 2.0).floor().max(Vec2::ONE);
        match self.style {
            Style::Bare => Rect::new(centred.with_y(84.0), size),
            Style::Side if self.is_at_right => {
                Rect::new(centred.with_x(SCREEN.x - 4.0 - size.x), size)
            }
            Style::Side => Rect::new(centred.with_x(4.0), size),
            Style::Middle | Style::Wide => Rect::new(centred, size),
        }
    }

    pub fn row_at(&self, point: Vec2) -> Option<usize> {
        self.in_view().find(|&row| self.row_area(row as f32).contains(point))
    }

    /// Whether `point` is on the left part of a slider, where a click turns it down.
    pub fn is_before(&self, share: f32, point: Vec2) -> bool {
        point.x < self.area().max.x - MARGIN + super::row::along_slider(share)
    }

    pub fn draw(&self, screen: &mut Pen, prompts: Prompts) {
        let away = 1.0 - settle(self.seconds / ARRIVAL);
        let start = match self.style {
            Style::Side => vec2(if self.is_at_right { 150.0 } else { -150.0 }, 0.0),
            _ => vec2(0.0, 10.0),
        };
        let pen = &mut screen.fork().at(start * away);
        if self.style == Style::Bare {
            return self.draw_bare(pen);
        }
        let area = self.area();
        pen.panel(area);
        self.draw_heading(pen, area);
        let mut y = area.min.y + HEADING;
        if let Some(words) = self.paragraph() {
            words.draw(pen, vec2(area.min.x + MARGIN, y + 2.0), CREAM);
            y += words.size().y + 10.0;
        }
        let inner = self.width() - INDENT - MARGIN;
        for (fact, slot) in self.facts.iter().take(self.facts_shown).zip(0..) {
            let corner = vec2(area.min.x + INDENT, y + 3.0 + PITCH * slot as f32);
            fact.draw(&mut pen.fork().at(corner), inner, MIST, false);
        }
        if !self.facts.is_empty() {
            self.rule(pen, area.min.y + self.above_rows() - 3.0);
        }
        self.draw_rows(pen, inner);
        if let Some(hint) = &self.hint {
            let top = area.max.y - HINT - 5.0;
            self.rule(pen, top);
            let hint = Paragraph::new(hint, self.width() - 2.0 * MARGIN, prompts).cut_to(2);
            let corner = vec2(area.min.x + MARGIN, top + 15.0 - (hint.size().y / 2.0).floor());
            hint.draw(pen, corner, MIST);
        }
    }

    fn draw_bare(&self, pen: &mut Pen) {
        for (number, row) in self.rows.iter().enumerate() {
            let top = vec2(SCREEN.x / 2.0, self.row_area(number as f32).min.y + 3.0);
            let colour = if number == self.cursor { GOLD } else { CREAM };
            pen.centred_text(Font::Plain, &row.label, top, colour);
        }
        let half =
            self.rows.get(self.cursor).map_or(0.0, |row| Font::Plain.width(&row.label) / 2.0);
        let middle = self.row_area(self.highlight).centre();
        for side in [-1.0, 1.0] {
            let place = middle + vec2((half.round() + 10.0) * side, -1.0);
            pen.centre(Sprite::Cursor.looped(self.seconds + side / 7.0 + 1.0), place, 1.0);
        }
    }

    fn draw_heading(&self, pen: &mut Pen, area: Rect) {
        let heading = shortened(&self.heading, self.width() - 2.0 * MARGIN);
        let top = vec2(area.centre().x, area.min.y + 10.0);
        pen.centred_text(Font::Plain, &heading, top, GOLD);
        let edge = (Font::Plain.width(&heading) / 2.0).ceil() + 6.0;
        let end = (self.width() / 2.0 - MARGIN).min(edge + 26.0 * settle(self.seconds * 2.0));
        for side in [-1.0, 1.0].into_iter().filter(|_| end > edge) {
            let ends = [vec2(edge * side, 3.0), vec2(end.round() * side, 4.0)];
            pen.fill(Rect::around(ends).unwrap_or_default().translated(top), AMBER);
        }
    }

    fn draw_rows(&self, pen: &mut Pen, inner: f32) {
        let shown = self.in_view();
        let lit = self.row_area(self.highlight.min(shown.end as f32 - 1.0).max(shown.start as f32));
        pill(pen, lit, DUSK);
        pen.centre(Sprite::Cursor.looped(self.seconds), lit.min + vec2(9.0, 6.0), 1.0);
        for number in shown.clone() {
            let corner = vec2(self.area().min.x + INDENT, self.row_area(number as f32).min.y + 3.0);
            let is_chosen = number == self.cursor;
            let colour = if is_chosen { GOLD } else { CREAM };
            self.rows[number].draw(&mut pen.fork().at(corner), inner, colour, is_chosen);
        }
        if shown.len() < self.rows.len() {
            let track = self.row_area(self.top as f32);
            let track =
                Rect::new(vec2(track.max.x + 1.0, track.min.y), vec2(1.0, self.rows_height()));
            let share = |row: usize| (track.size().y * row as f32 / self.rows.len() as f32).round();
            let thumb = vec2(1.0, share(shown.len()).max(3.0));
            pen.fill(track, DUSK);
            pen.fill(
                Rect::new(track.min + Vec2::Y * share(shown.start), thumb).clipped(track),
                AMBER,
            );
        }
    }

    fn rule(&self, pen: &mut Pen, y: f32) {
        let corner = vec2(self.area().min.x + MARGIN, y);
        pen.fill(Rect::new(corner, vec2(self.width() - 2.0 * MARGIN, 1.0)), SLATE);
    }

    fn width(&self) -> f32 {
        match self.style {
            Style::Bare => 110.0,
            Style::Side => 140.0,
            Style::Middle => 248.0,
            Style::Wide => 304.0,
        }
    }

    fn paragraph(&self) -> Option<Paragraph> {
        let words = Paragraph::new(&self.words, self.width() - 2.0 * MARGIN, &|_| None);
        (!self.words.is_empty()).then(|| words.cut_to(9))
    }

    fn above_rows(&self) -> f32 {
        let words = self.paragraph().map_or(0.0, |words| words.size().y + 10.0);
        let facts = if self.facts.is_empty() { 0.0 } else { self.facts.len() as f32 * PITCH + 5.0 };
        if self.style == Style::Bare { 0.0 } else { HEADING + words + facts }
    }

    fn in_view(&self) -> Range<usize> {
        self.top..self.rows.len().min(self.top + Self::MOST_ROWS)
    }

    fn rows_height(&self) -> f32 {
        self.in_view().len() as f32 * PITCH
    }

    fn row_area(&self, row: f32) -> Rect {
        let down = self.above_rows() + (row - self.top as f32) * PITCH;
        Rect::new(self.area().min + vec2(7.0, down), vec2(self.width() - 15.0, PITCH - 1.0))
    }
}
