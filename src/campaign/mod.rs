//! The game's levels in order, its story, and how far a player has come.

mod bookmark;
mod progress;
mod run;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use glam::Vec2;
use serde::Deserialize;

pub use bookmark::Bookmark;
pub use progress::{Category, Progress, Record};
pub use run::Run;

use crate::level::{self, Level};

pub static CAMPAIGN: LazyLock<Campaign> =
    LazyLock::new(|| toml::from_str(include_str!("campaign.toml")).expect("a valid campaign"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    pub stops: Vec<Stop>,
    pub opening: Vec<String>,
    pub ending: Vec<String>,
    pub credits: Vec<Credit>,
}

/// A level of the campaign.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stop {
    /// The name of a shipped level.
    pub level: String,
    pub title: String,
    /// Its place on the picture of the tree.
    pub node: Vec2,
    /// The dungeon that a door in it leads to.
    pub dungeon: Option<Dungeon>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dungeon {
    pub level: String,
    pub node: Vec2,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Credit {
    pub heading: String,
    pub lines: Vec<String>,
}

impl Stop {
    pub fn load(&self) -> Level {
        let map = level::locate_shipped(&self.level).expect("a shipped level");
        level::load(&map).expect("a sound level")
    }
}
