pub mod sketch;

use std::ops::ControlFlow::Continue;
use std::path::Path;
use std::sync::Arc;

use glam::{Vec2, vec2};

use super::*;
use crate::input::Input;
use crate::level::KeyColour;
use crate::replay::Replay;
use crate::replay::solver::{Aim, solve};

/// The inputs of a replay whose lines are parted by `;`.
pub fn inputs(script: &str) -> Vec<Input> {
    let replay = Replay::parse(&script.replace(';', "\n"), Path::new("script")).unwrap();
    replay.inputs().map(|players| players[0]).collect()
}

struct Run {
    dungeon: Dungeon,
    state: State,
    events: Vec<Happening>,
}

impl Run {
    fn new(rows: &[&str], script: &str) -> Self {
        let dungeon = Dungeon::new(Arc::new(sketch::drawn(rows)));
        Self { state: State::new(&dungeon), dungeon, events: Vec::new() }.then(script)
    }

    fn then(mut self, script: &str) -> Self {
        inputs(script)
            .into_iter()
            .for_each(|input| self.state.step(&self.dungeon, input, &mut self.events));
        self
    }

    /// In the sketch's own columns and rows.
    fn place(&self) -> Vec2 {
        self.state.body.position - 1.0
    }

    fn count(&self, is_wanted: fn(&Happening) -> bool) -> usize {
        self.events.iter().filter(|event| is_wanted(event)).count()
    }
}

const HALL: [&str; 5] = ["P.....", "......", "......", "......", "......"];

#[test]
fn walking_is_no_faster_diagonally_and_stays_level_whatever_the_pitch() {
    let covered = |script| Run::new(&HALL, script).place() - 0.5;
    let ahead = covered("60 up");
    assert!(ahead.x > 2.5 && ahead.y == 0.0, "{ahead}");
    assert!((covered("60 up right").length() - ahead.x).abs() < 1e-3);
    assert!(covered("60 right").abs_diff_eq(ahead.perp(), 1e-3));
    assert!(covered("1 yaw=90; 60 up").abs_diff_eq(ahead.perp(), 1e-3));
    assert_eq!(covered("60 up pitch=1"), ahead);
}

#[test]
fn the_player_slides_along_a_wall_at_their_own_radius() {
    let place = Run::new(&HALL, "1 yaw=-45; 90 up").place();
    assert!((place.y - MOVES.walk.radius).abs() < 0.01 && place.x > 2.5, "{place}");
}

#[test]
fn a_locked_door_holds_until_its_key_is_found() {
    let run = Run::new(&["k.P.A.E"], "120 up");
    assert!(run.place().x < 4.5);
    assert!(run.events.contains(&Happening::MetLock(KeyColour::Amber)));
    assert!(run.then("120 down; 180 up").state.finished.is_some());
}

#[test]
fn a_plain_door_opens_without_slowing_a_walk() {
    assert_eq!(
        Run::new(&["P..D..E"], "200 up").state.finished,
        Run::new(&["P.....E"], "200 up").state.finished
    );
}

#[test]
fn grates_and_solid_props_stop_the_player() {
    for row in ["P.G.E", "P.o.E"] {
        assert!(Run::new(&[row], "200 up").place().x < 2.5, "{row}");
    }
}

#[test]
fn a_jump_clears_one_cell_with_time_to_spare_and_never_two() {
    let clears = |row: &str, wait: u32| {
        let run = Run::new(&[row], &format!("{wait} up; 1 up jump; 100 up"));
        run.state.finished.is_some() && run.state.fell.is_none()
    };
    assert!((1..90).filter(|&wait| clears("P.. .E", wait)).count() >= 19);
    assert!((1..90).all(|wait| !clears("P..  E", wait)));
}

#[test]
fn a_fall_costs_a_heart_and_ends_in_a_hard_landing_beside_the_drop() {
    let run = Run::new(&["P. ."], "60 up; 60");
    assert_eq!((run.state.hearts, run.place()), (2, vec2(1.5, 0.5)));
    assert_eq!(run.count(|event| matches!(event, Happening::Landed { speed } if *speed > 3.0)), 1);
}

#[test]
fn losing_every_heart_goes_back_to_the_spawn_with_the_keys() {
    let run = Run::new(&["Pk. ."], &("100 up; 90;".repeat(3)));
    assert_eq!((run.state.deaths, run.state.hearts), (1, 3));
    assert_eq!(run.state.keys(&run.dungeon).count(), 1);
    assert!(run.place().x < 2.0, "{}", run.place());
}

#[test]
fn a_wisp_stings_once_and_backs_off() {
    let run = Run::new(&["..P..w"], "300");
    std::assert_matches!(
        run.events[..2],
        [Happening::Noticed(_), Happening::Hurt { blow: Vec2::NEG_X }]
    );
    assert_eq!(run.state.hearts, 2);
}

#[test]
fn a_flare_shoos_a_wisp_and_a_wall_hides_the_player_from_one() {
    let run = Run::new(&["P..w...."], "20; 1 flare; 200");
    assert_eq!(
        (run.count(|event| matches!(event, Happening::Shooed(_))), run.state.hearts),
        (1, 3)
    );
    assert_eq!(Run::new(&["P#w"], "20; 1 flare; 200").events, [Happening::Flared]);
}

#[test]
fn the_grid_view_moves_a_cell_or_a_quarter_turn_at_a_time() {
    let run = Run::new(&HALL, "9 up yaw=2; 1 view; 40; 1 up; 40; 1 turn_right; 40; 1 up; 40");
    assert!(run.place().abs_diff_eq(vec2(1.5, 1.5), 2e-3), "{}", run.place());
    assert!((run.state.body.yaw - 90.0).abs() < 1e-3);
}

#[test]
fn the_grid_view_waits_at_a_drop_until_a_jump_clears_it() {
    let run = Run::new(&["P. .."], "1 view; 200 up");
    assert!(run.place().abs_diff_eq(vec2(1.5, 0.5), 2e-3));
    let run = run.then("1 up jump; 90");
    assert!(run.place().abs_diff_eq(vec2(3.5, 0.5), 2e-3) && run.state.hearts == 3);
}

#[test]
fn one_button_goes_through_the_views_and_a_lookout_needs_its_spyglass() {
    let views = |mut run: Run| {
        let mut names: Vec<&str> = Vec::new();
        for _ in 0..5 {
            run = run.then("1 view; 1");
            names.push(run.state.view.into());
        }
        names.join(" ")
    };
    assert_eq!(views(Run::new(&["PL"], "5 up")), "grid_step chase lookout fly first_person");
    assert_eq!(views(Run::new(&["P..L"], "")), "grid_step chase fly first_person grid_step");
}

#[test]
fn a_spawn_in_a_wall_or_a_map_of_nothing_but_wall_still_has_room() {
    let mut level = sketch::drawn(&["##.P"]);
    level.things[0].area = level.things[0].area.translated(vec2(-96.0, 0.0));
    assert_eq!(State::new(&Dungeon::new(Arc::new(level))).body.position, vec2(3.5, 1.5));
    assert_eq!(Run::new(&["###"], "").place(), vec2(0.5, 0.5));
}

#[test]
fn the_pilot_fetches_the_key_and_the_relic_and_takes_no_harm() {
    let rows = ["k.. ..P.#R", "######A##.", "E.D..w...."];
    let mut run = Run::new(&rows, "");
    let solved = |run: &Run, aim| solve(run.dungeon.level.clone(), aim, |_| Continue(()));
    for inputs in solved(&run, Aim::Everything).unwrap().replay.inputs() {
        run.state.step(&run.dungeon, inputs[0], &mut run.events);
    }
    assert_eq!(run.state.finished, Some(run.state.tick));
    assert_eq!((run.state.relics(&run.dungeon), run.state.hurt), (1, None));
    assert!(solved(&Run::new(&["P.A.kE"], ""), Aim::Exit).is_none());
}
