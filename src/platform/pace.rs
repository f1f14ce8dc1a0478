//! Keeps a window that has no vertical sync from drawing as fast as it can.
//!
//! Nothing tells us whether sync is on, so the first frames find out. A short nap makes each frame
//! that much longer, unless the frame would have waited for the monitor anyway.

use std::time::Duration;

const TRIAL_FRAMES: usize = 15;
const TRIAL_NAP: Duration = Duration::from_millis(1);
const WITHOUT_SYNC: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// Sync can stop while a window is covered.
const WITH_SYNC: Duration = Duration::from_millis(2);

#[derive(Default)]
pub struct Pacer {
    /// The lengths of the first frames: half without a nap, then half with.
    trial: Vec<Duration>,
    /// The shortest that a frame may be, once the trial is over.
    period: Option<Duration>,
    /// When the next frame should start.
    due: Duration,
    last_call: Duration,
}

impl Pacer {
    /// How long to sleep before the next frame, when the window has been open for `now`.
    pub fn nap(&mut self, now: Duration) -> Duration {
        if let Some(period) = self.period {
            self.due = now.max(self.due + period);
            return self.due - now;
        }
        self.trial.push(now - std::mem::replace(&mut self.last_call, now));
        if self.trial.len() == 2 * TRIAL_FRAMES {
            let (awake, napping) = self.trial.split_at_mut(TRIAL_FRAMES);
            let synced = median(awake).abs_diff(median(napping)) < TRIAL_NAP / 5;
            self.period = Some(if synced { WITH_SYNC } else { WITHOUT_SYNC });
        }
        if self.trial.len() < TRIAL_FRAMES { Duration::ZERO } else { TRIAL_NAP }
    }
}

fn median(times: &mut [Duration]) -> Duration {
    *times.select_nth_unstable(times.len() / 2).1
}
