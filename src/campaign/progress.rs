//! What a save holds, and its text.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::bookmark::object;
use super::{Bookmark, CAMPAIGN, Stop};
use crate::level::Kind;
use crate::platformer::{Haul, Tally};
use crate::play::Play;
use crate::problem::{Place, Problem};
use crate::saves::{Document, Unusable};

const VERSION: u32 = 1;
const MOST_RECENT: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    version: u32,
    /// The level that was played last.
    pub last: Option<String>,
    /// By name.
    levels: BTreeMap<String, Record>,
    /// The dungeons whose relics have been found.
    pub relics: BTreeSet<String>,
    /// The player's own levels, the latest first.
    recent: Vec<PathBuf>,
}

/// All that has been done in one level, over every visit.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    seeds: Finds,
    fireflies: Finds,
    /// In ticks.
    pub best: BTreeMap<Category, u32>,
    pub bookmark: Option<Bookmark>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Finds {
    /// Ids in Tiled.
    found: BTreeSet<u32>,
    /// Small, so that no sum of them can overflow, whatever a file says.
    of: u16,
}

/// Times are compared only within one of these.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Category {
    #[default]
    Solo,
    Coop,
    Assisted,
    AssistedCoop,
}

impl Category {
    /// What a run in this category becomes, if it now has `company` or `help`.
    pub fn with(self, company: bool, help: bool) -> Self {
        use Category::*;
        let company = company || matches!(self, Coop | AssistedCoop);
        match (company, help || matches!(self, Assisted | AssistedCoop)) {
            (false, false) => Solo,
            (true, false) => Coop,
            (false, true) => Assisted,
            (true, true) => AssistedCoop,
        }
    }
}

impl Record {
    pub fn is_finished(&self) -> bool {
        !self.best.is_empty()
    }

    pub fn haul(&self) -> Haul {
        let tally = |Finds { found, of }: &Finds| {
            let of = usize::from(*of);
            Tally { found: found.len().min(of), of }
        };
        Haul { seeds: tally(&self.seeds), fireflies: tally(&self.fireflies) }
    }

    /// Adds what has been collected in `play`, and forgets what its level no longer has.
    pub(super) fn gather(&mut self, Play { course, state, .. }: &Play) {
        for (finds, wanted) in [(&mut self.seeds, Kind::Seed), (&mut self.fireflies, Kind::Firefly)]
        {
            let all = course.things().filter(|(_, kind)| **kind == wanted);
            let all: Vec<_> = all.filter_map(|(id, _)| Some((id, object(course, id)?))).collect();
            let had = all
                .iter()
                .filter(|(id, object)| state.changes.is_gone(*id) || finds.found.contains(object));
            *finds =
                Finds { found: had.map(|&(_, object)| object).collect(), of: all.len() as u16 };
        }
    }
}

impl Default for Progress {
    fn default() -> Self {
        let (last, levels, relics, recent) = Default::default();
        Self { version: VERSION, last, levels, relics, recent }
    }
}

impl Progress {
    pub fn record(&self, stop: &Stop) -> Option<&Record> {
        self.levels.get(&stop.level)
    }

    pub(super) fn record_mut(&mut self, stop: &Stop) -> &mut Record {
        self.levels.entry(stop.level.clone()).or_default()
    }

    pub fn bookmark(&self, stop: &Stop) -> Option<&Bookmark> {
        self.record(stop)?.bookmark.as_ref()
    }

    pub fn is_begun(&self) -> bool {
        !self.levels.is_empty()
    }

    /// The number of the furthest stop that may be played. All before it may be too.
    pub fn frontier(&self) -> usize {
        let is_finished = |stop| self.record(stop).is_some_and(Record::is_finished);
        let after = CAMPAIGN.stops.iter().rposition(is_finished).map_or(0, |last| last + 1);
        after.min(CAMPAIGN.stops.len() - 1)
    }

    /// The number of the stop to go on from: the one left half-way, or else the furthest.
    pub fn current(&self) -> usize {
        let is_left =
            |stop: &Stop| self.last.as_ref() == Some(&stop.level) && self.bookmark(stop).is_some();
        CAMPAIGN.stops.iter().position(is_left).unwrap_or_else(|| self.frontier())
    }

    /// Over all the levels that have been visited.
    pub fn haul(&self) -> Haul {
        let hauls = || CAMPAIGN.stops.iter().filter_map(|stop| self.record(stop)).map(Record::haul);
        let sum = |part: fn(Haul) -> Tally| Tally {
            found: hauls().map(|haul| part(haul).found).sum(),
            of: hauls().map(|haul| part(haul).of).sum(),
        };
        Haul { seeds: sum(|haul| haul.seeds), fireflies: sum(|haul| haul.fireflies) }
    }

    pub fn has_relic(&self, stop: &Stop) -> bool {
        stop.dungeon.as_ref().is_some_and(|dungeon| self.relics.contains(&dungeon.level))
    }

    pub fn relics_found(&self) -> Tally {
        let with_dungeon = || CAMPAIGN.stops.iter().filter(|stop| stop.dungeon.is_some());
        let found = with_dungeon().filter(|stop| self.has_relic(stop)).count();
        Tally { found, of: with_dungeon().count() }
    }

    pub fn recent(&self) -> &[PathBuf] {
        &self.recent
    }

    pub fn note_opened(&mut self, level: &Path) {
        // JSON holds only Unicode.
        if level.to_str().is_some() {
            self.recent.retain(|recent| recent != level);
            self.recent.insert(0, level.into());
            self.recent.truncate(MOST_RECENT);
        }
    }

    /// Forgets the campaign, but not the player's own levels.
    pub fn start_over(&mut self) {
        *self = Self { recent: std::mem::take(&mut self.recent), ..Self::default() };
    }
}

impl Document for Progress {
    fn parse(text: &str, file: &Path) -> Result<Self, Unusable> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let damaged = |cause: serde_json::Error| {
            let (line, cause) = (cause.line().max(1), cause.to_string());
            let cause =
                format!("is damaged: {}", cause.split(" at line ").next().unwrap_or(&cause));
            let problem = Problem::error(file, cause, "It may have been cut short or edited");
            Unusable::Damaged(problem.at(Place::Line(line)))
        };
        if serde_json::from_str::<Header>(text).map_err(damaged)?.version > VERSION {
            return Err(Unusable::Newer);
        }
        serde_json::from_str(text).map_err(damaged)
    }

    fn text(&self) -> String {
        serde_json::to_string_pretty(self).expect("paths are Unicode")
    }
}
