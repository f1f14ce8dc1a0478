//! A follow camera for platformers.

mod rect;

pub use rect::Rect;
