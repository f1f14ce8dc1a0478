//! Fernfall: a pixel-art platformer about falling, and the camera that follows it.
//!
//! The [`camera`] serves other games too: with `default-features = false` it is all that is built.

pub mod camera;

#[cfg(feature = "game")]
pub mod campaign;
#[cfg(feature = "game")]
pub mod cli;
#[cfg(feature = "game")]
pub mod dungeon;
#[cfg(feature = "game")]
pub mod files;
#[cfg(feature = "game")]
pub mod input;
#[cfg(feature = "game")]
pub mod level;
#[cfg(feature = "game")]
pub mod lint;
#[cfg(feature = "game")]
pub mod paint;
#[cfg(feature = "game")]
pub mod physics;
#[cfg(feature = "game")]
pub mod picture;
#[cfg(feature = "game")]
pub mod platform;
#[cfg(feature = "game")]
pub mod platformer;
#[cfg(feature = "game")]
pub mod play;
#[cfg(feature = "game")]
pub mod problem;
#[cfg(feature = "game")]
pub mod raycast;
#[cfg(feature = "game")]
pub mod replay;
#[cfg(feature = "game")]
pub mod saves;
#[cfg(feature = "game")]
pub mod scene;
#[cfg(feature = "game")]
pub mod screens;
#[cfg(feature = "game")]
pub mod sound;
