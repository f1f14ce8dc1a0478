//! Solves a platformer's level with ever finer hands, so that the route is as kind as can be.

use std::ops::ControlFlow;

use super::compass::Compass;
use super::{Aim, Approach, Goal, Hands, Search, Solution, Spot, Survey};
use crate::camera::Rect;
use crate::level::Kind;
use crate::platformer::{Course, State};

pub fn climb(
    course: &Course,
    aim: Aim,
    mut watch: impl FnMut(Approach) -> ControlFlow<()>,
) -> Option<Solution> {
    let ladder: &[Hands] = match aim {
        Aim::Exit => &[Hands::CAREFUL, Hands::BOLD, Hands::QUICK, Hands::PERFECT],
        Aim::ExitFairly => &[Hands::CAREFUL, Hands::CAREFUL.thorough()],
        Aim::Everything => &[Hands::BOLD, Hands::BOLD.thorough(), Hands::QUICK, Hands::PERFECT],
    };
    let exits = course.things().filter(|(_, kind)| **kind == Kind::Exit);
    let exits: Vec<Rect> = exits.map(|(id, _)| course.home(id)).collect();
    let compass = Compass::new(course);
    let approach = |state: &State| {
        let feet = state.players[0].body.feet;
        let distances = exits.iter().map(|exit| exit.nearest(feet).distance(feet));
        Approach {
            feet,
            tick: state.tick,
            missing: if aim == Aim::Everything { course.haul(&state.changes).missing() } else { 0 },
            distance: distances.fold(f32::INFINITY, f32::min),
            ticks_to_go: compass.ticks_to_exit(state),
        }
    };
    for &hands in ladder {
        let mut on_state = |state: &State| watch(approach(state));
        let survey = match aim {
            Aim::Everything => Some(Survey::of(course, hands, &mut on_state)?),
            _ => None,
        };
        let goal = Finish { course, compass: &compass, survey: survey.as_ref() };
        let found = Search { course, hands }.run(State::new(course, 1), &goal, on_state);
        if let Some(replay) = found.continue_value()? {
            return Some(Solution { replay, hands: Some(hands) });
        }
    }
    None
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
