//! Keeps a replay file up to date while it is played, so that even a killed game leaves one.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::files;
use crate::input::Input;
use crate::problem::Problem;
use crate::replay::Replay;

const SHORTEST_REST: Duration = Duration::from_millis(250);
/// A long replay is written less often, so that it never takes more than a twentieth of a core.
const REST_FOR_WORK: u32 = 19;

/// Writing waits for the disk, so another thread holds the replay and writes it.
pub struct Recorder {
    entries: Sender<Entry>,
    writer: JoinHandle<Result<(), Problem>>,
}

enum Entry {
    Tick(Vec<Input>),
    StartAgain,
    End,
}

impl Recorder {
    /// Nothing is written until there is a tick, so a game that fails to start spoils no file.
    pub fn new(file: PathBuf, level: String) -> Result<Self, Problem> {
        files::check_writable(&file)?;
        let (entries, heard) = channel();
        let writer = thread::spawn(move || keep(&file, Replay::default().of_level(level), heard));
        Ok(Self { entries, writer })
    }

    pub fn record(&self, inputs: &[Input]) {
        self.send(Entry::Tick(inputs.into()));
    }

    pub fn start_again(&self) {
        self.send(Entry::StartAgain);
    }

    pub fn finish(self) -> Result<(), Problem> {
        self.send(Entry::End);
        self.writer.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    fn send(&self, entry: Entry) {
        // The writer listens until the end.
        _ = self.entries.send(entry);
    }
}

fn keep(file: &Path, mut replay: Replay, entries: Receiver<Entry>) -> Result<(), Problem> {
    let mut due = Instant::now() + SHORTEST_REST;
    for entry in entries {
        match entry {
            Entry::Tick(inputs) => replay.record(&inputs),
            Entry::StartAgain => replay.clear(),
            Entry::End => return replay.write(file),
        }
        let start = Instant::now();
        if start >= due {
            // Each write replaces the one before, so only the last needs to succeed.
            _ = replay.write(file);
            due = Instant::now() + SHORTEST_REST.max(start.elapsed() * REST_FOR_WORK);
        }
    }
    Ok(())
}
