//! Finding one's way about the menus.

use super::{Action, Command, Key, PadButton, Switch};
use crate::input::Button;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Nav {
    Left,
    Right,
    Up,
    Down,
    Choose,
    Back,
}

impl Nav {
    /// These cannot be rebound, so no binding can shut a player out of the menus.
    pub fn fixed(switch: Switch) -> Option<Self> {
        use PadButton::*;
        Some(match switch {
            Switch::Key(Key::Left) | Switch::Pad(Left | StickLeft) => Self::Left,
            Switch::Key(Key::Right) | Switch::Pad(Right | StickRight) => Self::Right,
            Switch::Key(Key::Up) | Switch::Pad(Up | StickUp) => Self::Up,
            Switch::Key(Key::Down) | Switch::Pad(Down | StickDown) => Self::Down,
            Switch::Key(Key::Enter | Key::KpEnter) | Switch::Pad(A | Start) => Self::Choose,
            Switch::Key(Key::Escape | Key::Backspace) | Switch::Pad(B) => Self::Back,
            _ => return None,
        })
    }

    /// The keys that move the hero work in the menus too.
    pub fn bound(action: Action) -> Option<Self> {
        Some(match action {
            Action::Play(Button::Left) => Self::Left,
            Action::Play(Button::Right) => Self::Right,
            Action::Play(Button::Up) => Self::Up,
            Action::Play(Button::Down) => Self::Down,
            Action::Play(Button::Jump) => Self::Choose,
            Action::Command(Command::Pause) => Self::Back,
            _ => return None,
        })
    }

    pub fn repeats(self) -> bool {
        !matches!(self, Self::Choose | Self::Back)
    }
}
