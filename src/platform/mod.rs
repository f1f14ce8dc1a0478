//! The window, keys, pads, sound and files of saves.

pub mod audio;
