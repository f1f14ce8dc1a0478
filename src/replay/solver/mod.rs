//! Finds a way through a level by playing it: a search over the rules' real `step`.

mod compass;
mod moves;
mod search;
mod survey;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use glam::Vec2;

pub use compass::ticks_between;
pub use moves::{Hands, Spot};
pub use search::{Goal, Route, Search};
pub use survey::Survey;

use crate::camera::Rect;
use crate::level::Kind;
use crate::platformer::{Course, State};
use compass::Compass;

/// Keeps a search to about a gibibyte, however long it is given.
pub const MOST_STATES: u64 = 4_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The exit, by the kindest route that is found.
    Exit,
    /// The exit, only by a route that leaves room for a person's timing.
    ExitFairly,
    /// The exit, with every seed and firefly.
    Everything,
}

/// How far the search has got.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub states: u64,
    pub best: Option<Approach>,
}

/// The state that came nearest to the goal.
#[derive(Clone, Copy, Debug)]
pub struct Approach {
    pub feet: Vec2,
    pub tick: u32,
    /// Collectibles still wanted.
    pub missing: usize,
    /// Pixels from an exit, in a straight line.
    pub distance: f32,
    ticks_to_go: u32,
}

/// A route, and the hands that found it. `watch` hears of progress, and can call the search off.
///
/// The search treats states that are alike as one, so finding nothing proves nothing.
pub fn solve(
    course: &Course,
    aim: Aim,
    mut watch: impl FnMut(&Progress) -> ControlFlow<()>,
) -> Option<(Route, Hands)> {
    let ladder: &[Hands] = match aim {
        Aim::Exit => &[Hands::CAREFUL, Hands::BOLD, Hands::QUICK, Hands::PERFECT],
        Aim::ExitFairly => &[Hands::CAREFUL, Hands::CAREFUL.thorough()],
        Aim::Everything => &[Hands::BOLD, Hands::BOLD.thorough(), Hands::QUICK, Hands::PERFECT],
    };
    let exits: Vec<_> = course
        .things()
        .filter(|(_, kind)| **kind == Kind::Exit)
        .map(|(id, _)| course.home(id))
        .collect();
    let compass = Compass::new(course);
    let mut progress = Progress::default();
    let mut called_off = false;
    for &hands in ladder {
        let mut on_state = |state: &State| {
            progress.states += 1;
            let approach = approach(course, &exits, &compass, state, aim);
            let key =
                |approach: &Approach| (approach.missing, approach.ticks_to_go, approach.distance);
            if progress.best.is_none_or(|best| key(&approach) < key(&best)) {
                progress.best = Some(approach);
            }
            called_off |= watch(&progress).is_break();
            if called_off { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let survey = match aim {
            Aim::Everything => Some(Survey::of(course, hands, &mut on_state)?),
            _ => None,
        };
        let goal = Finish { course, compass: &compass, survey: survey.as_ref() };
        if let Some(route) =
            (Search { course, hands }).run(State::new(course, 1), &goal, &mut on_state)
        {
            return Some((route, hands));
        }
        if called_off {
            break;
        }
    }
    None
}

fn approach(
    course: &Course,
    exits: &[Rect],
    compass: &Compass,
    state: &State,
    aim: Aim,
) -> Approach {
    let feet = state.players[0].body.feet;
    let distance =
        exits.iter().map(|exit| exit.nearest(feet).distance(feet)).fold(f32::INFINITY, f32::min);
    let missing = if aim == Aim::Everything { course.haul(&state.changes).missing() } else { 0 };
    Approach {
        feet,
        tick: state.tick,
        missing,
        distance,
        ticks_to_go: compass.ticks_to_exit(state),
    }
}

struct Finish<'a> {
    course: &'a Course,
    compass: &'a Compass,
    /// Present when every collectible is wanted.
    survey: Option<&'a Survey>,
}

impl Goal for Finish<'_> {
    fn is_reached(&self, state: &State) -> bool {
        state.finished.is_some()
            && (self.survey.is_none() || self.course.haul(&state.changes).missing() == 0)
    }

    fn estimate(&self, state: &State, spot: Spot) -> Option<u32> {
        match self.survey {
            Some(survey) => survey.ticks_to_collect_all(state, spot),
            None => Some(self.compass.ticks_to_exit(state)),
        }
    }

    fn stage(&self, state: &State) -> u64 {
        self.survey.map_or(0, |survey| survey.fingerprint(state))
    }
}
