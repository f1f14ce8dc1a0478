//! Does the writing on a thread of its own, so that no frame waits for the disk.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use crate::problem::Problem;

type Job = Box<dyn FnOnce() -> Result<(), Problem> + Send>;

pub struct Writer {
    jobs: Sender<Job>,
    failures: Receiver<Problem>,
    thread: JoinHandle<()>,
}

impl Default for Writer {
    fn default() -> Self {
        let ((jobs, waiting), (failed, failures)) = (channel::<Job>(), channel());
        let thread = thread::spawn(move || {
            waiting
                .iter()
                .filter_map(|job| job().err())
                .for_each(|problem| _ = failed.send(problem));
        });
        Self { jobs, failures, thread }
    }
}

impl Writer {
    /// Jobs are done in the order that they were asked for.
    pub fn ask(&self, job: impl FnOnce() -> Result<(), Problem> + Send + 'static) {
        // The thread goes on until the sender is dropped.
        _ = self.jobs.send(Box::new(job));
    }

    /// What has gone wrong since the last call.
    pub fn failures(&self) -> Vec<Problem> {
        self.failures.try_iter().collect()
    }

    /// Waits for every job, and gives the failures that no one has seen yet.
    pub fn finish(self) -> Vec<Problem> {
        drop(self.jobs);
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        self.failures.try_iter().collect()
    }
}
