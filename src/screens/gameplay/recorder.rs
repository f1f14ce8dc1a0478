//! Keeps a replay file up to date while it is played, so that even a killed game leaves one.

use std::path::PathBuf;
use std::sync::mpsc::{Sender, channel};
use std::thread::{self, JoinHandle};

use crate::input::Input;
use crate::problem::Problem;
use crate::replay::Replay;

const TICKS_BETWEEN_WRITES: u32 = 15;

pub struct Recorder {
    replay: Replay,
    unwritten_ticks: u32,
    /// Writing waits for the disk, so another thread does it.
    to_writer: Sender<Replay>,
    writer: JoinHandle<Result<(), Problem>>,
}

impl Recorder {
    /// Nothing is written until there is a tick, so a game that fails to start spoils no file.
    pub fn new(file: PathBuf, level: String) -> Result<Self, Problem> {
        let folder = std::path::absolute(&file).map(|file| file.with_file_name(""));
        let trial = folder.and_then(tempfile::tempfile_in);
        trial.map_err(|cause| Problem::unwritable(&file, cause.kind()))?;
        if file.is_dir() {
            return Err(Problem::unwritable(&file, std::io::ErrorKind::IsADirectory));
        }
        let (to_writer, replays) = channel::<Replay>();
        let writer = thread::spawn(move || {
            let newest = replays.iter().map(|replay| replays.try_iter().last().unwrap_or(replay));
            // Each write replaces the one before, so only the last needs to succeed.
            let mut outcome = Ok(());
            newest.for_each(|replay| outcome = replay.write(&file));
            outcome
        });
        Ok(Self {
            replay: Replay::default().of_level(level),
            unwritten_ticks: 0,
            to_writer,
            writer,
        })
    }

    pub fn record(&mut self, inputs: &[Input]) {
        self.replay.record(inputs);
        self.unwritten_ticks += 1;
        if self.unwritten_ticks == TICKS_BETWEEN_WRITES {
            self.write();
        }
    }

    pub fn start_again(&mut self) {
        self.replay.clear();
    }

    pub fn finish(mut self) -> Result<(), Problem> {
        self.write();
        drop(self.to_writer);
        self.writer.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    fn write(&mut self) {
        self.unwritten_ticks = 0;
        // The writer goes on until the sender is dropped.
        _ = self.to_writer.send(self.replay.clone());
    }
}
