//! One attempt at a level of the campaign, and what it adds to the save.

use super::bookmark::object;
use super::{Bookmark, CAMPAIGN, Category, Progress, Stop};
use crate::play::Play;

#[derive(Clone, Debug)]
pub struct Run {
    /// Into the campaign's stops.
    pub number: usize,
    pub category: Category,
    /// Where it was taken up again, if not at the start.
    resumed: Option<Bookmark>,
    /// Once it is over: whether it beat a time that was there before.
    pub broke_record: bool,
}

impl Run {
    /// Starts on a fresh `play`, and takes that to the bookmark if there is one.
    pub fn new(number: usize, from: Option<Bookmark>, play: &mut Play) -> Self {
        from.iter().for_each(|bookmark| bookmark.restore(play));
        let category = from.as_ref().map_or(Category::Solo, |bookmark| bookmark.category);
        Self { number, category, resumed: from, broke_record: false }
    }

    pub fn stop(&self) -> &'static Stop {
        &CAMPAIGN.stops[self.number]
    }

    pub fn is_resumed(&self) -> bool {
        self.resumed.is_some()
    }

    pub fn ticks(&self, play: &Play) -> u32 {
        play.state.time().saturating_add(self.resumed.as_ref().map_or(0, |from| from.ticks))
    }

    pub fn deaths(&self, play: &Play) -> u32 {
        play.state.deaths().saturating_add(self.resumed.as_ref().map_or(0, |from| from.deaths))
    }

    /// Writes how things stand into `progress`. True if the run has just set a best time.
    pub fn note(&mut self, play: &Play, progress: &mut Progress) -> bool {
        progress.last = Some(self.stop().level.clone());
        let (record, ticks) = (progress.record_mut(self.stop()), self.ticks(play));
        record.gather(play);
        if play.state.finished.is_none() {
            // Until a checkpoint is reached, an earlier visit's is still worth keeping.
            record.bookmark = self.bookmark(play).or(record.bookmark.take());
            return false;
        }
        record.bookmark = None;
        let before = record.best.get(&self.category).copied();
        let is_best = before.is_none_or(|best| ticks < best);
        if is_best {
            record.best.insert(self.category, ticks);
            self.broke_record = before.is_some();
        }
        is_best
    }

    fn bookmark(&self, play: &Play) -> Option<Bookmark> {
        let (course, changes) = (&play.course, &play.state.changes);
        Some(Bookmark {
            checkpoint: object(course, changes.checkpoint?)?,
            gone: changes.gone().filter_map(|id| object(course, id)).collect(),
            ticks: self.ticks(play),
            deaths: self.deaths(play),
            category: self.category,
        })
    }
}
