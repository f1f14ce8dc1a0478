//! rapier is built on an older glam than the game, so its vectors are of another type.

use glam::Vec2;
use rapier2d::math::Vector;

pub fn to_rapier(vector: Vec2) -> Vector {
    vector.to_array().into()
}

pub fn from_rapier(vector: Vector) -> Vec2 {
    vector.to_array().into()
}
