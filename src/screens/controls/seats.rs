//! Who holds which device. The first player has every one that has not joined as someone else.

use super::Pad;
use crate::input::MOST_PLAYERS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    /// The second half of the keyboard.
    PartnerKeys,
    Pad(Pad),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Seat {
    #[default]
    Empty,
    /// Its hero is in the level, and waits for a device.
    Open,
    Taken(Device),
    /// Kept for the pad to come back to, unless someone else needs it.
    Unplugged(Pad),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Joining {
    Joined(usize),
    Left(usize),
    Full,
}

#[derive(Clone, Debug, Default)]
pub struct Seats {
    /// From the second player on.
    guests: [Seat; MOST_PLAYERS - 1],
    /// What the first player has used.
    hosts: Vec<Device>,
}

impl Seats {
    pub fn for_players(players: usize) -> Self {
        let seat = |guest| if guest + 1 < players { Seat::Open } else { Seat::Empty };
        Self { guests: std::array::from_fn(seat), hosts: Vec::new() }
    }

    /// By player.
    pub fn present(&self) -> [bool; MOST_PLAYERS] {
        std::array::from_fn(|player| {
            player == 0 || matches!(self.guests[player - 1], Seat::Open | Seat::Taken(_))
        })
    }

    /// How many there are up to the last player, with any gaps.
    pub fn in_use(&self) -> usize {
        self.present().iter().rposition(|&present| present).map_or(0, |last| last + 1)
    }

    pub fn shares_keyboard(&self) -> bool {
        self.guest(Seat::Taken(Device::PartnerKeys)).or(self.guest(Seat::Open)).is_some()
    }

    pub fn player(&self, device: Device) -> usize {
        self.guest(Seat::Taken(device)).unwrap_or(0)
    }

    /// Whether `pad`, or else the whole keyboard, steers when `player` plays alone. If they have
    /// left, anything does.
    pub fn serves(&self, pad: Option<Pad>, player: usize) -> bool {
        let holds = |device| self.player(device) == player;
        let keys = || holds(Device::Keyboard) || holds(Device::PartnerKeys);
        !self.present()[player] || pad.map_or_else(keys, |pad| holds(Device::Pad(pad)))
    }

    /// Notes that `device` is in use. A new one takes an open seat, once the first player has one.
    pub fn touch(&mut self, device: Device) {
        if self.player(device) > 0 || self.hosts.contains(&device) {
            return;
        }
        let is_guest = match device {
            Device::Keyboard => false,
            Device::PartnerKeys => true,
            Device::Pad(_) => !self.hosts.is_empty(),
        };
        match self.guest(Seat::Open).filter(|_| is_guest) {
            Some(player) => self.guests[player - 1] = Seat::Taken(device),
            None => self.hosts.push(device),
        }
    }

    pub fn join_or_leave(&mut self, device: Device) -> Joining {
        if let Some(player) = self.guest(Seat::Taken(device)) {
            self.guests[player - 1] = Seat::Empty;
            return Joining::Left(player);
        }
        let unplugged = self.guests.iter().position(|seat| matches!(seat, Seat::Unplugged(_)));
        let free = self.guest(Seat::Open).or(self.guest(Seat::Empty));
        let Some(player) = free.or(unplugged.map(|guest| guest + 1)) else { return Joining::Full };
        self.guests[player - 1] = Seat::Taken(device);
        self.hosts.retain(|&host| host != device);
        Joining::Joined(player)
    }

    /// Whether anyone was playing with it.
    pub fn unplug(&mut self, pad: Pad) -> bool {
        let was_host = self.hosts.extract_if(.., |host| *host == Device::Pad(pad)).count() > 0;
        self.swap(Seat::Taken(Device::Pad(pad)), Seat::Unplugged(pad)).is_some() || was_host
    }

    /// The player who is back, if the pad had a seat.
    pub fn plug(&mut self, pad: Pad) -> Option<usize> {
        self.swap(Seat::Unplugged(pad), Seat::Taken(Device::Pad(pad)))
    }

    fn swap(&mut self, old: Seat, new: Seat) -> Option<usize> {
        self.guest(old).inspect(|player| self.guests[player - 1] = new)
    }

    fn guest(&self, wanted: Seat) -> Option<usize> {
        self.guests.iter().position(|&seat| seat == wanted).map(|guest| guest + 1)
    }
}
