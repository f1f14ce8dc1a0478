//! A level left at a checkpoint. It names things by their ids in Tiled, which outlast an edit.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Category;
use crate::level::{Kind, ThingId};
use crate::platformer::Course;
use crate::play::Play;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bookmark {
    pub checkpoint: u32,
    /// What was collected, opened or broken.
    pub gone: BTreeSet<u32>,
    pub ticks: u32,
    pub deaths: u32,
    pub category: Category,
}

impl Bookmark {
    /// Takes a fresh `play` to the checkpoint. What the level no longer has is passed over, and
    /// without its checkpoint the players start at the top, with what they had.
    pub fn restore(&self, play: &mut Play) {
        let (course, changes) = (play.course.clone(), &mut play.state.changes);
        for (id, kind) in course.things() {
            let Some(object) = object(&course, id) else { continue };
            match kind {
                Kind::Checkpoint if object == self.checkpoint => changes.checkpoint = Some(id),
                Kind::Seed | Kind::Firefly | Kind::Key(_) | Kind::Gate(_) | Kind::Cracked
                    if self.gone.contains(&object) =>
                {
                    changes.remove(id, kind)
                }
                _ => {}
            }
        }
        let feet = play.state.restart_point(&course);
        (0..play.state.players.len()).for_each(|player| play.teleport(player, feet));
    }
}

/// A thing's id in Tiled. One that is painted in a tile layer has none.
pub(super) fn object(course: &Course, id: ThingId) -> Option<u32> {
    Some(course.level.things[id.0 as usize].object).filter(|&object| object != 0)
}
