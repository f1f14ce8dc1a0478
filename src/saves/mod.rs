//! Keeps a player's files: where they go, and how they are written so that nothing is ever lost.

mod folders;
mod safe_file;
#[cfg(test)]
mod tests;
mod writer;

pub use folders::Folders;
pub use safe_file::{Document, Opened, SafeFile, Unusable};
pub use writer::Writer;

use std::path::Path;

use crate::problem::Problem;

/// Replaces a file whole, and makes its folder if need be.
pub fn write(path: &Path, text: &str) -> Result<(), Problem> {
    // Renaming a new file into place would cut a link, and would ignore the old one's permissions.
    let path = path.canonicalize().unwrap_or(path.into());
    if path.metadata().is_ok_and(|file| file.permissions().readonly()) {
        return Err(Problem::error(path, "is read-only", "Allow it to be written"));
    }
    std::fs::create_dir_all(path.with_file_name(""))
        .map_err(|cause| Problem::unwritable(&path, cause.kind()))?;
    crate::files::write(&path, text.as_bytes())
}
