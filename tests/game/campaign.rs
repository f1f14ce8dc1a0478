//! The shipped levels can be finished, and are fair.

use std::sync::Arc;

use fernfall::campaign::CAMPAIGN;
use fernfall::files::Location;
use fernfall::input::TICK;
use fernfall::level::{self, Level};
use fernfall::platformer::{Course, State};
use fernfall::replay::{Replay, audit};

fn levels() -> impl Iterator<Item = &'static str> {
    CAMPAIGN.stops.iter().map(|stop| stop.level.as_str())
}

fn open(level: &str, route: &str) -> (Arc<Level>, Replay) {
    let file = Location::packed(format!("tests/replays/{level}{route}.replay"));
    let (replay, map) = Replay::open(&file, None).unwrap();
    assert_eq!(replay.level.as_deref(), Some(level));
    (Arc::new(level::load(&map).unwrap()), replay)
}

fn finish(name: &str, route: &str) -> (Course, State) {
    let (level, replay) = open(name, route);
    let course = Course::new(level);
    let mut state = State::new(&course, replay.players());
    replay.inputs().for_each(|inputs| state.step(&course, inputs, &mut Vec::new()));
    assert!(
        state.finished.is_some() && state.deaths() == 0,
        "{name}{route} does not finish unhurt"
    );
    (course, state)
}

#[test]
fn twelve_main_routes_take_45_to_90_seconds_each_and_nine_minutes_in_all() {
    let seconds: Vec<_> =
        levels().map(|name| finish(name, "").1.finished.unwrap() as f32 * TICK).collect();
    assert_eq!(seconds.len(), 12);
    assert!(seconds.iter().all(|seconds| (45.0..=90.0).contains(seconds)), "{seconds:?}");
    assert!(seconds.iter().sum::<f32>() >= 540.0);
}

#[test]
fn every_seed_and_three_fireflies_can_be_had_in_one_run() {
    for name in levels() {
        let (course, state) = finish(name, ".all");
        let haul = course.haul(&state.changes);
        assert_eq!((haul.missing(), haul.fireflies.found), (0, 3), "{name}");
    }
}

#[test]
fn no_main_route_has_a_blind_landing() {
    let faults = |name| {
        let (level, replay) = open(name, "");
        audit::route(level, &replay).into_iter().map(move |finding| (name, finding))
    };
    assert_eq!(levels().flat_map(faults).collect::<Vec<_>>(), []);
}

#[test]
#[ignore = "searches every level, which takes a few minutes"]
fn no_level_has_a_tight_press_an_unsafe_checkpoint_or_a_dead_end() {
    use rayon::prelude::*;
    let faults = |name| {
        let (level, replay) = open(name, "");
        let course = Course::new(level);
        audit::timing(&course, &replay)
            .into_iter()
            .chain(audit::level(&course))
            .map(move |finding| (name, finding))
    };
    assert_eq!(levels().par_bridge().flat_map_iter(faults).collect::<Vec<_>>(), []);
}

#[test]
fn two_players_finish_a_level_of_each_region() {
    for name in ["canopy-1", "trunk-1", "roots-2"] {
        let file = Location::packed(format!("tests/replays/co-op/{name}.replay"));
        let (replay, map) = Replay::open(&file, None).unwrap();
        let course = Course::new(Arc::new(level::load(&map).unwrap()));
        let mut state = State::new(&course, replay.players());
        replay.inputs().for_each(|inputs| state.step(&course, inputs, &mut Vec::new()));
        assert!(state.finished.is_some(), "{name}");
        assert!(state.players.iter().all(|player| player.body.feet.distance(course.spawn) > 500.0));
        assert_eq!(state.players.len(), 2);
    }
}
