//! What the window tells the game.

use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Press(Control),
    Release(Control),
    /// At a point of the 320×180 screen.
    Click(Vec2),
    /// Whatever was held will never be heard to be released.
    FocusLost,
}

/// Something that a player can press.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    Key(Key),
}

#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr)]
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

impl Control {
    /// What a prompt calls it.
    pub fn label(self) -> &'static str {
        match self {
            Self::Key(Key::Left) => "←",
            Self::Key(Key::Right) => "→",
            Self::Key(Key::Up) => "↑",
            Self::Key(Key::Down) => "↓",
            Self::Key(Key::Escape) => "Esc",
            Self::Key(Key::LeftShift) => "Shift",
            Self::Key(key) => <&str>::from(key).trim_start_matches("Key"),
        }
    }
}
