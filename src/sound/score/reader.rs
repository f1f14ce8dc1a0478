//! Reads a score line by line: its settings, then its parts, then its sections.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::mem;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;

use super::staff::Staff;
use super::{Fault, Note, Part, Score};
use crate::sound::{Instruments, amplitude};

const KEYWORDS: [&str; 7] = ["tempo", "beats", "level", "room", "vary", "part", "section"];
const DECIBELS: RangeInclusive<f32> = -60.0..=24.0;
const MOST_PARTS: usize = 32;
const MOST_NOTES: usize = 100_000;
const MOST_SECONDS: f32 = 600.0;

/// Staves, by the name of their part.
type Section<'a> = BTreeMap<&'a str, Staff>;

struct Reader<'a> {
    instruments: &'a Instruments,
    score: Score,
    tempo: f32,
    beats: usize,
    parts: BTreeMap<&'a str, Arc<Part>>,
    finished: BTreeMap<&'a str, Section<'a>>,
    /// The section being read: its name, the staves written in it, and those of the one it is like.
    name: &'a str,
    written: Section<'a>,
    model: Section<'a>,
}

pub fn read(text: &str, instruments: &Instruments) -> Result<Score, Fault> {
    let score = Score {
        notes: Vec::new(),
        seconds: 0.0,
        gain: 1.0,
        room_seconds: 1.0,
        vary_semitones: 0.0,
    };
    let mut reader = Reader {
        instruments,
        score,
        tempo: 120.0,
        beats: 4,
        parts: BTreeMap::new(),
        finished: BTreeMap::new(),
        name: "",
        written: Section::new(),
        model: Section::new(),
    };
    for (number, line) in (1..).zip(text.lines()) {
        reader.line(without_comment(line), number).map_err(|fault| fault.on_line(number))?;
    }
    reader.finish_section()?;
    let mut score = reader.score;
    if score.notes.is_empty() {
        return Err(Fault::new("has no notes", "Write some bars, such as: lead | d4 e4 f#4 - |"));
    }
    score.notes.sort_by(|a, b| a.start.total_cmp(&b.start));
    Ok(score)
}

impl<'a> Reader<'a> {
    fn line(&mut self, line: &'a str, number: usize) -> Result<(), Fault> {
        if let Some((part, bars)) = line.split_once('|') {
            return self.bars(part.trim(), bars, number);
        }
        let miswritten =
            |example| Fault::new("this line is incomplete or has extra words", example);
        match *line.split_whitespace().collect::<Vec<_>>() {
            [] => Ok(()),
            ["part", name, instrument, ref options @ ..] => self.part(name, instrument, options),
            ["part", ..] => Err(miswritten("Write it like this: part lead flute level -3")),
            ["section", name] => self.section(name, None),
            ["section", name, "like", model] => self.section(name, Some(model)),
            ["section", ..] => Err(miswritten("Write \"section b\" or \"section b like a\"")),
            [part, ..] if self.parts.contains_key(part) && !KEYWORDS.contains(&part) => {
                Err(Fault::new("these notes are not in bars", "Put a | before and after each bar"))
            }
            [name, ref value @ ..] => self.setting(name, &value.join(" ")),
        }
    }

    fn setting(&mut self, name: &str, value: &str) -> Result<(), Fault> {
        match name {
            "tempo" => self.tempo = number(name, value, 20.0..=2400.0)?,
            "beats" => self.beats = number(name, value, 1..=32)?,
            "level" => self.score.gain = amplitude(number(name, value, DECIBELS)?),
            "room" => self.score.room_seconds = number(name, value, 0.1..=10.0)?,
            "vary" => self.score.vary_semitones = number(name, value, 0.0..=12.0)?,
            _ => return Err(Fault::unknown("keyword", name, KEYWORDS)),
        }
        if self.written.is_empty() && self.score.seconds == 0.0 {
            return Ok(());
        }
        Err(Fault::new(format!("{name} is set for the whole score"), "Move it above the first bar"))
    }

    fn part(&mut self, name: &'a str, instrument: &str, options: &[&str]) -> Result<(), Fault> {
        let known = &self.instruments.0;
        let instrument = known.get(instrument).cloned().ok_or_else(|| {
            Fault::unknown("instrument", instrument, known.keys().map(String::as_str))
        })?;
        let mut part = Part { instrument, gain: 1.0, pan: 0.0, reverb: 0.3 };
        for pair in options.chunks(2) {
            let (option, value) = (pair[0], pair.get(1).unwrap_or(&""));
            match option {
                "level" => part.gain = amplitude(number(option, value, DECIBELS)?),
                "pan" => part.pan = number(option, value, -1.0..=1.0)?,
                "reverb" => part.reverb = number(option, value, 0.0..=1.0)?,
                _ => return Err(Fault::unknown("option", option, ["level", "pan", "reverb"])),
            }
        }
        if self.parts.insert(name, Arc::new(part)).is_some() {
            return Err(Fault::new(format!("there is a part \"{name}\" already"), "Rename one"));
        }
        if self.parts.len() > MOST_PARTS {
            return Err(Fault::new(format!("there are over {MOST_PARTS} parts"), "Merge some"));
        }
        Ok(())
    }

    fn section(&mut self, name: &'a str, model: Option<&str>) -> Result<(), Fault> {
        self.finish_section()?;
        if self.finished.contains_key(name) {
            let remedy = format!("To play it again, write \"section {name}-again like {name}\"");
            return Err(Fault::new(format!("there is a section \"{name}\" already"), remedy));
        }
        if let Some(model) = model {
            let unknown = || Fault::unknown("section", model, self.finished.keys().copied());
            self.model = self.finished.get(model).ok_or_else(unknown)?.clone();
        }
        self.name = name;
        Ok(())
    }

    fn bars(&mut self, name: &'a str, bars: &str, line: usize) -> Result<(), Fault> {
        let bar_seconds = self.bar_seconds();
        let unknown = || Fault::unknown("part", name, self.parts.keys().copied());
        let part = self.parts.get(name).ok_or_else(unknown)?;
        for bar in bars.split('|').filter(|bar| !bar.trim().is_empty()) {
            let staff = self.written.entry(name).or_insert_with(|| Staff::new(part.clone(), line));
            staff.add_bar(bar, self.beats, bar_seconds)?;
            within_limits(staff.notes.len(), staff.bars as f32 * bar_seconds)?;
        }
        Ok(())
    }

    /// Adds the section's notes to the score. A short staff repeats until the longest is done.
    fn finish_section(&mut self) -> Result<(), Fault> {
        let mut section = mem::take(&mut self.model);
        section.append(&mut self.written);
        let Some(bars) = section.values().map(|staff| staff.bars).max() else { return Ok(()) };
        let (bar_seconds, score) = (self.bar_seconds(), &mut self.score);
        let end = score.seconds + bars as f32 * bar_seconds;
        for (part, staff) in &section {
            if !bars.is_multiple_of(staff.bars) {
                let cause = format!("{part} has {} bars in a section of {bars}", staff.bars);
                let remedy = "Write them all, or a number that repeats to fill the section";
                return Err(Fault::new(cause, remedy).on_line(staff.line));
            }
            within_limits(score.notes.len() + staff.notes.len() * (bars / staff.bars), end)?;
            for bar in (0..bars).step_by(staff.bars) {
                let start = score.seconds + bar as f32 * bar_seconds;
                let timed = |note: &Note| Note { start: start + note.start, ..note.clone() };
                score.notes.extend(staff.notes.iter().map(timed));
            }
        }
        score.seconds = end;
        self.finished.insert(self.name, section);
        Ok(())
    }

    fn bar_seconds(&self) -> f32 {
        self.beats as f32 * 60.0 / self.tempo
    }
}

/// A `#` that starts a word starts a comment. Any other is a sharp.
fn without_comment(line: &str) -> &str {
    let mut before = line.match_indices('#').map(|(at, _)| &line[..at]);
    before.find(|before| !before.ends_with(char::is_alphabetic)).unwrap_or(line)
}

fn number<T>(name: &str, text: &str, range: RangeInclusive<T>) -> Result<T, Fault>
where
    T: FromStr + PartialOrd + Display,
{
    text.parse().ok().filter(|value| range.contains(value)).ok_or_else(|| {
        let remedy = format!("Give a number from {} to {}", range.start(), range.end());
        Fault::new(format!("{name} cannot be \"{text}\""), remedy)
    })
}

fn within_limits(notes: usize, seconds: f32) -> Result<(), Fault> {
    if notes <= MOST_NOTES && seconds <= MOST_SECONDS {
        return Ok(());
    }
    let cause = format!("the score has over {MOST_NOTES} notes or {MOST_SECONDS} seconds");
    Err(Fault::new(cause, "Shorten it"))
}
