//! A score being played: an iterator of frames, made a block at a time.

use std::sync::Arc;

use fastrand::Rng;

use super::room::{self, Room};
use super::score::{Note, Score};
use super::voice::Voice;
use super::{BLOCK, BLOCK_SECONDS, Frame};

/// A note is left out if this many are sounding, so that playing never allocates or falls behind.
const MOST_VOICES: usize = 96;
/// About one step of a 16-bit sample.
const SILENCE: f32 = 4e-5;
/// How fast the high-pass filter follows an offset: its corner is at 15 Hz.
const OFFSET_RATE: f32 = 0.002;

pub struct Performance {
    score: Arc<Score>,
    passes_left: usize,
    semitones: f32,
    rng: Rng,
    /// Blocks since the top of the score.
    clock: usize,
    next_note: usize,
    voices: Vec<Voice>,
    room: Room,
    offset: Frame,
    silent_frames: usize,
    block: [Frame; BLOCK],
    next_frame: usize,
}

impl Performance {
    /// Plays `score` once, and ends when its last echo has died.
    pub fn of(score: Arc<Score>) -> Self {
        Self {
            room: Room::new(score.room_seconds),
            score,
            passes_left: 1,
            semitones: 0.0,
            rng: Rng::with_seed(0),
            clock: 0,
            next_note: 0,
            voices: Vec::with_capacity(MOST_VOICES),
            offset: Frame::ZERO,
            silent_frames: 0,
            block: [Frame::ZERO; BLOCK],
            next_frame: BLOCK,
        }
    }

    /// Notes and echoes ring on from one pass into the next, so there is no seam.
    pub fn times(self, passes: usize) -> Self {
        Self { passes_left: passes, ..self }
    }

    /// The same score in another key, and with other noise.
    pub(super) fn varied(self, semitones: f32, rng: Rng) -> Self {
        Self { semitones, rng, ..self }
    }

    pub fn is_over(&self) -> bool {
        self.passes_left == 0 && self.voices.is_empty() && self.silent_frames > room::MEMORY
    }

    fn start_notes(&mut self) {
        let blocks = |seconds: f32| (seconds / BLOCK_SECONDS).round() as usize;
        while let Some(note) = self.score.notes.get(self.next_note)
            && blocks(note.start) <= self.clock
        {
            self.next_note += 1;
            if self.voices.len() < MOST_VOICES {
                let note = Note { pitch: note.pitch + self.semitones, ..note.clone() };
                self.voices.push(Voice::new(note, &mut self.rng));
            }
        }
        self.clock += 1;
        if self.clock >= blocks(self.score.seconds) {
            (self.clock, self.next_note) = (0, 0);
            self.passes_left -= 1;
        }
    }

    fn make_block(&mut self) {
        if self.passes_left > 0 {
            self.start_notes();
        }
        let mut sent = [0.0; BLOCK];
        self.block.fill(Frame::ZERO);
        self.voices.retain_mut(|voice| voice.play(&mut self.block, &mut sent));
        for (frame, sent) in self.block.iter_mut().zip(sent) {
            *frame = (*frame + self.room.echo(sent)) * self.score.gain - self.offset;
            self.offset += *frame * OFFSET_RATE;
            let silent = frame.length_squared() < SILENCE * SILENCE;
            self.silent_frames = if silent { self.silent_frames + 1 } else { 0 };
        }
    }
}

impl Iterator for Performance {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        if self.next_frame == BLOCK {
            if self.is_over() {
                return None;
            }
            self.make_block();
            self.next_frame = 0;
        }
        self.next_frame += 1;
        Some(self.block[self.next_frame - 1])
    }
}
