//! The bubbles in which signs and doors speak.

use glam::{FloatExt, Vec2, vec2};

use super::art::CREAM;
use super::hud::Visit;
use super::{Moment, Paragraph, Pen, Prompts};
use crate::camera::Rect;
use crate::level::{Kind, ThingId};
use crate::platformer::{Course, Life};

const WIDTH: f32 = 150.0;
/// Over the ground, to clear the hero's head.
const HEIGHT: f32 = 44.0;
/// Between a bubble and the screen's edge, or another bubble.
const GAP: f32 = 2.0;
/// Seconds that a bubble stays, which is long enough for someone who runs past to read it.
pub const LINGERS: f32 = 0.5;

/// The signs that are being read, or lately were, with the earliest first.
#[derive(Default)]
pub struct Signs(Vec<(ThingId, Visit)>);

impl Signs {
    /// Call it once a tick.
    pub fn observe(&mut self, Moment { course, state, .. }: Moment) {
        let readers = state.players.iter().filter(|player| player.life == Life::Alive);
        let near = readers.flat_map(|player| course.things_near(player.body.hitbox()));
        for (id, _) in near.filter(|(_, kind)| words(kind).is_some()) {
            match self.0.iter_mut().find(|(open, _)| *open == id) {
                Some((_, visit)) => visit.seconds_left = LINGERS,
                None => self.0.push((id, Visit { shown: 0.0, seconds_left: LINGERS })),
            }
        }
        self.0.iter_mut().for_each(|(_, visit)| visit.tick());
        self.0.retain(|(_, visit)| visit.shown > 0.0);
    }

    /// Draws a bubble over each, and gives the areas of the level that they cover.
    pub fn draw(&self, pen: &mut Pen, zoom: f32, course: &Course, prompts: Prompts) -> Vec<Rect> {
        let scaled = |area: Rect, by: f32| Rect { min: area.min * by, max: area.max * by };
        let mut covered = Vec::<Rect>::new();
        for &(id, visit) in &self.0 {
            let home = course.home(id);
            let Some(text) = words(course.kind(id)).filter(|_| home.overlaps(pen.visible())) else {
                continue;
            };
            let foot = home.foot() - Vec2::Y * HEIGHT;
            // Words keep their size at any zoom.
            let pen = pen.fork().at(foot).zoomed(zoom.recip());
            let others: Vec<_> =
                covered.iter().map(|it| scaled(it.translated(-foot), zoom)).collect();
            let words = Paragraph::new(text, WIDTH, prompts).cut_to(8);
            let area = draw_bubble(pen, &words, visit.shown, &others);
            covered.extend(area.map(|area| scaled(area, zoom.recip()).translated(foot)));
        }
        covered
    }
}

/// What a thing says to a player who is near it.
pub fn words(kind: &Kind) -> Option<&str> {
    match kind {
        Kind::Sign(sign) => Some(sign.text.trim()).filter(|text| !text.is_empty()),
        Kind::Door(door) if !door.level.is_empty() => Some("{up} Go in"),
        _ => None,
    }
}

/// Stands on the pen's origin, or as near as the screen and the `others` allow, and unrolls from
/// its middle. Gives the area that it will have then. With no room, it waits.
pub fn draw_bubble(mut pen: Pen, words: &Paragraph, shown: f32, others: &[Rect]) -> Option<Rect> {
    let size = words.size() + vec2(18.0, 17.0);
    let room = pen.visible().grown(-size / 2.0 - GAP);
    let wanted = room.nearest(vec2(size.x % 2.0, -size.y) / 2.0);
    let aside = others.iter().flat_map(|other| {
        let Rect { min, max } = other.grown(size / 2.0 + GAP).translated(-wanted);
        [Vec2::Y * min.y, Vec2::X * min.x, Vec2::X * max.x, Vec2::Y * max.y].map(Vec2::round)
    });
    let centres = aside.chain([Vec2::ZERO]).map(|shift| room.nearest(wanted + shift));
    let centre = centres
        .filter(|&centre| others.iter().all(|other| !other.overlaps(Rect::centred(centre, size))))
        .min_by_key(|centre| centre.distance_squared(wanted) as u32)?;

    let bubble = Rect::centred(centre, size.with_y(6.0.lerp(size.y, (2.0 * shown).min(1.0))));
    pen.panel(bubble);
    let mut inside = pen.clipped(bubble.grown(Vec2::splat(-3.0)));
    words.draw(&mut inside, centre - size / 2.0 + vec2(9.0, 8.0), CREAM);
    Some(Rect::centred(centre, size))
}
