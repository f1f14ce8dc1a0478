//! A follow camera for platformers, which looks at the terrain as well as at the player.
//!
//! Describe the player as a [`Subject`] and the level as a [`Stage`], answer one question about
//! the ground through [`Terrain`], and step a [`FollowCamera`] once a frame. Units are pixels and
//! seconds, and y points down. Any frame rate gives the same path.
//!
//! ```
//! use fernfall::camera::{FollowCamera, Preset, Rect, Stage, Subject};
//! use glam::{Vec2, vec2};
//!
//! let stage = Stage::new(Rect::new(Vec2::ZERO, vec2(2000.0, 1000.0)));
//! let floor = |from: Vec2, reach: f32| Some(500.0 - from.y).filter(|&drop| drop <= reach);
//! let player = Subject::standing(Rect::standing(vec2(900.0, 500.0), vec2(15.0, 20.0)));
//!
//! let mut camera = FollowCamera::new(Preset::Fernfall.settings(), vec2(320.0, 180.0));
//! camera.step(&player, &stage, &floor, 1.0 / 60.0);
//! assert!(camera.view().encloses(player.hitbox));
//! ```
//!
//! A [`Director`] does the same for several players, and [`Effects`] adds shakes and the like.
//! In three dimensions there are the first-person [`Rig`], [`Chase`], [`Spyglass`] and [`Flyer`].
#![warn(missing_docs)]

mod bounds;
mod deadzone;
mod ease;
mod edge;
mod effects;
mod follow;
mod group;
mod index;
mod look_ahead;
mod patch;
mod peek;
mod rect;
mod region;
pub mod settings;
mod spatial;
mod spring;
mod stage;
mod subject;
mod target;
mod zones;

pub use effects::{Behaviour, Comfort, Cue, Disturbance, Effects, Playing, Timeline};
pub use follow::FollowCamera;
pub use group::{Director, Pane, Presence};
pub use patch::{Patch, SettingsError};
pub use rect::Rect;
pub use region::Region;
pub use settings::{Preset, Settings};
pub use spatial::{
    Angles, Chase, Eye, Flyer, Head, Lens, Quarry, Rig, Room, Root, Spyglass, shortest_turn,
};
pub use stage::{Bounds, Stage, Zone};
pub use subject::{Forecast, Subject, Terrain};
