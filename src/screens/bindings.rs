//! The table of what each control does.

use super::{Control, Key};
use crate::input::Button;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Button),
    Command(Command),
}

/// What is asked of the game itself rather than of a hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Command {
    Pause,
    Restart,
    Quit,
    FullScreen,
    Overlay,
    NextCamera,
    Freeze,
    StepOneTick,
    SlowTime,
}

/// Whose control it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// The first player's, unless a second shares the keyboard and has a use for it.
    Main,
    /// The second player's, when two share the keyboard.
    Partner,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Binding {
    pub control: Control,
    pub seat: Seat,
    pub action: Action,
}

/// Where several controls do the same, prompts show the first.
#[derive(Clone, Debug, PartialEq)]
pub struct Bindings(pub Vec<Binding>);

impl Default for Bindings {
    fn default() -> Self {
        use Key::*;
        let (play, command) = (Action::Play, Action::Command);
        let table: [(Action, &[Key], &[Key]); _] = [
            (play(Button::Left), &[Left, A], &[A]),
            (play(Button::Right), &[Right, D], &[D]),
            (play(Button::Up), &[Up, W], &[W]),
            (play(Button::Down), &[Down, S], &[S]),
            (play(Button::Jump), &[Space, Z], &[F]),
            (play(Button::Glide), &[X, LeftShift, RightShift], &[G]),
            (command(Command::Pause), &[Escape, P], &[]),
            (command(Command::Restart), &[R], &[]),
            (command(Command::Quit), &[Q], &[]),
            (command(Command::FullScreen), &[F11], &[]),
            (command(Command::Overlay), &[F1], &[]),
            (command(Command::NextCamera), &[F2], &[]),
            (command(Command::Freeze), &[F3], &[]),
            (command(Command::StepOneTick), &[F4], &[]),
            (command(Command::SlowTime), &[F5], &[]),
        ];
        let bindings = table.into_iter().flat_map(|(action, main, partner)| {
            let bind = move |seat| move |&key| Binding { control: Control::Key(key), seat, action };
            main.iter().map(bind(Seat::Main)).chain(partner.iter().map(bind(Seat::Partner)))
        });
        Self(bindings.collect())
    }
}

impl Bindings {
    /// Which of `players` the control belongs to, and what it does.
    pub fn action(&self, control: Control, players: usize) -> Option<(usize, Action)> {
        let find =
            |seat| self.0.iter().find(|bound| (bound.control, bound.seat) == (control, seat));
        let partner = find(Seat::Partner).filter(|_| players > 1).map(|bound| (1, bound.action));
        partner.or(find(Seat::Main).map(|bound| (0, bound.action)))
    }

    pub fn label(&self, action: Action) -> Option<&'static str> {
        let found = self.0.iter().find(|bound| (bound.action, bound.seat) == (action, Seat::Main));
        found.map(|bound| bound.control.label())
    }

    /// What a sign shows for `{name}`.
    pub fn prompt(&self, name: &str) -> Option<String> {
        self.label(Action::Play(name.trim().parse().ok()?)).map(str::to_owned)
    }
}
