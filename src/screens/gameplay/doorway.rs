//! Going down into a dungeon, and coming back up. The level above waits exactly as it was.

use std::sync::Arc;

use super::{DungeonSession, Gameplay};
use crate::level::Level;
use crate::scene::{self, Pen, SCREEN};
use crate::screens::CLOSING;
use crate::screens::tools::LiveFiles;

/// The door that a dungeon was entered by.
pub struct Doorway {
    /// The level's own, put by while the dungeon's files are watched.
    files: Option<LiveFiles>,
    /// The one player who goes in.
    pub opener: usize,
    /// Seconds since the hero stepped in.
    pub(super) age: f32,
}

impl Gameplay {
    /// Takes `opener` down into a dungeon, which is made of `files`.
    pub(in crate::screens) fn descend(
        &mut self,
        level: Arc<Level>,
        files: LiveFiles,
        opener: usize,
    ) {
        self.release_all();
        self.tools.warn_of(&level);
        self.doorway = Some(Doorway { files: self.tools.files.replace(files), opener, age: 0.0 });
        self.dungeon = Some(DungeonSession::new(level, &self.platformer.driver));
    }

    /// Back to the level, if a door led out of one.
    pub(in crate::screens) fn surface(&mut self) {
        if let Some(doorway) = self.doorway.take() {
            (self.tools.files, self.dungeon) = (doorway.files, None);
        }
    }

    /// The dungeon, once the picture has closed on the level.
    pub(super) fn dungeon_in_view(&self) -> Option<&DungeonSession> {
        self.dungeon.as_ref().filter(|_| self.doorway.as_ref().is_none_or(|it| it.age >= CLOSING))
    }

    /// The picture closes on the level and opens on the dungeon, and closes again at its exit.
    pub(super) fn draw_doorway(&self, pen: &mut Pen) {
        let (Some(doorway), Some(dungeon)) = (&self.doorway, &self.dungeon) else { return };
        let leaving = dungeon.since_exit().map_or(1.0, |seconds| 1.0 - seconds / CLOSING);
        scene::iris(pen, SCREEN / 2.0, (doorway.age / CLOSING - 1.0).abs().min(leaving));
    }
}
