//! A line of news that slides in over any screen, and stays for as long as it takes to read.

use crate::scene::{Pen, Prompts, menus};

pub struct Toast {
    pub text: String,
    age: f32,
}

impl Toast {
    pub fn new(text: String) -> Self {
        Self { text, age: 0.0 }
    }

    /// `None` once it has gone.
    pub fn after(self, seconds: f32) -> Option<Self> {
        Some(Self { age: self.age + seconds, ..self }).filter(|toast| toast.shown() >= 0.0)
    }

    pub fn draw(&self, pen: &mut Pen, prompts: Prompts) {
        menus::toast(pen, &self.text, self.shown(), prompts);
    }

    /// Rises through 1 as it comes, and falls below 0 once there has been time to read it.
    fn shown(&self) -> f32 {
        let stays = 1.5 + self.text.len() as f32 * 0.04;
        self.age.min(stays - self.age) / 0.25
    }
}
