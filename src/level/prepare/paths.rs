//! Finds the files that a map names, whichever system it was saved on.

use std::fs;
use std::path::{Path, PathBuf};

use crate::files::without_dots;

/// The path that `written` means inside the file at `from`.
pub fn join(from: &Path, written: &str) -> PathBuf {
    without_dots(&from.with_file_name("").join(written.replace('\\', "/")))
}

/// The file that Windows and macOS would find at `path`, where letter case does not matter.
pub fn in_any_case(path: &Path) -> Option<PathBuf> {
    if path.exists() {
        return Some(path.into());
    }
    path.components().try_fold(PathBuf::new(), |folder, part| {
        let exact = folder.join(part);
        if exact.exists() {
            return Some(exact);
        }
        let wanted = part.as_os_str().to_string_lossy().to_lowercase();
        let entries = fs::read_dir(Path::new(".").join(&folder)).ok()?.flatten();
        let names = entries.map(|entry| entry.file_name());
        let name = names.filter(|name| name.to_string_lossy().to_lowercase() == wanted).min()?;
        Some(folder.join(name))
    })
}
