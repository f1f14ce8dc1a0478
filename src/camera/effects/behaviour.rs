//! The four things that an effect can do to a view.

use std::f32::consts::TAU;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::Cue;
use crate::camera::ease::smooth;

/// One way of disturbing the view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Behaviour {
    /// Smooth noise that fades, partly or wholly along the event's direction.
    Shake,
    /// Out and back along the event's direction.
    Displacement,
    /// Out and back about the forward axis, in degrees.
    Tilt,
    /// In and back out, as a share of the view.
    Zoom,
}

/// What effects add to a view.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Disturbance {
    /// In the game's own units.
    pub offset: Vec3,
    /// Degrees.
    pub tilt: f32,
    /// 0.1 magnifies by a tenth.
    pub zoom: f32,
}

impl std::ops::Add for Disturbance {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            offset: self.offset + other.offset,
            tilt: self.tilt + other.tilt,
            zoom: self.zoom + other.zoom,
        }
    }
}

/// How much of each behaviour a player wants: 1 is all of it, and 0 exactly none.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Comfort {
    /// Scales [`Behaviour::Shake`].
    pub shake: f32,
    /// Scales [`Behaviour::Displacement`].
    pub displacement: f32,
    /// Scales [`Behaviour::Tilt`].
    pub tilt: f32,
    /// Scales [`Behaviour::Zoom`].
    pub zoom: f32,
}

impl Default for Comfort {
    fn default() -> Self {
        Self { shake: 1.0, displacement: 1.0, tilt: 1.0, zoom: 1.0 }
    }
}

impl Comfort {
    pub(super) fn of(self, behaviour: Behaviour) -> f32 {
        match behaviour {
            Behaviour::Shake => self.shake,
            Behaviour::Displacement => self.displacement,
            Behaviour::Tilt => self.tilt,
            Behaviour::Zoom => self.zoom,
        }
    }
}

impl Cue {
    pub(super) fn disturbance(
        &self,
        amount: f32,
        direction: Vec3,
        progress: f32,
        clock: f32,
    ) -> Disturbance {
        let swing = match progress < self.peak {
            true => amount * smooth(progress / self.peak),
            false => amount * smooth((1.0 - progress) / (1.0 - self.peak)),
        };
        let none = Disturbance::default();
        match self.behaviour {
            Behaviour::Shake => {
                let noise = noise(clock * self.frequency);
                let aimed = noise.lerp(direction * noise.x, self.along);
                Disturbance { offset: aimed * amount * (1.0 - progress).powi(2), ..none }
            }
            Behaviour::Displacement => Disturbance { offset: direction * swing, ..none },
            Behaviour::Tilt => Disturbance { tilt: swing, ..none },
            Behaviour::Zoom => Disturbance { zoom: swing, ..none },
        }
    }
}

/// Within ±1 on each axis. The waves' lengths share no factor, so it never visibly repeats.
fn noise(cycles: f32) -> Vec3 {
    let wave = |rates: Vec3| (rates * cycles * TAU).map(f32::sin);
    wave(Vec3::new(1.0, 1.13, 0.91)) * 0.7 + wave(Vec3::new(0.43, 0.59, 1.71)) * 0.3
}
