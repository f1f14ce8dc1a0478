//! A viewpoint in three dimensions.

use glam::{EulerRot, Quat, Vec3};

/// Where a picture is taken from. Y is up; with no rotation it looks along X, with Z to its right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Eye {
    /// In the game's own units.
    pub position: Vec3,
    /// From its own axes to the world's.
    pub rotation: Quat,
    /// Degrees from the left edge of the picture to the right.
    pub field_of_view: f32,
}

/// An orientation, in degrees, applied in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Angles {
    /// To the right, about the vertical.
    pub yaw: f32,
    /// Upward.
    pub pitch: f32,
    /// Leaning to the right, about the line of sight.
    pub roll: f32,
}

impl Angles {
    /// Those that look along `direction` with the horizon level.
    pub fn toward(direction: Vec3) -> Self {
        let yaw = direction.z.atan2(direction.x).to_degrees();
        let pitch = direction.y.atan2(direction.x.hypot(direction.z)).to_degrees();
        Self { yaw, pitch, roll: 0.0 }
    }

    /// The same orientation as a quaternion.
    pub fn rotation(self) -> Quat {
        let [yaw, pitch, roll] = [-self.yaw, self.pitch, self.roll].map(f32::to_radians);
        Quat::from_euler(EulerRot::YZX, yaw, pitch, roll)
    }
}

impl Eye {
    /// The unit vector through the middle of the picture.
    pub fn forward(self) -> Vec3 {
        self.rotation * Vec3::X
    }

    /// Its rotation, taken apart.
    pub fn angles(self) -> Angles {
        let (yaw, pitch, roll) = self.rotation.to_euler(EulerRot::YZX);
        Angles { yaw: -yaw.to_degrees(), pitch: pitch.to_degrees(), roll: roll.to_degrees() }
    }

    /// Half the width of what it sees at a distance of 1.
    pub fn spread(self) -> f32 {
        (self.field_of_view / 2.0).to_radians().tan()
    }

    /// The same view with everything `factor` times as large.
    pub fn magnified(self, factor: f32) -> Self {
        Self { field_of_view: 2.0 * (self.spread() / factor).atan().to_degrees(), ..self }
    }

    /// Part of the way to `other`: 0 gives this one, and 1 the other.
    pub fn lerp(self, other: Self, share: f32) -> Self {
        Self {
            position: self.position.lerp(other.position, share),
            rotation: self.rotation.lerp(other.rotation, share),
            field_of_view: self.field_of_view + (other.field_of_view - self.field_of_view) * share,
        }
    }
}

/// The turn from one yaw to another, from -180 to 180 degrees.
pub fn shortest_turn(from: f32, to: f32) -> f32 {
    (to - from + 180.0).rem_euclid(360.0) - 180.0
}
