//! Tells when any of some files has been saved.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::files::Location;

/// One save can be several writes, or a delete and a rename.
const SETTLE: Duration = Duration::from_millis(20);

/// It watches the files' folders, since many editors save by putting a new file in the old one's
/// place, and since a file that a map names may not exist yet.
pub struct Watcher {
    folders: RecommendedWatcher,
    news: Arc<Mutex<News>>,
}

/// Events are sifted as they come, so that none pile up while no one asks.
#[derive(Default)]
struct News {
    files: HashSet<PathBuf>,
    last_change: Option<Instant>,
}

impl Watcher {
    pub fn new() -> notify::Result<Self> {
        let news = Arc::default();
        let shared = Arc::clone(&news);
        let folders = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let Ok(Event { kind, paths, .. }) = event else { return };
            let mut news = lock(&shared);
            if !kind.is_access() && paths.iter().any(|path| news.files.contains(path)) {
                news.last_change = Some(Instant::now());
            }
        })?;
        Ok(Self { folders, news })
    }

    /// Watches `files` too, and the files that they are links to.
    pub fn follow(&mut self, files: impl IntoIterator<Item = Location>) -> notify::Result<()> {
        let names = files
            .into_iter()
            .flat_map(|file| [in_real_folder(&file.path), file.path.canonicalize().ok()]);
        for path in names.flatten() {
            if lock(&self.news).files.insert(path.clone()) {
                self.folders.watch(&path.with_file_name(""), RecursiveMode::NonRecursive)?;
            }
        }
        Ok(())
    }

    /// True once for each save, when it seems to be complete.
    pub fn saved(&mut self) -> bool {
        lock(&self.news).last_change.take_if(|change| change.elapsed() >= SETTLE).is_some()
    }
}

fn lock(news: &Mutex<News>) -> MutexGuard<'_, News> {
    news.lock().expect("nothing panics while it is held")
}

fn in_real_folder(file: &Path) -> Option<PathBuf> {
    Some(std::path::absolute(file).ok()?.parent()?.canonicalize().ok()?.join(file.file_name()?))
}
