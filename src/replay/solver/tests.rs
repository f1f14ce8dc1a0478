use std::ops::ControlFlow;
use std::sync::Arc;

use glam::vec2;

use super::{Aim, Hands, Survey, solve};
use crate::camera::Rect;
use crate::level::{Kind, Level, Route, Thing, Travel};
use crate::platformer::tests::sketch::{drawn, thing};
use crate::platformer::{Course, State};

/// The state that the solver's replay ends in.
fn solved(level: Level, aim: Aim) -> Option<(Course, State)> {
    let course = Course::new(Arc::new(level));
    let solution = solve(course.level.clone(), aim, |_| ControlFlow::Continue(()))?;
    let mut state = State::new(&course, 1);
    solution.replay.inputs().for_each(|inputs| state.step(&course, inputs, &mut Vec::new()));
    assert!(state.finished.is_some() && state.players[0].deaths == 0);
    Some((course, state))
}

#[test]
fn it_fetches_a_key_from_behind_and_dives_through_a_floor() {
    let rows = [
        "##############",
        "#        G   #",
        "#k       G   #",
        "###      G   #",
        "#    ^ P G   #",
        "##########xx##",
        "#            #",
        "#E           #",
        "##############",
    ];
    assert!(solved(drawn(&rows), Aim::Exit).is_some());
}

#[test]
fn it_waits_for_a_lift() {
    let gap = " ".repeat(24);
    let mut level = drawn(&["", "", "", "", &format!("P {gap} E"), &format!("##{gap}##")]);
    let deck = thing(Kind::Lift(Travel::default()), Rect::new(vec2(368.0, 80.0), vec2(48.0, 6.0)));
    let path = Route { points: vec![vec2(0.0, 0.0), vec2(-336.0, 0.0)], closed: false };
    level.things.push(Thing { target: Some(path), ..deck });
    let (_, state) = solved(level, Aim::ExitFairly).unwrap();
    assert!(state.tick > 600);
}

#[test]
fn it_collects_the_far_seed_before_the_near_one_that_there_is_no_way_back_from() {
    let mut rows = vec!["#            #", "#o        P  #", "###########  #", "#          o #"];
    rows.extend(["#            #"; 3].into_iter().chain(["#E           #", "##############"]));
    let (course, state) = solved(drawn(&rows), Aim::Everything).unwrap();
    assert_eq!(course.haul(&state.changes).seeds.found, 2);
}

#[test]
fn a_fair_route_is_not_found_through_a_gap_that_takes_perfect_timing() {
    let level = || {
        drawn(&[
            "############",
            "     ^^     ",
            "            ",
            "            ",
            "P    ^^    E",
            "############",
        ])
    };
    assert!(solved(level(), Aim::Exit).is_some());
    let tight = drawn(&[
        "############",
        "    ^^^     ",
        "            ",
        "            ",
        "P   ^^^    E",
        "############",
    ]);
    assert!(solved(tight, Aim::ExitFairly).is_none());
}

#[test]
fn a_survey_finds_a_pit_with_no_way_out_and_a_seed_out_of_reach() {
    let mut rows = vec!["o       ", "        ", "        ", "        ", "        ", "P      E"];
    rows.extend(["###  ###"; 5].into_iter().chain(["########"]));
    let course = Course::new(Arc::new(drawn(&rows)));
    let survey = Survey::of(&course, Hands::BOLD, |_| ControlFlow::Continue(())).unwrap();
    assert!(survey.dead_ends().count() > 0 && survey.dead_ends().all(|feet| feet.y > 170.0));
    assert_eq!(survey.out_of_reach().count(), 1);
}
