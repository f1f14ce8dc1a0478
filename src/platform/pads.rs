//! The gamepads' events, as plain [`Input`].

use gilrs::{Axis, Button, EventType, Gilrs};
use glam::vec2;

use crate::screens::{Control, Input, Pad, PadButton, Stick};

/// Where pads cannot be listened to, there are none.
pub struct Pads(Option<Gilrs>);

impl Pads {
    pub fn open() -> Self {
        Self(gilrs::GilrsBuilder::new().with_force_feedback(false).build().ok())
    }

    /// All that has happened since the last call.
    pub fn take(&mut self) -> Vec<Input> {
        let Some(gilrs) = &mut self.0 else { return Vec::new() };
        let (mut heard, mut moved) = (Vec::new(), Vec::new());
        while let Some(gilrs::Event { id, event, .. }) = gilrs.next_event() {
            let pad = Pad(id.into());
            let control = |button| Some(Control::Pad(pad, pad_button(button)?));
            match event {
                EventType::ButtonPressed(button, _) => {
                    heard.extend(control(button).map(Input::Press))
                }
                EventType::ButtonReleased(button, _) => {
                    heard.extend(control(button).map(Input::Release))
                }
                EventType::AxisChanged(..) if !moved.contains(&id) => moved.push(id),
                EventType::Connected => heard.push(Input::Plugged(pad)),
                EventType::Disconnected => heard.push(Input::Unplugged(pad)),
                _ => {}
            }
        }
        // Each axis is reported apart, and half of a diagonal would pass for straight down.
        for pad in moved.into_iter().filter_map(|id| gilrs.connected_gamepad(id)) {
            let tilt = |stick, x, y| {
                Input::Tilt(Pad(pad.id().into()), stick, vec2(pad.value(x), -pad.value(y)))
            };
            heard.push(tilt(Stick::Left, Axis::LeftStickX, Axis::LeftStickY));
            heard.push(tilt(Stick::Right, Axis::RightStickX, Axis::RightStickY));
        }
        heard
    }
}

fn pad_button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::A,
        Button::East => PadButton::B,
        Button::West => PadButton::X,
        Button::North => PadButton::Y,
        Button::LeftTrigger => PadButton::LB,
        Button::RightTrigger => PadButton::RB,
        Button::LeftTrigger2 => PadButton::LT,
        Button::RightTrigger2 => PadButton::RT,
        Button::LeftThumb => PadButton::L3,
        Button::RightThumb => PadButton::R3,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::C | Button::Z | Button::Mode | Button::Unknown => return None,
    })
}
