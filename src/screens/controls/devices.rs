//! What the window and the pads tell the game.

use std::path::PathBuf;

use glam::Vec2;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Press(Control),
    Release(Control),
    /// Where a stick is now, within 1 of its middle, with y down and no deadzone.
    Tilt(Pad, Stick, Vec2),
    Plugged(Pad),
    Unplugged(Pad),
    /// The mouse has moved to a point of the 320×180 screen.
    Point(Vec2),
    /// While it is grabbed, the mouse has moved this many pixels right and down.
    Nudge(Vec2),
    Click(Vec2),
    /// Positive is away from the hand.
    Wheel(f32),
    Dropped(PathBuf),
    /// Whatever was held will never be heard to be released.
    FocusLost,
    FocusGained,
}

/// One of the pads. It keeps its number when it is plugged in again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pad(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stick {
    Left,
    Right,
}

/// Something that a player can press.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    Key(Key),
    Pad(Pad, PadButton),
}

/// A control as it is bound, which is the same on every pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Key(Key),
    Pad(PadButton),
}

#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[derive(strum::EnumIter, strum::EnumString, strum::IntoStaticStr)]
#[strum(ascii_case_insensitive)]
pub enum Key {
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Key0, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    Left, Right, Up, Down, Space, Enter, Escape, Tab, Backspace, CapsLock,
    Insert, Delete, Home, End, PageUp, PageDown,
    LeftShift, RightShift, LeftControl, RightControl, LeftAlt, RightAlt,
    Apostrophe, Comma, Minus, Period, Slash, Semicolon, Equal,
    LeftBracket, RightBracket, Backslash, GraveAccent,
    Kp0, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9,
    KpDecimal, KpDivide, KpMultiply, KpSubtract, KpAdd, KpEnter,
}

/// Named as on an Xbox pad. The left stick's four directions count as buttons.
#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumIter, strum::IntoStaticStr)]
pub enum PadButton {
    A, B, X, Y, LB, RB, LT, RT, L3, R3, Select, Start,
    Left, Right, Up, Down, StickLeft, StickRight, StickUp, StickDown,
}

impl Control {
    pub fn switch(self) -> Switch {
        match self {
            Self::Key(key) => Switch::Key(key),
            Self::Pad(_, button) => Switch::Pad(button),
        }
    }

    pub fn pad(self) -> Option<Pad> {
        match self {
            Self::Key(_) => None,
            Self::Pad(pad, _) => Some(pad),
        }
    }
}

impl Switch {
    /// What the settings file calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Key(key) => <&str>::from(key).trim_start_matches("Key"),
            Self::Pad(button) => button.into(),
        }
    }

    /// What a prompt calls it.
    pub fn label(self) -> &'static str {
        match self.name() {
            "Left" => "←",
            "Right" => "→",
            "Up" => "↑",
            "Down" => "↓",
            "StickLeft" => "Stick←",
            "StickRight" => "Stick→",
            "StickUp" => "Stick↑",
            "StickDown" => "Stick↓",
            "Escape" => "Esc",
            "LeftShift" => "Shift",
            "RightShift" => "RShift",
            "LeftControl" => "Ctrl",
            "RightControl" => "RCtrl",
            "LeftAlt" => "Alt",
            "RightAlt" => "RAlt",
            "Apostrophe" => "'",
            "Comma" => ",",
            "Minus" => "-",
            "Period" => ".",
            "Slash" => "/",
            "Semicolon" => ";",
            "Equal" => "=",
            "LeftBracket" => "[",
            "RightBracket" => "]",
            "Backslash" => "\\",
            "GraveAccent" => "`",
            name => name,
        }
    }

    /// Whether it always pauses, and so cannot be bound.
    pub fn is_reserved(self) -> bool {
        matches!(self, Self::Key(Key::Escape) | Self::Pad(PadButton::Start))
    }
}
