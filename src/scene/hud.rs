//! What is written over the level: its title, and the counts of what is collected.

use glam::{Vec2, vec2};

use super::art::{AMBER, CREAM, GOLD, INK, Sprite};
use super::things::LockArt;
use super::{Font, Moment, Pen, SCREEN};
use crate::camera::Rect;
use crate::input::TICK;
use crate::platformer::{Event, Happening, Haul, Tally};

const SLIDE: f32 = 0.25;
const COUNT_STAYS: f32 = 2.5;
const TITLE_STAYS: f32 = 3.0;

/// Something that slides into view for a while.
#[derive(Clone, Copy, Default)]
pub struct Visit {
    /// From 0 for out of view to 1 for in place.
    pub shown: f32,
    pub seconds_left: f32,
}

impl Visit {
    pub fn tick(&mut self) {
        self.seconds_left -= TICK;
        self.shown = (self.shown + (TICK / SLIDE).copysign(self.seconds_left)).clamp(0.0, 1.0);
    }

    /// How far it is from its place, if it starts `distance` away. `None` while out of view.
    pub fn offset(self, distance: f32) -> Option<f32> {
        (self.shown > 0.0).then_some(distance * (1.0 - self.shown).powi(2))
    }
}

#[derive(Default)]
pub struct Hud {
    /// Counted when it changes, which is the only time that it shows.
    haul: Option<Haul>,
    seeds: Visit,
    fireflies: Visit,
    title: Visit,
}

impl Hud {
    pub fn show_title(&mut self) {
        self.title.seconds_left = TITLE_STAYS;
    }

    /// Call it once a tick.
    pub fn observe(&mut self, events: &[Event], Moment { course, state, .. }: Moment) {
        for event in events {
            match event.what {
                Happening::TookSeed(_) => self.seeds.seconds_left = COUNT_STAYS,
                Happening::TookFirefly(_) => self.fireflies.seconds_left = COUNT_STAYS,
                _ => continue,
            }
            self.haul = Some(course.haul(&state.changes));
        }
        [&mut self.title, &mut self.seeds, &mut self.fireflies].into_iter().for_each(Visit::tick);
    }

    pub fn draw(&self, pen: &mut Pen, moment: Moment) {
        if let Some((away, Haul { seeds, .. })) = self.seeds.offset(-24.0).zip(self.haul) {
            let mut pen = pen.fork().at(vec2(12.0, 12.0 + away));
            let fresh = self.seeds.seconds_left > COUNT_STAYS - 0.12;
            pen.centre(Sprite::IconSeed.still(), Vec2::ZERO, 1.0);
            let (text, colour) =
                (format!("{}/{}", seeds.found, seeds.of), if fresh { GOLD } else { CREAM });
            pen.outlined_text(Font::Plain, &text, vec2(9.0, -3.0 - f32::from(fresh)), colour);
        }
        if let Some((away, haul)) = self.fireflies.offset(-24.0).zip(self.haul) {
            let Tally { found, of } = haul.fireflies;
            let icon =
                |slot| if slot < found { Sprite::IconFirefly } else { Sprite::IconFireflyEmpty };
            for slot in 0..of.min(12) {
                let x = SCREEN.x / 2.0 + 7.0 * (2.0 * slot as f32 + 1.0 - of.min(12) as f32);
                pen.centre(icon(slot).still(), vec2(x, 12.0 + away), 1.0);
            }
        }
        for (slot, &colour) in moment.state.changes.keys().iter().enumerate() {
            let place = vec2(SCREEN.x - 11.0 - 12.0 * slot as f32, 12.0);
            pen.centre(LockArt::of(colour).icon.still(), place, 1.0);
        }
        let title = &moment.course.level.about.title;
        if let Some(away) = self.title.offset(32.0).filter(|_| !title.is_empty()) {
            draw_title(
                &mut pen.fork().at(vec2(SCREEN.x / 2.0, SCREEN.y - 20.0 + away)),
                title,
                self.title.shown,
            );
        }
    }
}

/// The title between two rules, which grow outward.
pub fn draw_title(pen: &mut Pen, title: &str, grown: f32) {
    let edge = (Font::Plain.width(title) / 2.0).ceil() + 6.0;
    for side in [-1.0, 1.0] {
        let ends = [vec2(edge * side, 3.0), vec2((edge + 24.0 * grown) * side, 4.0)];
        let rule = Rect::around(ends).unwrap_or_default();
        pen.fill(rule.grown(Vec2::ONE), INK);
        pen.fill(rule, AMBER);
    }
    pen.centred_text(Font::Plain, title, Vec2::ZERO, CREAM);
}
