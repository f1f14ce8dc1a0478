//! Turns presses and releases, whenever they come, into one input a tick, and loses none.

use std::collections::VecDeque;

use enumset::EnumSet;

use crate::input::{Button, Input};
use crate::screens::Control;

/// Presses made while time stands still would otherwise play out long afterwards.
const MOST_WAITING: usize = 16;

/// One player's buttons.
#[derive(Clone, Debug, Default)]
pub struct Hands {
    /// Two controls may hold the same button.
    down: Vec<(Control, Button)>,
    /// Changes that the rules have yet to see, oldest first.
    waiting: VecDeque<Button>,
    seen: EnumSet<Button>,
    /// Held for the next tick only, by no control.
    tapped: EnumSet<Button>,
    pub is_away: bool,
}

impl Hands {
    pub fn press(&mut self, control: Control, button: Button) {
        self.change(|down| down.push((control, button)));
    }

    pub fn release(&mut self, control: Control) {
        self.change(|down| down.retain(|(held, _)| *held != control));
    }

    pub fn release_all(&mut self) {
        *self = Self { is_away: self.is_away, ..Self::default() };
    }

    pub fn tap(&mut self, button: Button) {
        self.tapped |= button;
    }

    /// The next tick's input. A button changes at most once in it, so that the rules see every
    /// tap, however short, and changes keep their order.
    pub fn next_tick(&mut self) -> Input {
        let mut changed = EnumSet::new();
        while self.waiting.pop_front_if(|button| changed.insert(*button)).is_some() {}
        self.seen ^= changed;
        let held = self.seen | std::mem::take(&mut self.tapped);
        if self.is_away { Button::Away.into() } else { held.into() }
    }

    fn held(&self) -> EnumSet<Button> {
        self.down.iter().map(|&(_, button)| button).collect()
    }

    fn change(&mut self, change: impl FnOnce(&mut Vec<(Control, Button)>)) {
        let before = self.held();
        change(&mut self.down);
        self.waiting.extend(before ^ self.held());
        while self.waiting.len() > MOST_WAITING {
            self.seen ^= self.waiting.pop_front().into_iter().collect::<EnumSet<_>>();
        }
    }
}
