//! The part of the overlay that is drawn in the level itself.

use glam::{BVec2, Vec2, vec2};

use super::*;
use crate::camera::{FollowCamera, Pane};
use crate::level::{Kind, Surface};
use crate::platformer::{self, Life};
use crate::scene::hero::at_feet;
use crate::scene::things::Things;

pub struct Gizmos<'a> {
    /// In the level's pixels.
    pub pen: Pen<'a>,
    /// The width of a thin line.
    pub hair: f32,
    pub moment: Moment<'a>,
}

impl Gizmos<'_> {
    pub fn draw(&mut self, overlay: &Overlay, pane: Pane) {
        self.colliders();
        self.things();
        self.stage(&overlay.regions);
        let Moment { play, state, blend, .. } = self.moment;
        let shown = || (0..state.players.len()).filter(|&player| pane.shows(player));
        let Some(first) = shown().next() else { return };
        for ((rival, name), colour) in play.rivals.iter().zip(&overlay.cameras[1..]).zip(RIVALS) {
            if let Some(theirs) = rival.panes(blend).find(|pane| pane.shows(first))
                && pane.frame.size() == Vec2::ONE
            {
                self.rival(theirs.view, name, colour);
            }
        }
        let unshaken = play.camera.panes(blend).find(|pane| pane.shows(first));
        if let Some((camera, pane)) = play.camera.director.camera_of(first).zip(unshaken) {
            self.camera(camera, pane.view, shown().count() > 1);
        }
        for player in shown().filter(|&player| state.players[player].life == Life::Alive) {
            self.forecast(player);
            self.player(player);
        }
    }

    fn colliders(&mut self) {
        for (surface, corners) in self.moment.course.terrain.outlines(self.pen.visible()) {
            let colour = match surface {
                Surface::Solid => translucent(SOLID, 170),
                Surface::OneWay => ONE_WAY,
                Surface::Hazard => HAZARD,
            };
            self.pen.outline(&corners, self.hair, colour);
        }
    }

    fn things(&mut self) {
        let Moment { course, state, .. } = self.moment;
        for (id, kind) in
            course.things_near(self.pen.visible()).filter(|&(id, _)| !state.changes.is_gone(id))
        {
            let colour = match kind {
                Kind::Spawn | Kind::CameraZone(_) | Kind::CameraBounds(_) => continue,
                Kind::Gate(_) | Kind::Cracked | Kind::Crumble => SOLID,
                Kind::Lift(_) => ONE_WAY,
                Kind::Beetle(_) | Kind::Moth(_) | Kind::Burr(_) => HAZARD,
                _ => translucent(TRIGGER, 190),
            };
            let area = Rect::standing(Vec2::ZERO, course.home(id).size());
            Things::at_foot(self.pen.fork(), id, self.moment).outline(
                &area.corners(),
                self.hair,
                colour,
            );
        }
    }

    fn stage(&mut self, regions: &Index) {
        let (stage, visible) = (&self.moment.play.stage, self.pen.visible());
        self.pen.outline(&stage.extent.corners(), 2.0 * self.hair, BOUNDS);
        for found in regions.touching(visible) {
            let zone = found.checked_sub(stage.bounds.len()).map(|found| &stage.zones[found]);
            let (region, colour) = match zone {
                Some(zone) => (&zone.region, ZONE),
                None => (&stage.bounds[found].region, BOUNDS),
            };
            self.pen.outline(&region.corners(), self.hair, colour);
            let name = zone.map_or("bounds".into(), |zone| format!("zone, zoom {}", zone.zoom));
            self.label(&name, region.extent().min + 3.0 * self.hair, colour);
            if let Some(zone) = zone.filter(|zone| zone.pull != Vec2::ZERO) {
                cross(&mut self.pen.fork().at(zone.focus), self.hair, colour);
            }
        }
    }

    /// Another preset's view, named along its top or bottom edge, whichever is in sight.
    fn rival(&mut self, view: Rect, name: &str, colour: Colour) {
        let visible = self.pen.visible();
        let mut pen = self.pen.fork().drifting(view.min, BVec2::TRUE);
        pen.outline(&Rect::new(Vec2::ZERO, view.size()).corners(), self.hair, colour);
        let y = if view.min.y >= visible.min.y {
            3.0 * self.hair
        } else {
            view.size().y - 8.0 * self.hair
        };
        // Each has a place of its own along the edge, since they often share one.
        let place = RIVALS.iter().position(|&rival| rival == colour).unwrap_or(0) as f32;
        let mut pen = pen
            .at(vec2(view.size().x / 2.0 + 40.0 * self.hair * (place - 1.0), y))
            .zoomed(self.hair);
        pen.outlined_text(Font::Small, name, Vec2::ZERO, colour);
    }

    /// The deadzone, and an arrow that shows how far the look-ahead has shifted the view from it.
    fn camera(&mut self, camera: &FollowCamera, view: Rect, is_shared: bool) {
        let hair = self.hair;
        let deadzone = camera.deadzone().translated(view.centre() - camera.view().centre());
        let mut pen = self.pen.fork().drifting(deadzone.centre(), BVec2::TRUE);
        let area = Rect::centred(Vec2::ZERO, deadzone.size());
        pen.fill(area, translucent(DEADZONE, 40));
        pen.outline(&area.grown(Vec2::splat(hair)).corners(), 2.0 * hair, DEADZONE);

        let offset = camera.offset();
        if offset.length() >= 1.0 {
            let barb =
                |angle| offset - Vec2::from_angle(angle).rotate(offset.normalize()) * 5.0 * hair;
            pen.line(Vec2::ZERO, offset, hair, OFFSET);
            pen.path([barb(0.6), offset, barb(-0.6)], hair, OFFSET);
        }
        if is_shared {
            let group = self.moment.play.camera.director.group_settings();
            for (name, margin) in [
                ("zoom out", group.outer_margin),
                ("zoom in", group.outer_margin + group.hysteresis),
            ] {
                let inside = view.grown(Vec2::splat(-margin));
                self.pen.outline(&inside.corners(), hair, translucent(OFFSET, 170));
                self.label(name, inside.min.with_y(inside.max.y) + vec2(3.0, -8.0) * hair, OFFSET);
            }
        }
    }

    fn forecast(&mut self, player: usize) {
        let Some(forecast) = self.moment.play.camera.forecast(player) else { return };
        // Counted from the end, the dots stay where they are as the player passes them.
        let skipped = if forecast.lands {
            forecast.arc.len() - 1
        } else {
            3 - self.moment.state.tick as usize % 3
        };
        for &feet in forecast.arc.iter().skip(skipped % 3).step_by(3) {
            let mut pen = self.pen.fork().at(feet);
            pen.fill(
                Rect::centred(Vec2::ZERO, Vec2::splat(4.0 * self.hair)),
                translucent(INK, 170),
            );
            pen.fill(Rect::centred(Vec2::ZERO, Vec2::splat(2.0 * self.hair)), ARC);
        }
        if let Some(&landing) = forecast.arc.last().filter(|_| forecast.lands) {
            let (mut pen, ghost) =
                (self.pen.fork().at(landing), Rect::standing(Vec2::ZERO, platformer::HITBOX));
            pen.fill(ghost, translucent(ARC, 44));
            pen.outline(&ghost.corners(), self.hair, ARC);
        }
    }

    fn player(&mut self, player: usize) {
        let Moment { play, state, blend, .. } = self.moment;
        let (body, director) = (&state.players[player].body, &play.camera.director);
        let (feet, found) = (play.feet(player, blend), director.ray_of(player));
        let reach = director.settings_of(player).ray.length;
        let is_cast = reach > 0.0 && body.floor().is_none() && body.velocity.y > 0.0;
        let end = found.map(|drop| body.feet.y + drop - feet.y).or(is_cast.then_some(reach));

        let mut pen = at_feet(self.pen.fork(), player, self.moment);
        pen.outline(
            &Rect::standing(Vec2::ZERO, platformer::HITBOX).corners(),
            1.5 * self.hair,
            HITBOX,
        );
        if let Some(end) = end.map(|length| Vec2::Y * length) {
            pen.line(Vec2::ZERO, end, 2.0 * self.hair, RAY);
            if found.is_some() {
                pen.fill(Rect::centred(end, Vec2::splat(7.0 * self.hair)), HIT);
            }
        }
    }

    fn label(&mut self, text: &str, corner: Vec2, colour: Colour) {
        self.pen.fork().at(corner).zoomed(self.hair).outlined_text(
            Font::Small,
            text,
            Vec2::ZERO,
            colour,
        );
    }
}

fn cross(pen: &mut Pen, hair: f32, colour: Colour) {
    for arm in Vec2::AXES.map(|axis| axis * 6.0 * hair) {
        pen.line(-arm, arm, hair, colour);
    }
}
