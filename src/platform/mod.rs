//! The window and the devices. This is the only user of macroquad, and it knows no rules.

pub mod audio;
mod display;
mod events;
mod pace;
#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod pads;
#[cfg(test)]
mod tests;
mod window;

pub use window::{Pace, run};
