//! Scores: the text that `docs/sound.md` describes, read into a list of timed notes.

mod reader;
mod staff;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::Arc;

use super::Instruments;
use super::instrument::Instrument;
use crate::files::Location;
use crate::problem::{Place, Problem};

#[derive(Debug, PartialEq)]
pub struct Score {
    /// In order of their starts.
    pub(super) notes: Vec<Note>,
    /// The length of one pass, without the echoes after it.
    pub seconds: f32,
    pub(super) gain: f32,
    pub(super) room_seconds: f32,
    /// How far each playing of an effect may stray from its written pitch.
    pub(super) vary_semitones: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub part: Arc<Part>,
    pub start: f32,
    pub seconds: f32,
    /// In semitones, with middle C at 60.
    pub pitch: f32,
    /// Semitones that the pitch moves by over the note's length.
    pub slide: f32,
    /// How hard it is played, up to 1.
    pub force: f32,
}

/// An instrument, and its place in the mix.
#[derive(Debug, PartialEq)]
pub struct Part {
    pub instrument: Instrument,
    pub gain: f32,
    pub pan: f32,
    pub reverb: f32,
}

impl Score {
    pub fn load(file: &Location, instruments: &Instruments) -> Result<Self, Problem> {
        Self::parse(&file.read_text()?, &file.path, instruments)
    }

    pub fn parse(text: &str, file: &Path, instruments: &Instruments) -> Result<Self, Problem> {
        reader::read(&text.to_lowercase().replace("\r\n", "\n").replace('\r', "\n"), instruments)
            .map_err(|Fault { place, cause, remedy }| Problem::error(file, cause, remedy).at(place))
    }
}

/// A problem whose file is not yet known.
struct Fault {
    place: Place,
    cause: String,
    remedy: String,
}

impl Fault {
    fn new(cause: impl ToString, remedy: impl ToString) -> Self {
        Self { place: Place::Whole, cause: cause.to_string(), remedy: remedy.to_string() }
    }

    fn unknown<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let remedy = match known.into_iter().collect::<Vec<_>>().join(", ") {
            none if none.is_empty() => format!("Write the {kind} above this line"),
            known => format!("Use one of: {known}"),
        };
        Self::new(format!("there is no {kind} \"{name}\""), remedy)
    }

    /// Places the fault, unless it has a place already.
    fn on_line(self, line: usize) -> Self {
        if self.place == Place::Whole { Self { place: Place::Line(line), ..self } } else { self }
    }
}
