//! Collects warnings, so that one that is repeated does not bury the rest.

use std::collections::HashMap;
use std::path::Path;

use crate::problem::{Place, Problem};

/// Objects that are listed for one cause.
const MOST_ALIKE: usize = 10;

#[derive(Default)]
pub struct Warnings {
    list: Vec<Problem>,
    /// For each cause, the last in the list that has it, and how often it has come up.
    causes: HashMap<String, (usize, usize)>,
}

impl Warnings {
    pub fn add(&mut self, file: &Path, place: &Place, cause: String, remedy: impl ToString) {
        let (last, count) = self.causes.entry(cause.clone()).or_default();
        // A fault in a tile is mended once, in its tileset, however many cells show it.
        if *count > 0 && matches!(place, Place::Cell { .. }) {
            return;
        }
        *count += 1;
        if *count <= MOST_ALIKE {
            *last = self.list.len();
            self.list.push(Problem::warning(file, cause, remedy).at(place.clone()));
        }
    }

    pub fn into_list(mut self) -> Vec<Problem> {
        for (last, count) in self.causes.into_values().filter(|&(_, count)| count > MOST_ALIKE) {
            self.list[last].cause += &format!(" (and {} more like it)", count - MOST_ALIKE);
        }
        self.list
    }
}
