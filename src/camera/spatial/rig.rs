//! The first-person rig: four transforms, each the child of the one before.

use glam::{Affine3A, Quat, Vec3};

use super::{Angles, Eye, Room};
use crate::camera::Disturbance;

/// A first-person camera. Each part has one job, so no effect can spoil the player's aim.
///
/// ```
/// use fernfall::camera::{Disturbance, Rig};
/// use glam::{Vec3, vec3};
///
/// let mut rig = Rig::default();
/// rig.lens.aim = Some(5.0);
/// let target = rig.aim_point(5.0);
///
/// let shake = Disturbance { offset: vec3(0.0, 0.2, -0.1), ..Default::default() };
/// let eye = rig.disturbed(shake, &|_: Vec3, motion: Vec3| motion).eye();
/// assert!(eye.forward().abs_diff_eq((target - eye.position).normalize(), 1e-5));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rig {
    /// Where the player stands and which way they face.
    pub root: Root,
    /// Where they look from. Attach held things to it, so that they do not shake.
    pub head: Head,
    /// Shake and displacement: forward, up and right of the head. It never turns.
    pub noise: Vec3,
    /// What the picture is taken through.
    pub lens: Lens,
}

/// Moves, and yaws about the world's up. It has no way to lean.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Root {
    /// The player's feet.
    pub position: Vec3,
    /// To the right of the X axis.
    pub yaw: f32,
}

/// Eye height and pitch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Head {
    /// Above the root.
    pub height: f32,
    /// Upward.
    pub pitch: f32,
    /// How far [`Head::nod`] goes, both up and down.
    pub pitch_limit: f32,
}

/// Tilt, field of view and aim retention.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    /// To the right. Nothing else takes the horizon off level.
    pub tilt: f32,
    /// From the picture's left edge to its right, before any zoom.
    pub field_of_view: f32,
    /// 0.1 magnifies by a tenth.
    pub zoom: f32,
    /// Aim retention: the lens turns back to the point that is this far in front of the head.
    pub aim: Option<f32>,
}

impl Default for Head {
    fn default() -> Self {
        Self { height: 1.6, pitch: 0.0, pitch_limit: 85.0 }
    }
}

impl Default for Lens {
    fn default() -> Self {
        Self { tilt: 0.0, field_of_view: 90.0, zoom: 0.0, aim: None }
    }
}

impl Head {
    /// Looks further up, as far as the limit.
    pub fn nod(&mut self, degrees: f32) {
        self.pitch = (self.pitch + degrees).clamp(-self.pitch_limit, self.pitch_limit);
    }
}

impl Rig {
    /// With the sum of some [`Effects`](crate::camera::Effects), but never pushed through a wall.
    pub fn disturbed(self, disturbance: Disturbance, room: &impl Room) -> Self {
        let head = self.head();
        let free =
            room.free_part(head.translation.into(), head.transform_vector3(disturbance.offset));
        let lens = Lens { tilt: disturbance.tilt, zoom: disturbance.zoom, ..self.lens };
        Self { noise: head.inverse().transform_vector3(free), lens, ..self }
    }

    /// The point `distance` in front of the head.
    pub fn aim_point(self, distance: f32) -> Vec3 {
        self.head().transform_point3(Vec3::X * distance)
    }

    /// The root, head, noise and lens, each from its own axes to the world's.
    pub fn transforms(self) -> [Affine3A; 4] {
        let Eye { position, rotation, .. } = self.eye();
        [
            self.root(),
            self.head(),
            self.noise(),
            Affine3A::from_rotation_translation(rotation, position),
        ]
    }

    /// What the lens sees.
    pub fn eye(self) -> Eye {
        let position = self.noise().translation.into();
        let straight = Angles { yaw: self.root.yaw, pitch: self.head.pitch, roll: 0.0 };
        let aimed = self.lens.aim.filter(|_| self.noise != Vec3::ZERO);
        let angles = aimed.map_or(straight, |far| Angles::toward(self.aim_point(far) - position));
        let rotation = Angles { roll: self.lens.tilt, ..angles }.rotation();
        Eye { position, rotation, field_of_view: self.lens.field_of_view }
            .magnified(1.0 + self.lens.zoom)
    }

    fn root(self) -> Affine3A {
        let yaw = Quat::from_rotation_y(-self.root.yaw.to_radians());
        Affine3A::from_rotation_translation(yaw, self.root.position)
    }

    fn head(self) -> Affine3A {
        let pitch = Quat::from_rotation_z(self.head.pitch.to_radians());
        self.root() * Affine3A::from_rotation_translation(pitch, Vec3::Y * self.head.height)
    }

    fn noise(self) -> Affine3A {
        self.head() * Affine3A::from_translation(self.noise)
    }
}
