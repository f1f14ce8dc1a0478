//! The window and the devices. This is the only user of macroquad, and it knows no rules.

mod audio;
mod display;
mod events;
mod fit;
mod focus;
mod heap;
mod launch;
mod pace;
#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod pads;
#[cfg(test)]
mod tests;
mod window;

pub use launch::{open, run};
pub use window::{Pace, Window};
