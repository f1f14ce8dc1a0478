//! Counts of what there is to collect, and of what has been.

use crate::level::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Haul {
    pub seeds: Tally,
    pub fireflies: Tally,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub found: usize,
    pub of: usize,
}

impl Haul {
    pub fn missing(self) -> usize {
        self.seeds.of - self.seeds.found + self.fireflies.of - self.fireflies.found
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Collectibles {
    seeds: u32,
    fireflies: u32,
}

impl Collectibles {
    /// Adds one, if `kind` is something to collect.
    pub fn count(&mut self, kind: &Kind) {
        self.seeds += u32::from(*kind == Kind::Seed);
        self.fireflies += u32::from(*kind == Kind::Firefly);
    }

    pub fn out_of(self, all: Self) -> Haul {
        let tally = |found: u32, of: u32| Tally { found: found as usize, of: of as usize };
        Haul {
            seeds: tally(self.seeds, all.seeds),
            fireflies: tally(self.fireflies, all.fireflies),
        }
    }
}
