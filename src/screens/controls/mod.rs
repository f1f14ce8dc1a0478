//! The layer between devices and the game: what is held, whose it is, and what it means.

mod bindings;
mod devices;
mod nav;
mod seats;
mod stick;
#[cfg(test)]
mod tests;

use glam::Vec2;

pub use bindings::{Action, Bindings, Command, Scheme};
pub use devices::{Control, Input, Key, Pad, PadButton, Stick, Switch};
pub use nav::Nav;
pub use seats::{Device, Joining, Seats};
pub use stick::Gate;

use crate::level::Mode;

/// Seconds before a held direction repeats in a menu, and then between repeats.
const REPEAT: [f32; 2] = [0.35, 0.09];

#[derive(Default)]
pub struct Controls {
    pub seats: Seats,
    /// Prompts are for this one.
    last: Device,
    held: Vec<Control>,
    /// With the seconds until it next does.
    repeating: Option<(Control, Nav, f32)>,
}

impl Controls {
    /// Which player a control belongs to, and what it does in a level of this `mode`.
    pub fn meaning(
        &self,
        control: Control,
        bindings: &Bindings,
        mode: Mode,
    ) -> Option<(usize, Action)> {
        let device = self.device(control, bindings, mode);
        Some((self.seats.player(device), bindings.action(scheme(device, mode), control.switch())?))
    }

    pub fn press(&mut self, control: Control, bindings: &Bindings, mode: Mode) {
        self.release(control);
        self.held.push(control);
        self.last = self.device(control, bindings, mode);
        // A pad that asks to join is seated by that, and not first by touching it.
        if !matches!(
            self.meaning(control, bindings, mode),
            Some((_, Action::Command(Command::Join)))
        ) {
            self.seats.touch(self.last);
        }
    }

    pub fn release(&mut self, control: Control) {
        self.held.retain(|&held| held != control);
        self.repeating.take_if(|(repeating, ..)| *repeating == control);
    }

    pub fn held(&self) -> &[Control] {
        &self.held
    }

    /// The presses and releases that moving the left stick to `tilt` comes to.
    pub fn tilt(&self, pad: Pad, tilt: Vec2, gate: Gate, deadzone: f32) -> Vec<Input> {
        let changes = stick::DIRECTIONS.into_iter().filter_map(|(button, direction)| {
            let control = Control::Pad(pad, button);
            let was = self.held.contains(&control);
            match (was, gate.presses(tilt, direction, deadzone, was)) {
                (false, true) => Some(Input::Press(control)),
                (true, false) => Some(Input::Release(control)),
                _ => None,
            }
        });
        changes.collect()
    }

    /// Whether anyone was playing with it.
    pub fn unplug(&mut self, pad: Pad) -> bool {
        if self.last == Device::Pad(pad) {
            self.last = Device::Keyboard;
        }
        self.seats.unplug(pad)
    }

    /// Has `nav` come again and again for as long as `control` is held.
    pub fn repeat(&mut self, control: Control, nav: Nav) {
        self.repeating = nav.repeats().then_some((control, nav, REPEAT[0]));
    }

    pub fn repeated(&mut self, seconds: f32) -> Option<Nav> {
        let (_, nav, wait) = self.repeating.as_mut()?;
        *wait -= seconds;
        (*wait <= 0.0).then(|| {
            *wait = REPEAT[1];
            *nav
        })
    }

    /// What `{name}` shows, for the device that was used last. `{2 name}` is for the second
    /// player at the keyboard.
    pub fn prompt(&self, name: &str, bindings: &Bindings, mode: Mode) -> Option<String> {
        let label = match (name, self.last) {
            ("choose", Device::Pad(_)) => "A",
            ("choose", _) => "Enter",
            ("back", Device::Pad(_)) => "B",
            ("pause", Device::Pad(_)) => "Start",
            ("back" | "pause", _) => "Esc",
            ("join_keys", _) => bindings.prompt(Scheme::Keys, "join")?,
            ("join_pad", _) => bindings.prompt(Scheme::Pad, "join")?,
            (_, device) => match name.strip_prefix("2 ") {
                Some(name) => bindings.prompt(Scheme::PartnerKeys, name)?,
                // A pad has no buttons for the designer's tools.
                None => bindings
                    .prompt(scheme(device, mode), name)
                    .or(bindings.prompt(Scheme::Keys, name))?,
            },
        };
        Some(label.into())
    }

    /// In a dungeon only one plays, so the keyboard is whole again.
    fn device(&self, control: Control, bindings: &Bindings, mode: Mode) -> Device {
        let is_partners = mode == Mode::Platformer
            && self.seats.shares_keyboard()
            && bindings.is_partners(control.switch());
        match control {
            Control::Pad(pad, _) => Device::Pad(pad),
            Control::Key(_) if is_partners => Device::PartnerKeys,
            Control::Key(_) => Device::Keyboard,
        }
    }
}

fn scheme(device: Device, mode: Mode) -> Scheme {
    match (device, mode) {
        (Device::Keyboard, Mode::Platformer) => Scheme::Keys,
        (Device::PartnerKeys, Mode::Platformer) => Scheme::PartnerKeys,
        (Device::Pad(_), Mode::Platformer) => Scheme::Pad,
        (Device::Pad(_), Mode::Dungeon) => Scheme::DungeonPad,
        (_, Mode::Dungeon) => Scheme::DungeonKeys,
    }
}
