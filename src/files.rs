//! Files on disk and files packed into the binary, read and written in one way.

use std::io::{self, Read, Write};
use std::ops::Range;
use std::path::{Component, Path, PathBuf};

use flate2::bufread::DeflateDecoder;

use crate::problem::{Place, Problem};

/// Each file under `art/`, `levels/` and `tests/replays/`, deflated.
static PACKED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/packed"));
/// Where each is in [`PACKED`], in the order of their paths from the top of the project.
static TABLE: &[(&str, Range<usize>)] = &include!(concat!(env!("OUT_DIR"), "/packed.rs"));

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

    pub fn exists(&self) -> bool {
        match self.store {
            Store::Disk => self.path.is_file(),
            Store::Packed => deflated(&self.path).is_some(),
        }
    }

    pub fn read(&self) -> io::Result<Vec<u8>> {
        match self.store {
            Store::Disk => std::fs::read(&self.path),
            Store::Packed => {
                let mut bytes = Vec::new();
                let deflated = deflated(&self.path).ok_or(io::ErrorKind::NotFound)?;
                DeflateDecoder::new(deflated).read_to_end(&mut bytes).map(|_| bytes)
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

/// The path of every packed file.
pub fn packed() -> impl Iterator<Item = &'static Path> {
    TABLE.iter().map(|(path, _)| Path::new(path))
}

fn deflated(path: &Path) -> Option<&'static [u8]> {
    let wanted = without_dots(path);
    let found = TABLE.binary_search_by(|(path, _)| Path::new(path).cmp(&wanted)).ok()?;
    Some(&PACKED[TABLE[found].1.clone()])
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

/// Tells, before long work, whether [`write()`] could write its result.
pub fn check_writable(path: &Path) -> Result<(), Problem> {
    let folder = std::path::absolute(path).map(|path| path.with_file_name(""));
    let trial = folder.and_then(tempfile::tempfile_in).err().map(|cause| cause.kind());
    let fault = trial.or(path.is_dir().then_some(io::ErrorKind::IsADirectory));
    fault.map_or(Ok(()), |cause| Err(Problem::unwritable(path, cause)))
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
