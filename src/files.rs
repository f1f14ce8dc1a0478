//! Files on disk and files packed into the binary, read and written in one way.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use crate::problem::{Place, Problem};

/// Everything under `art/`, `levels/` and `tests/replays/`, by path from the top of the project.
static PACKED: &[(&str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/packed.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Store {
    Disk,
    Packed,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Location {
    pub store: Store,
    pub path: PathBuf,
}

impl Location {
    pub fn disk(path: impl Into<PathBuf>) -> Self {
        Self { store: Store::Disk, path: path.into() }
    }

    pub fn packed(path: impl Into<PathBuf>) -> Self {
        Self { store: Store::Packed, path: path.into() }
    }

    /// The file that this one refers to as `relative`.
    pub fn beside(&self, relative: impl AsRef<Path>) -> Self {
        Self { store: self.store, path: self.path.with_file_name("").join(relative) }
    }

    pub fn read(&self) -> io::Result<Cow<'static, [u8]>> {
        match self.store {
            Store::Disk => std::fs::read(&self.path).map(Cow::Owned),
            Store::Packed => {
                let wanted = without_dots(&self.path);
                let found = packed().find(|(path, _)| *path == wanted);
                found.map(|(_, bytes)| bytes.into()).ok_or(io::ErrorKind::NotFound.into())
            }
        }
    }

    /// The file as UTF-8 text, less any byte-order mark.
    pub fn read_text(&self) -> Result<String, Problem> {
        let bytes = self.read().map_err(|cause| {
            Problem::error(&self.path, format!("cannot be read: {cause}"), "Check the path")
        })?;
        self.decode(&bytes).map(str::to_owned)
    }

    /// The file's `bytes` as UTF-8 text, less any byte-order mark.
    pub fn decode<'a>(&self, bytes: &'a [u8]) -> Result<&'a str, Problem> {
        let text = str::from_utf8(bytes).map_err(|cause| {
            Problem::error(&self.path, "is not UTF-8 text", "Save it with the UTF-8 encoding")
                .at(Place::of_byte(bytes, cause.valid_up_to()))
        })?;
        Ok(text.trim_start_matches('\u{feff}'))
    }
}

/// The path and contents of every packed file.
pub fn packed() -> impl Iterator<Item = (&'static Path, &'static [u8])> {
    PACKED.iter().map(|&(path, bytes)| (Path::new(path), bytes))
}

/// Replaces the file at `path` whole or, on failure, leaves it as it was.
pub fn write(path: &Path, contents: &[u8]) -> Result<(), Problem> {
    let replace = || -> io::Result<()> {
        let path = std::path::absolute(path)?;
        // Created as any other file is, with the user's usual permissions.
        let mut draft = tempfile::Builder::new()
            .make_in(path.with_file_name(""), |draft| std::fs::File::create_new(draft))?;
        draft.write_all(contents)?;
        draft.as_file().sync_all()?;
        draft.persist(path)?;
        Ok(())
    };
    replace().map_err(|cause| Problem::unwritable(path, cause.kind()))
}

/// The same path with no `.`, and with `..` only at its start.
pub fn without_dots(path: &Path) -> PathBuf {
    path.components().fold(PathBuf::new(), |mut clean, part| {
        match part {
            Component::CurDir => {}
            Component::ParentDir if clean.file_name().is_some() => _ = clean.pop(),
            part => clean.push(part),
        }
        clean
    })
}
