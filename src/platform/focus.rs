//! Tells a player who has gone to another window from a window that is only changing its shape.

use std::time::{Duration, Instant};

use crate::screens::Input;

/// On X11, going to or from full screen hides the window, and so takes the focus for a moment.
const CHANGING: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Focus {
    changing_until: Option<Instant>,
    /// It has been lost, and the game has yet to be told.
    is_news: bool,
}

impl Focus {
    pub fn expect_a_change(&mut self, now: Instant) {
        self.changing_until = Some(now + CHANGING);
    }

    /// `heard`, with a loss of focus held back until any change has had time to end.
    pub fn filter(&mut self, mut heard: Vec<Input>, now: Instant) -> Vec<Input> {
        if self.changing_until.is_some() {
            for input in &heard {
                self.is_news =
                    *input == Input::FocusLost || self.is_news && *input != Input::FocusGained;
            }
            heard.retain(|input| *input != Input::FocusLost);
        }
        if self.changing_until.take_if(|until| *until <= now).is_some() {
            heard.extend(std::mem::take(&mut self.is_news).then_some(Input::FocusLost));
        }
        heard
    }
}
