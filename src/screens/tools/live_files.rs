//! Live reload: keeps a running level in step with its files and its camera's.

use std::path::Path;
use std::sync::Arc;

use super::watcher::Watcher;
use crate::camera::Settings;
use crate::files::{Location, Store};
use crate::level::{self, Level};
use crate::play::CameraChoice;
use crate::problem::{Problem, Problems};

/// Something that is loaded from files, and again whenever one of them is saved.
struct Watched {
    watcher: Option<Watcher>,
    /// Why the last save could not be used.
    problems: Vec<Problem>,
}

impl Watched {
    fn new(files: Vec<Location>) -> Self {
        let mut watched = Self { watcher: None, problems: Vec::new() };
        watched.follow(files);
        watched
    }

    fn follow(&mut self, mut files: Vec<Location>) {
        files.retain(|file| file.store == Store::Disk);
        let Some(first) = files.first().cloned() else { return };
        let watcher = self.watcher.take().map_or_else(Watcher::new, Ok);
        let followed = watcher.and_then(|watcher| self.watcher.insert(watcher).follow(files));
        self.problems.extend(followed.err().map(|cause| unwatchable(&first.path, &cause)));
    }

    fn saved(&mut self) -> bool {
        self.watcher.as_mut().is_some_and(Watcher::saved)
    }

    fn keep<T>(&mut self, loaded: Result<T, Problems>) -> Option<T> {
        self.problems.clear();
        loaded.map_err(|problems| self.problems = problems.0).ok()
    }
}

fn unwatchable(file: &Path, cause: &notify::Error) -> Problem {
    Problem::warning(
        file,
        format!("cannot be watched: {cause}"),
        "Start the game again to see a change",
    )
}

pub struct LiveFiles {
    map: Location,
    level: Watched,
    camera_choice: CameraChoice,
    camera: Watched,
}

impl LiveFiles {
    /// Loads `map`, and starts to watch all that it is made of.
    pub fn open(map: Location, camera: &CameraChoice) -> Result<(Self, Arc<Level>), Problems> {
        let (level, sources) = level::load_with_sources(&map);
        let camera_files = match camera {
            CameraChoice::File(path) => vec![Location::disk(path)],
            CameraChoice::Preset(_) => Vec::new(),
        };
        let level = Arc::new(level?);
        let (camera_choice, camera) = (camera.clone(), Watched::new(camera_files));
        Ok((Self { map, level: Watched::new(sources), camera_choice, camera }, level))
    }

    /// The level, if it has just been saved and is sound.
    pub fn new_level(&mut self) -> Option<Arc<Level>> {
        let (level, sources) = self.level.saved().then(|| level::load_with_sources(&self.map))?;
        let level = self.level.keep(level);
        self.level.follow(sources);
        level.map(Arc::new)
    }

    /// The camera file's settings, if it has just been saved and is sound.
    pub fn new_camera(&mut self) -> Option<Settings> {
        let settings = self.camera.saved().then(|| self.camera_choice.settings())?;
        self.camera.keep(settings.map_err(Problems::from))
    }

    /// What is wrong with the files as they are now.
    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.level.problems.iter().chain(&self.camera.problems)
    }
}
