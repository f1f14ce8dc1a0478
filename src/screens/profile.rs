//! One player's progress and settings, and the keeping of them on disk.

use std::collections::HashMap;
use std::path::PathBuf;

use super::Options;
use crate::campaign::{Progress, Run};
use crate::input::TICKS_PER_SECOND;
use crate::platformer::Course;
use crate::play::Ghost;
use crate::problem::Problem;
use crate::replay::Replay;
use crate::saves::{self, Document, Folders, Opened, SafeFile, Writer};

/// Ticks. A longer one would be slow to check, and no fun to race.
pub const LONGEST_GHOST: u32 = 15 * 60 * TICKS_PER_SECOND;

/// The default keeps nothing.
#[derive(Default)]
pub struct Profile {
    pub progress: Progress,
    pub folders: Option<Folders>,
    save: Option<SafeFile<Progress>>,
    settings: Option<SafeFile<Options>>,
    writer: Writer,
    /// By file name. The disk may not have them yet.
    new_ghosts: HashMap<String, Replay>,
    /// What was wrong with the files when they were opened.
    pub news: Vec<Problem>,
}

impl Profile {
    /// The settings alone. The save is neither read nor written.
    pub fn settings_in(folders: Result<Folders, Problem>) -> (Self, Options) {
        let mut profile = Self::default();
        let Ok(folders) = folders.map_err(|problem| profile.news.push(problem)) else {
            return (profile, Options::default());
        };
        let options;
        (options, profile.settings) = profile.open(folders.settings());
        profile.folders = Some(folders);
        (profile, options)
    }

    /// Reads the save as well, and makes the folder for the player's own levels.
    pub fn with_save(mut self) -> Self {
        if let Some(folders) = self.folders.clone() {
            (self.progress, self.save) = self.open(folders.save());
            // If it fails, so will the first save, which says so.
            _ = std::fs::create_dir_all(folders.levels());
        }
        self
    }

    pub fn keep_progress(&self) {
        self.keep(&self.save, &self.progress);
    }

    pub fn keep_options(&self, options: &Options) {
        self.keep(&self.settings, options);
    }

    /// The best run of this kind, if it still finishes the level.
    pub fn ghost(&self, run: &Run, course: &Course) -> Option<Ghost> {
        // Starting over forgets the times, and so their ghosts.
        self.progress.record(run.stop())?.best.get(&run.category)?;
        let replay = self.ghost_run(run)?;
        Ghost::new(course, replay.inputs().take(LONGEST_GHOST as usize))
    }

    pub fn ghost_run(&self, run: &Run) -> Option<Replay> {
        let name = ghost_name(run);
        let on_disk = || Replay::read(&self.ghosts_folder()?.join(&name)).ok();
        self.new_ghosts.get(&name).cloned().or_else(on_disk)
    }

    pub fn keep_ghost(&mut self, run: &Run, buttons: Replay) {
        let replay = buttons.of_level(&run.stop().level);
        if let Some(folder) = self.ghosts_folder() {
            let (file, text) = (folder.join(ghost_name(run)), replay.to_string());
            self.writer.ask(move || saves::write(&file, &text));
        }
        self.new_ghosts.insert(ghost_name(run), replay);
    }

    /// The writes that have failed since the last call.
    pub fn failures(&self) -> Vec<Problem> {
        self.writer.failures()
    }

    /// Waits for the disk.
    pub fn close(self) -> Vec<Problem> {
        self.writer.finish()
    }

    /// Ghosts belong to the save, so they are left alone whenever it is.
    fn ghosts_folder(&self) -> Option<PathBuf> {
        self.save.as_ref().and(self.folders.as_ref()).map(Folders::ghosts)
    }

    fn open<T>(&mut self, path: PathBuf) -> (T, Option<SafeFile<T>>)
    where
        T: Document + Default + Clone + Send + 'static,
    {
        let Opened { value, file, news } = SafeFile::open(path);
        // This mends a lost file from its copy, and brings the copy of an edited one up to date.
        value.iter().for_each(|value| self.keep(&file, value));
        self.news.extend(news);
        (value.unwrap_or_default(), file)
    }

    fn keep<T: Document + Clone + Send + 'static>(&self, file: &Option<SafeFile<T>>, value: &T) {
        if let Some(file) = file.clone() {
            let value = value.clone();
            self.writer.ask(move || file.put(&value));
        }
    }
}

fn ghost_name(run: &Run) -> String {
    format!("{}.{}.replay", run.stop().level, run.category)
}
