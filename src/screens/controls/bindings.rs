//! The table of what each key and pad button does.

use strum::IntoEnumIterator;

use super::{Key, PadButton, Switch};
use crate::input::Button;

/// As many as a row of the menu has room for.
const MOST_SWITCHES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Button),
    Command(Command),
}

/// What is asked of the game itself rather than of a hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Command {
    Pause,
    Join,
    FullScreen,
    Overlay,
    NextCamera,
    Freeze,
    StepOneTick,
    SlowTime,
}

/// A set of bindings, for one kind of device in one kind of level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Scheme {
    Keys,
    /// While two share the keyboard, these are taken from the first player.
    PartnerKeys,
    Pad,
    DungeonKeys,
    DungeonPad,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Binding {
    pub scheme: Scheme,
    pub action: Action,
    /// Prompts show the first.
    pub switches: Vec<Switch>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bindings(pub Vec<Binding>);

impl Action {
    /// What the settings file and signs call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Play(button) => button.into(),
            Self::Command(command) => command.into(),
        }
    }
}

impl Scheme {
    /// The scheme whose commands still work under this one.
    fn base(self) -> Self {
        match self {
            Self::Keys | Self::PartnerKeys | Self::DungeonKeys => Self::Keys,
            Self::Pad | Self::DungeonPad => Self::Pad,
        }
    }

    /// All that can be bound in it.
    pub fn switches(self) -> Vec<Switch> {
        let all: Vec<_> = match self.base() {
            Self::Pad => PadButton::iter().map(Switch::Pad).collect(),
            _ => Key::iter().map(Switch::Key).collect(),
        };
        all.into_iter().filter(|switch| !switch.is_reserved()).collect()
    }
}

impl Default for Bindings {
    /// Under X11 a key goes by its letter, so Z and Q stand in for W and A on an AZERTY keyboard.
    /// C, X and the rest are in the same place on AZERTY, QWERTZ and QWERTY.
    #[rustfmt::skip]
    fn default() -> Self {
        use {Key::*, PadButton as Pad};
        type Row<'a> = (Action, &'a [Key], &'a [Key], &'a [Pad], &'a [Key], &'a [Pad]);
        let (play, command) = (Action::Play, Action::Command);
        // A column for each scheme, in order.
        let table: [Row; _] = [
            (play(Button::Left), &[Left, A, Q], &[A, Q], &[Pad::Left, Pad::StickLeft], &[A, Q], &[Pad::StickLeft]),
            (play(Button::Right), &[Right, D], &[D], &[Pad::Right, Pad::StickRight], &[D], &[Pad::StickRight]),
            (play(Button::Up), &[Up, W, Z], &[W, Z], &[Pad::Up, Pad::StickUp], &[W, Z, Up], &[Pad::StickUp, Pad::Up]),
            (play(Button::Down), &[Down, S], &[S], &[Pad::Down, Pad::StickDown], &[S, Down], &[Pad::StickDown, Pad::Down]),
            (play(Button::Jump), &[Space, C], &[F], &[Pad::A], &[Space], &[Pad::A]),
            (play(Button::Glide), &[X, LeftShift, RightShift], &[G], &[Pad::X, Pad::RT, Pad::RB], &[], &[]),
            (play(Button::TurnLeft), &[], &[], &[], &[Left], &[Pad::Left]),
            (play(Button::TurnRight), &[], &[], &[], &[Right], &[Pad::Right]),
            (play(Button::LookUp), &[], &[], &[], &[PageUp], &[]),
            (play(Button::LookDown), &[], &[], &[], &[PageDown], &[]),
            (play(Button::LeanLeft), &[], &[], &[], &[X], &[Pad::LB]),
            (play(Button::LeanRight), &[], &[], &[], &[C], &[Pad::RB]),
            (play(Button::Flare), &[], &[], &[], &[E, LeftShift, RightShift], &[Pad::X, Pad::RT]),
            (play(Button::View), &[], &[], &[], &[V], &[Pad::Y]),
            (play(Button::Map), &[], &[], &[], &[Tab, M], &[Pad::B]),
            (command(Command::Join), &[J], &[], &[Pad::Select], &[], &[]),
            (command(Command::Pause), &[P], &[], &[], &[], &[]),
            (command(Command::FullScreen), &[F11], &[], &[], &[], &[]),
            (command(Command::Overlay), &[F1], &[], &[], &[], &[]),
            (command(Command::NextCamera), &[F2], &[], &[], &[], &[]),
            (command(Command::Freeze), &[F3], &[], &[], &[], &[]),
            (command(Command::StepOneTick), &[F4], &[], &[], &[], &[]),
            (command(Command::SlowTime), &[F5], &[], &[], &[], &[]),
        ];
        let keys = |keys: &[Key]| keys.iter().copied().map(Switch::Key).collect::<Vec<_>>();
        let pad = |buttons: &[Pad]| buttons.iter().copied().map(Switch::Pad).collect();
        let bindings = table.into_iter().flat_map(|row| {
            let columns = [keys(row.1), keys(row.2), pad(row.3), keys(row.4), pad(row.5)];
            Scheme::iter().zip(columns).map(move |(scheme, switches)| Binding { scheme, action: row.0, switches })
        });
        Self(bindings.filter(|binding| !binding.switches.is_empty()).collect())
    }
}

impl Bindings {
    pub fn of(&self, scheme: Scheme) -> impl Iterator<Item = &Binding> {
        self.0.iter().filter(move |binding| binding.scheme == scheme)
    }

    pub fn action(&self, scheme: Scheme, switch: Switch) -> Option<Action> {
        let bound = self.in_force(scheme).find(|binding| binding.switches.contains(&switch));
        let reserved = switch.is_reserved().then_some(Action::Command(Command::Pause));
        reserved.or(bound.map(|binding| binding.action))
    }

    /// Whether `switch` is the second player's while two share the keyboard. Of an action's keys
    /// they always get the first, and the others if the first player can spare them.
    pub fn is_partners(&self, switch: Switch) -> bool {
        let holder = |scheme, switch| self.of(scheme).find(|it| it.switches.contains(&switch));
        let has_another = |main: &Binding| {
            main.switches.iter().any(|&other| holder(Scheme::PartnerKeys, other).is_none())
        };
        holder(Scheme::PartnerKeys, switch).is_some_and(|own| {
            own.switches[0] == switch || holder(Scheme::Keys, switch).is_none_or(has_another)
        })
    }

    /// The first player's key for `action`.
    pub fn label(&self, action: Action) -> Option<&'static str> {
        self.prompt(Scheme::Keys, action.name())
    }

    /// What a sign shows for `{name}`.
    pub fn prompt(&self, scheme: Scheme, name: &str) -> Option<&'static str> {
        let is_named = |binding: &&Binding| binding.action.name().eq_ignore_ascii_case(name.trim());
        Some(self.in_force(scheme).find(is_named)?.switches.first()?.label())
    }

    /// Puts `switch` first for `action`, or takes it off if it is there already. Another action
    /// that had it loses it, and gets one of this action's if it would have none.
    pub fn toggle(&mut self, scheme: Scheme, action: Action, switch: Switch) {
        let mut in_scheme: Vec<_> = self.0.iter_mut().filter(|it| it.scheme == scheme).collect();
        let Some(at) = in_scheme.iter().position(|it| it.action == action) else { return };
        let own = &mut in_scheme.swap_remove(at).switches;
        match own.iter().position(|&had| had == switch) {
            Some(had) => _ = own.remove(had),
            None => own.insert(0, switch),
        }
        for Binding { switches, .. } in in_scheme {
            switches.retain(|&had| had != switch);
            if switches.is_empty() {
                switches.push(own.remove(1));
            }
        }
        own.truncate(MOST_SWITCHES);
    }

    pub fn reset(&mut self, scheme: Scheme) {
        let pairs = self.0.iter_mut().zip(Self::default().0);
        pairs.filter(|(own, _)| own.scheme == scheme).for_each(|(own, default)| *own = default);
    }

    /// A binding that could not be used, and why.
    pub fn fault(&self) -> Option<(&Binding, String)> {
        self.0.iter().find_map(|binding| {
            let (Binding { scheme, action, switches }, name) = (binding, binding.action.name());
            let rivals = |scheme, switch| {
                self.of(scheme).find(|other| *other != binding && other.switches.contains(switch))
            };
            let shared = switches.iter().find_map(|it| Some((it, rivals(*scheme, it)?.action)));
            let is_taken = |switch| rivals(Scheme::PartnerKeys, switch).is_some();
            let fault = if switches.is_empty() {
                format!("Nothing would be left for {name}")
            } else if let Some((switch, other)) = shared {
                format!("{} would be both {name} and {}", switch.name(), other.name())
            } else if *action == Action::Command(Command::Join) && switches.iter().any(is_taken) {
                "The second at the keyboard could not leave, with one key for two things".into()
            } else {
                return None;
            };
            Some((binding, fault))
        })
    }

    fn in_force(&self, scheme: Scheme) -> impl Iterator<Item = &Binding> {
        let is_command = |binding: &&Binding| matches!(binding.action, Action::Command(_));
        self.of(scheme).chain(self.of(scheme.base()).filter(is_command))
    }
}
