//! Going down into a dungeon, and coming back up. The level above waits exactly as it was.

use super::{DungeonSession, Gameplay};
use crate::scene::{self, Pen, SCREEN};
use crate::screens::CLOSING;
use crate::screens::tools::LiveFiles;

/// The door that a dungeon was entered by.
pub struct Doorway {
    /// The level's own, put by while the dungeon's files are watched.
    files: Option<LiveFiles>,
    /// The one player who goes in.
    pub opener: usize,
}

impl Gameplay {
    /// Takes `opener` down into `dungeon`, which is made of `files`.
    pub(in crate::screens) fn descend(
        &mut self,
        dungeon: DungeonSession,
        files: LiveFiles,
        opener: usize,
    ) {
        self.tools.warn_of(&dungeon.delve.dungeon.level);
        self.doorway = Some(Doorway { files: self.tools.files.replace(files), opener });
        self.dungeon = Some(dungeon);
    }

    /// Back to the level, if a door led out of one.
    pub(in crate::screens) fn surface(&mut self) {
        if let Some(doorway) = self.doorway.take() {
            (self.tools.files, self.dungeon) = (doorway.files, None);
        }
    }

    /// The picture closes at the exit of a dungeon that a door led to.
    pub(super) fn draw_doorway(&self, pen: &mut Pen) {
        let dungeon = self.dungeon.as_ref().filter(|_| self.doorway.is_some());
        if let Some(seconds) = dungeon.and_then(DungeonSession::since_exit) {
            scene::iris(pen, SCREEN / 2.0, 1.0 - seconds / CLOSING);
        }
    }
}
