//! The window's events, in the order that they came, as plain [`Input`].

use std::collections::HashSet;
use std::path::PathBuf;
use std::time::Instant;

use glam::Vec2;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{get_dropped_files, mouse_position, set_cursor_grab, show_mouse};
use macroquad::miniquad::window::dropped_file_path;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};
use macroquad::window::{screen_dpi_scale, set_fullscreen};

use super::fit::Fit;
use super::focus::Focus;
use crate::screens::{Control, Input, Key};

pub struct Events {
    subscriber: usize,
    dropped: Option<PathBuf>,
    focus: Focus,
    held: HashSet<KeyCode>,
    /// While the mouse is grabbed: where it would be, had the screen no edges.
    grabbed: Option<Vec2>,
    #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
    pads: super::pads::Pads,
}

impl Events {
    pub fn new() -> Self {
        Self {
            subscriber: register_input_subscriber(),
            dropped: None,
            focus: Focus::default(),
            held: HashSet::new(),
            grabbed: None,
            #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
            pads: super::pads::Pads::open(),
        }
    }

    /// All that has happened since the last call.
    pub fn take(&mut self, fit: Fit) -> Vec<Input> {
        let (grabbed, held) = (&mut self.grabbed, &mut self.held);
        let mut listener = Listener { fit, grabbed, held, heard: Vec::new() };
        repeat_all_miniquad_input(&mut listener, self.subscriber);
        let mut heard = self.focus.filter(listener.heard, Instant::now());
        if heard.contains(&Input::FocusLost) {
            self.held.clear();
        }
        heard.extend(self.newly_dropped().map(Input::Dropped));
        #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
        heard.extend(self.pads.take());
        heard
    }

    pub fn set_full_screen(&mut self, is_wanted: bool) {
        self.focus.expect_a_change(Instant::now());
        set_fullscreen(is_wanted);
    }

    /// Hides the mouse and keeps it in the window, or frees it.
    pub fn grab_mouse(&mut self, is_wanted: bool) {
        if is_wanted != self.grabbed.is_some() {
            set_cursor_grab(is_wanted);
            show_mouse(!is_wanted);
            self.grabbed = is_wanted.then(|| Vec2::from(mouse_position()) * screen_dpi_scale());
        }
    }

    /// On Windows miniquad notes a dropped file but sends no event, so a new path counts as one.
    fn newly_dropped(&mut self) -> Option<PathBuf> {
        let before = std::mem::replace(&mut self.dropped, dropped_file_path(0));
        self.dropped.clone().filter(|_| !get_dropped_files().is_empty() || self.dropped != before)
    }
}

struct Listener<'a> {
    fit: Fit,
    grabbed: &'a mut Option<Vec2>,
    held: &'a mut HashSet<KeyCode>,
    heard: Vec<Input>,
}

impl EventHandler for Listener<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, repeat: bool) {
        // After a key has been let go in another window, miniquad takes its next press for a repeat.
        let is_new = self.held.insert(code) || !repeat;
        let code = if modifiers.alt && code == KeyCode::Enter { KeyCode::F11 } else { code };
        self.heard.extend(control(code).filter(|_| is_new).map(Input::Press));
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.held.remove(&code);
        self.heard.extend(control(code).map(Input::Release));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.heard.push(Input::Click(self.fit.on_screen(Vec2::new(x, y))));
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        let now = Vec2::new(x, y);
        self.heard.push(match self.grabbed {
            Some(before) => Input::Nudge(now - std::mem::replace(before, now)),
            None => Input::Point(self.fit.on_screen(now)),
        });
    }

    fn mouse_wheel_event(&mut self, _: f32, turn: f32) {
        self.heard.extend((turn != 0.0).then_some(Input::Wheel(turn)));
    }

    fn window_restored_event(&mut self) {
        self.heard.push(Input::FocusGained);
    }

    fn window_minimized_event(&mut self) {
        self.heard.push(Input::FocusLost);
    }
}

/// Our keys have the names of macroquad's.
fn control(code: KeyCode) -> Option<Control> {
    format!("{code:?}").parse::<Key>().ok().map(Control::Key)
}
