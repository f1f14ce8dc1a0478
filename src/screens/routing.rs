//! Sends each input to whatever should have it: a hero, a menu, or the game itself.

use super::controls::{Device, Gate, Joining, Nav};
use super::gameplay::DungeonSession;
use super::menu::Page;
use super::{Action, Command, Control, Game, Input, Pad, Screen, Stick};
use crate::files::Location;
use crate::input::Button;
use crate::level::Mode;
use crate::sound::Cue;

impl Game {
    pub fn handle(&mut self, input: Input) {
        match input {
            // Pads are heard even while another program is in front.
            Input::Press(Control::Pad(..)) if !self.is_focused => return,
            Input::Tilt(pad, Stick::Right, _) if self.is_onlooker(Some(pad)) => return,
            Input::Nudge(_) | Input::Click(_) if self.is_onlooker(None) => return,
            Input::Press(control) => self.route_press(control),
            Input::Release(control) => self.release(control),
            Input::Tilt(pad, Stick::Left, tilt) => {
                let changes = self.controls.tilt(pad, tilt, self.gate(), self.options.deadzone);
                return changes.into_iter().for_each(|change| self.handle(change));
            }
            Input::Tilt(_, Stick::Right, tilt) => {
                let beyond =
                    (tilt.length() - self.options.deadzone) / (1.0 - self.options.deadzone);
                return self.in_dungeon(|it| it.stick = tilt.normalize_or_zero() * beyond.max(0.0));
            }
            Input::Nudge(pixels) => self.in_dungeon(|dungeon| dungeon.look(pixels)),
            Input::Plugged(pad) => self.plug(pad),
            Input::Unplugged(pad) => self.unplug(pad),
            Input::Point(_) | Input::Click(_) | Input::Wheel(_) if self.next.is_some() => {}
            Input::Point(point) => self.point_at_menu(point),
            Input::Click(point) => match &mut self.screen {
                _ if !self.menus.is_empty() => self.click_menu(point),
                Screen::Level(gameplay) => gameplay.click(point, &self.options),
                Screen::Map(level_map) => {
                    let stop = level_map.stop_at(point);
                    stop.into_iter().for_each(|stop| self.pick_stop(stop));
                }
                Screen::Title | Screen::Story(_) => self.navigate(Nav::Choose),
            },
            Input::Wheel(turn) => self.navigate(if turn > 0.0 { Nav::Up } else { Nav::Down }),
            Input::Dropped(file) => self.open_level(Location::disk(file)),
            Input::FocusLost => {
                self.is_focused = false;
                self.release_where(|_| true);
                self.interrupt();
            }
            Input::FocusGained => self.is_focused = true,
        }
        self.untouched = 0.0;
    }

    pub fn obey(&mut self, command: Command) {
        match command {
            Command::Pause => self.pause(),
            Command::FullScreen => self.change_options(|options| options.full_screen ^= true),
            _ => self.in_level(|gameplay| gameplay.obey(command)),
        }
    }

    pub(super) fn navigate(&mut self, nav: Nav) {
        match self.screen {
            _ if self.next.is_some() => {}
            _ if !self.menus.is_empty() => self.navigate_menu(nav),
            Screen::Map(_) => self.navigate_map(nav),
            Screen::Story(_) => self.navigate_story(nav),
            Screen::Title | Screen::Level(_) => {}
        }
    }

    /// Hands the heroes whatever is held as play starts, so that they can set off at a run.
    pub(super) fn take_up_controls(&mut self) {
        for control in self.controls.held().to_vec() {
            let meaning = self.controls.meaning(control, &self.options.bindings, self.mode());
            // Jump may just have been pressed to close a menu.
            if let Some((player, Action::Play(button))) = meaning
                && button != Button::Jump
            {
                self.press_in_level(player, control, button);
            }
        }
    }

    fn route_press(&mut self, control: Control) {
        self.is_focused = true;
        let (mode, bindings) = (self.mode(), &self.options.bindings);
        self.controls.press(control, bindings, mode);
        let meaning = self.controls.meaning(control, bindings, mode);
        let action = meaning.map(|(_, action)| action);
        let nav = match self.menus.first().map(|menu| &menu.page) {
            _ if self.is_playing() => None,
            // What paused the game also resumes it.
            Some(Page::Pause) if control.switch().is_reserved() => Some(Nav::Back),
            _ => Nav::fixed(control.switch()).or(action.and_then(Nav::bound)),
        };
        match (nav, meaning) {
            _ if self.rebind(control.switch()) => {}
            (Some(nav), _) => {
                self.controls.repeat(control, nav);
                self.navigate(nav);
            }
            (_, Some((_, Action::Command(Command::Join)))) => {
                self.join(control.pad().map_or(Device::PartnerKeys, Device::Pad))
            }
            (_, Some((_, Action::Command(command)))) => self.obey(command),
            (_, Some((player, Action::Play(button)))) if self.is_playing() => {
                self.press_in_level(player, control, button)
            }
            _ => {}
        }
    }

    fn press_in_level(&mut self, player: usize, control: Control, button: Button) {
        if !self.is_onlooker(control.pad()) {
            self.in_level(|gameplay| gameplay.press(player, control, button));
        }
    }

    /// Whether `pad`, or else the keyboard, waits while someone else plays a dungeon.
    fn is_onlooker(&self, pad: Option<Pad>) -> bool {
        let doorway = self.gameplay().and_then(|gameplay| gameplay.doorway.as_ref());
        self.is_playing() && doorway.is_some_and(|it| !self.controls.seats.serves(pad, it.opener))
    }

    fn release(&mut self, control: Control) {
        self.controls.release(control);
        self.in_level(|gameplay| gameplay.release(control));
    }

    fn release_where(&mut self, wanted: impl Fn(&Control) -> bool) {
        let held = self.controls.held().to_vec();
        held.into_iter().filter(wanted).for_each(|control| self.release(control));
    }

    /// Only in play, so that nothing done in a menu turns the view afterwards.
    fn in_dungeon(&mut self, act: impl FnOnce(&mut DungeonSession)) {
        if self.is_playing() {
            self.in_level(|gameplay| gameplay.dungeon.as_mut().map_or((), act));
        }
    }

    fn gate(&self) -> Gate {
        match self.mode() {
            _ if !self.is_playing() => Gate::Menu,
            Mode::Platformer => Gate::Platformer,
            Mode::Dungeon => Gate::EightWay,
        }
    }

    fn join(&mut self, device: Device) {
        if self.gameplay().is_some_and(|gameplay| gameplay.is_replay()) {
            return;
        }
        // What it holds was meant for another hero.
        self.release_where(|held| held.pad().map(Device::Pad) == Some(device));
        let (cue, text) = match self.controls.seats.join_or_leave(device) {
            Joining::Joined(player) if device == Device::PartnerKeys => {
                let keys = "{2 up}{2 left}{2 down}{2 right} move  {2 jump} jump  {2 glide} glide";
                (Cue::Join, format!("Player {} is in: {keys}", player + 1))
            }
            Joining::Joined(player) => {
                (Cue::Join, format!("Player {} is in. {{join_pad}} leaves again", player + 1))
            }
            Joining::Left(player) => (Cue::MenuBack, format!("Player {} has left", player + 1)),
            Joining::Full => (Cue::MenuDenied, "There is room for four".into()),
        };
        self.sound(cue);
        self.say(text);
    }

    fn plug(&mut self, pad: Pad) {
        let text = match self.controls.seats.plug(pad) {
            Some(player) => format!("Player {} is back", player + 1),
            None => "A pad is ready. {join_pad} joins as another player".into(),
        };
        self.say(text);
    }

    fn unplug(&mut self, pad: Pad) {
        self.release_where(|held| held.pad() == Some(pad));
        if self.controls.unplug(pad) {
            self.say("A pad was unplugged".into());
            self.interrupt();
        }
    }

    /// Pauses for someone who can no longer play.
    fn interrupt(&mut self) {
        if self.gameplay().is_some_and(|gameplay| !gameplay.is_replay()) {
            self.pause();
        }
    }
}
