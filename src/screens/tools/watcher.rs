//! Tells when any of some files has been saved.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::files::Location;

/// One save can be several writes, or a delete and a rename.
const SETTLE: Duration = Duration::from_millis(20);

/// It watches the files' folders, since many editors save by putting a new file in the old one's
/// place, and since a file that a map names may not exist yet.
pub struct Watcher {
    folders: RecommendedWatcher,
    events: Receiver<notify::Result<Event>>,
    files: HashSet<PathBuf>,
    last_change: Option<Instant>,
}

impl Watcher {
    pub fn new() -> notify::Result<Self> {
        let (sender, events) = channel();
        let folders = notify::recommended_watcher(sender)?;
        Ok(Self { folders, events, files: HashSet::new(), last_change: None })
    }

    /// Watches `files` too, and the files that they are links to.
    pub fn follow(&mut self, files: impl IntoIterator<Item = Location>) -> notify::Result<()> {
        let names = files
            .into_iter()
            .flat_map(|file| [in_real_folder(&file.path), file.path.canonicalize().ok()]);
        for path in names.flatten() {
            if self.files.insert(path.clone()) {
                self.folders.watch(&path.with_file_name(""), RecursiveMode::NonRecursive)?;
            }
        }
        Ok(())
    }

    /// True once for each save, when it seems to be complete.
    pub fn saved(&mut self) -> bool {
        for event in self.events.try_iter().flatten().filter(|event| !event.kind.is_access()) {
            if event.paths.iter().any(|path| self.files.contains(path)) {
                self.last_change = Some(Instant::now());
            }
        }
        self.last_change.take_if(|change| change.elapsed() >= SETTLE).is_some()
    }
}

fn in_real_folder(file: &Path) -> Option<PathBuf> {
    Some(std::path::absolute(file).ok()?.parent()?.canonicalize().ok()?.join(file.file_name()?))
}
