//! The bars that one part plays in one section.

use std::sync::Arc;

use super::{Fault, Note, Part};

const DYNAMICS: [(&str, f32); 6] =
    [("pp", 0.25), ("p", 0.38), ("mp", 0.53), ("mf", 0.7), ("f", 0.85), ("ff", 1.0)];
const UNMARKED_FORCE: f32 = 0.7;
const MOST_IN_A_CHORD: usize = 16;

#[derive(Clone)]
pub struct Staff {
    /// The line that it starts on.
    pub line: usize,
    pub bars: usize,
    /// Timed from the start of the section.
    pub notes: Vec<Note>,
    part: Arc<Part>,
    force: f32,
    /// How many of the last notes a `-` would hold on.
    sounding: usize,
}

impl Staff {
    pub fn new(part: Arc<Part>, line: usize) -> Self {
        Self { line, bars: 0, notes: Vec::new(), part, force: UNMARKED_FORCE, sounding: 0 }
    }

    /// Adds a bar, whose time is shared evenly among its steps.
    pub fn add_bar(&mut self, bar: &str, beats: usize, bar_seconds: f32) -> Result<(), Fault> {
        let steps = bar.split_whitespace().filter(|word| force(word).is_none()).count();
        if steps == 0 || !(steps.is_multiple_of(beats) || beats.is_multiple_of(steps)) {
            return Err(Fault::new(
                format!("the {steps} steps of \"{}\" do not fit {beats} beats", bar.trim()),
                "Give each beat the same number of steps, or each step the same number of beats",
            ));
        }
        let seconds = bar_seconds / steps as f32;
        let mut start = self.bars as f32 * bar_seconds;
        for word in bar.split_whitespace() {
            if let Some(force) = force(word) {
                self.force = force;
            } else {
                self.add_step(word, start, seconds)?;
                start += seconds;
            }
        }
        self.bars += 1;
        Ok(())
    }

    fn add_step(&mut self, step: &str, start: f32, seconds: f32) -> Result<(), Fault> {
        match step {
            "." => self.sounding = 0,
            "-" if self.sounding == 0 => {
                return Err(Fault::new("a \"-\" has no note to hold", "Write \".\" for a rest"));
            }
            "-" => {
                let held = self.notes.iter_mut().rev().take(self.sounding);
                held.for_each(|note| note.seconds += seconds);
            }
            chord => {
                self.sounding = chord.split('+').count();
                if self.sounding > MOST_IN_A_CHORD {
                    let cause = format!("a chord has over {MOST_IN_A_CHORD} notes");
                    return Err(Fault::new(cause, "Share it among parts"));
                }
                for note in chord.split('+') {
                    let (from, to) = note.split_once('>').unwrap_or((note, note));
                    let (pitch, goal) = pitch(from).zip(pitch(to)).ok_or_else(|| {
                        let remedy = "Write a letter, any # or b, and an octave from 0 to 8: f#4";
                        Fault::new(format!("\"{chord}\" is not a note"), remedy)
                    })?;
                    let (part, force, slide) = (self.part.clone(), self.force, goal - pitch);
                    self.notes.push(Note { part, start, seconds, pitch, slide, force });
                }
            }
        }
        Ok(())
    }
}

fn force(word: &str) -> Option<f32> {
    DYNAMICS.iter().find(|(mark, _)| *mark == word).map(|&(_, force)| force)
}

fn pitch(name: &str) -> Option<f32> {
    let (letter, accidental, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0.0, octave),
        [letter, b'#', octave] => (letter, 1.0, octave),
        [letter, b'b', octave] => (letter, -1.0, octave),
        _ => return None,
    };
    let above_c = b"c d ef g a b".iter().position(|&key| key == letter)?;
    let octave = char::from(octave).to_digit(9)?;
    Some(12.0 * (octave + 1) as f32 + above_c as f32 + accidental)
}
