//! What went wrong, said so that a person can mend it: the file, the place, the cause, the remedy.

use std::fmt;
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

/// Where in its file a problem is.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Whole,
    Line(usize),
    Layer(String),
    Cell { layer: String, x: i32, y: i32 },
    Object(u32),
}

impl Place {
    /// The line of `text` that holds the byte at `offset`.
    pub fn of_byte(text: &[u8], offset: usize) -> Self {
        Self::Line(1 + text.iter().take(offset).filter(|&&byte| byte == b'\n').count())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub severity: Severity,
    pub file: PathBuf,
    pub place: Place,
    pub cause: String,
    pub remedy: String,
}

impl Problem {
    pub fn error(file: impl Into<PathBuf>, cause: impl ToString, remedy: impl ToString) -> Self {
        let (cause, remedy) = (cause.to_string(), remedy.to_string());
        Self { severity: Severity::Error, file: file.into(), place: Place::Whole, cause, remedy }
    }

    pub fn warning(file: impl Into<PathBuf>, cause: impl ToString, remedy: impl ToString) -> Self {
        Self { severity: Severity::Warning, ..Self::error(file, cause, remedy) }
    }

    pub fn unwritable(file: impl Into<PathBuf>, cause: impl fmt::Display) -> Self {
        let remedy = "Check that its folder exists, can be written to and has room";
        Self::error(file, format!("cannot be written: {cause}"), remedy)
    }

    pub fn at(self, place: Place) -> Self {
        Self { place, ..self }
    }
}

/// As it follows a file's name.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Place::Whole => Ok(()),
            Place::Line(line) => write!(f, ", line {line}"),
            Place::Layer(layer) => write!(f, ", layer \"{layer}\""),
            Place::Cell { layer, x, y } => write!(f, ", layer \"{layer}\", cell {x},{y}"),
            Place::Object(id) => write!(f, ", object {id}"),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { severity, file, place, cause, remedy } = self;
        write!(f, "{severity}: {}{place}: {cause}\n  {remedy}.", file.display())
    }
}

/// All the problems that stopped something, so that they can be mended at once.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Problems(pub Vec<Problem>);

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))
    }
}

/// The one of `known` that `typed` was most likely meant to be.
pub fn nearest<T: AsRef<str>>(typed: &str, known: impl IntoIterator<Item = T>) -> Option<T> {
    let typed = typed.to_lowercase();
    known.into_iter().min_by_key(|name| strsim::damerau_levenshtein(&typed, name.as_ref()))
}
