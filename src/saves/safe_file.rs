//! A file with a spare copy beside it. Neither is ever overwritten unless it could be read.

use std::io::ErrorKind;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use crate::files::Location;
use crate::problem::Problem;

/// Something that is kept in a file which says its version.
pub trait Document: Sized {
    /// `file` is only for messages.
    fn parse(text: &str, file: &Path) -> Result<Self, Unusable>;
    fn text(&self) -> String;
}

#[derive(Debug, PartialEq)]
pub enum Unusable {
    Damaged(Problem),
    Newer,
}

impl Unusable {
    pub fn newer(file: &Path) -> Problem {
        Problem::error(file, "is from a newer version of Fernfall", "Update the game to use it")
    }
}

enum Found<T> {
    Nothing,
    Sound(T),
    /// It was damaged, and now has another name.
    SetAside(Problem, PathBuf),
}

#[derive(Clone)]
pub struct SafeFile<T> {
    path: PathBuf,
    holds: PhantomData<T>,
}

pub struct Opened<T> {
    pub value: Option<T>,
    /// `None` if the file must be left as it is.
    pub file: Option<SafeFile<T>>,
    /// What the player should be told.
    pub news: Option<Problem>,
}

impl<T: Document> SafeFile<T> {
    /// Reads `path`, or else its last good copy.
    pub fn open(path: PathBuf) -> Opened<T> {
        let file = Self { path, holds: PhantomData };
        let spare = || match Self::inspect(&file.spare()) {
            Ok(Found::Sound(value)) => Some(value),
            _ => None,
        };
        let (value, news) = match Self::inspect(&file.path) {
            Ok(Found::Sound(value)) => (Some(value), None),
            Ok(Found::Nothing) => {
                let (value, remedy) = (spare(), "The last good copy is in use");
                let news =
                    value.as_ref().map(|_| Problem::warning(&file.path, "is missing", remedy));
                (value, news)
            }
            Ok(Found::SetAside(problem, aside)) => {
                let (value, aside) = (spare(), aside.file_name().unwrap_or_default().display());
                let instead = match value {
                    Some(_) => "the last good copy is in use",
                    None => "with no good copy, the game starts afresh",
                };
                let remedy =
                    format!("{}. The file is kept as {aside}, and {instead}", problem.remedy);
                (value, Some(Problem { remedy, ..problem }))
            }
            Err(problem) => return Opened { value: spare(), file: None, news: Some(problem) },
        };
        Opened { value, file: Some(file), news }
    }

    /// Writes the file and then its copy, so that one of them is whole at every moment.
    pub fn put(&self, value: &T) -> Result<(), Problem> {
        Self::replace(&self.path, value)?;
        Self::replace(&self.spare(), value)
    }

    fn spare(&self) -> PathBuf {
        marked(&self.path, "backup")
    }

    /// Looks first, since a person or another copy of the game may have changed the file.
    fn replace(file: &Path, value: &T) -> Result<(), Problem> {
        let text = value.text();
        match Self::inspect(file)? {
            Found::Sound(old) if old.text() == text => Ok(()),
            Found::Sound(_) | Found::Nothing => super::write(file, &text),
            Found::SetAside(problem, aside) => {
                super::write(file, &text)?;
                let aside = aside.file_name().unwrap_or_default().display();
                Err(Problem { remedy: format!("The file is kept as {aside}"), ..problem })
            }
        }
    }

    /// An error means that the file is still there, and is not ours to replace.
    fn inspect(file: &Path) -> Result<Found<T>, Problem> {
        let left = |problem: Problem| {
            let remedy =
                format!("{}. The file is left as it is, and changes are not saved", problem.remedy);
            Problem { remedy, ..problem }
        };
        let bytes = match std::fs::read(file) {
            Ok(bytes) => bytes,
            Err(cause)
                if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return Ok(Found::Nothing);
            }
            Err(cause) => {
                let cause = format!("cannot be read: {}", cause.kind());
                return Err(left(Problem::error(file, cause, "Check that you may open it")));
            }
        };
        let text = Location::disk(file).decode(&bytes).map_err(Unusable::Damaged);
        match text.and_then(|text| T::parse(text, file)) {
            Ok(value) => Ok(Found::Sound(value)),
            Err(Unusable::Newer) => Err(left(Unusable::newer(file))),
            Err(Unusable::Damaged(problem)) => {
                let mut names = (1..).map(|count| marked(file, &format!("damaged-{count}")));
                let aside = names.find(|name| !name.exists()).unwrap_or_default();
                match std::fs::rename(file, &aside) {
                    Ok(()) => Ok(Found::SetAside(problem, aside)),
                    Err(_) => Err(left(problem)),
                }
            }
        }
    }
}

/// `save.json` becomes `save.MARK.json`.
fn marked(file: &Path, mark: &str) -> PathBuf {
    file.with_extension(mark).with_added_extension(file.extension().unwrap_or_default())
}
