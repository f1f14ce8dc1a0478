use std::path::Path;
use std::sync::Arc;

use proptest::prelude::*;

use super::Replay;
use crate::camera::Preset;
use crate::input::{Button, Input};
use crate::platformer::tests::sketch::{MOVING, caves, mashing};
use crate::platformer::tests::{script, seeded};
use crate::play::Play;
use crate::problem::Problem;

fn parse(text: &str) -> Result<Replay, Problem> {
    Replay::parse(text, Path::new("run.replay"))
}

#[test]
fn the_widest_line_sets_the_number_of_players() {
    let replay = script("# a comment; level canopy-1; 2; 1 right glide | left");
    let (none, left) = (Input::default(), Button::Left.into());
    assert_eq!(replay.level.as_deref(), Some("canopy-1"));
    assert_eq!(
        replay.inputs().collect::<Vec<_>>(),
        [[none, none], [none, none], [(Button::Right | Button::Glide).into(), left]]
    );
}

#[test]
fn a_replay_as_people_type_it_is_the_same_as_a_clean_one() {
    let typed = "\r\n  LEVEL\tmy map.tmx  # mine\r\n\r\n\t30  Right,JUMP # go\r14|left\r\n";
    assert_eq!(parse(typed), parse("level my map.tmx\n30 right jump\n14 | left"));
}

#[test]
fn any_tick_can_be_looked_up_past_lines_of_no_ticks() {
    let replay = script("0 up; 2 left; 0 down; 1 right | jump; 0");
    let looked_up: Vec<_> = (0..).map_while(|tick| replay.after(tick)).collect();
    assert_eq!((replay.ticks(), looked_up), (3, replay.inputs().collect()));
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (line, named) in [
        ("30 rihgt", "Did you mean `right`?"),
        ("right 30", "`right` is not a count"),
        ("-5 left", "`-5` is not a count"),
        ("99999999999999", "24 hours"),
        ("1 | | | |", "5 players"),
        ("level", "not followed by a name"),
    ] {
        let message = parse(&format!("60\n{line}")).unwrap_err().to_string();
        assert!(message.contains("run.replay, line 2") && message.contains(named), "{message}");
    }
}

#[test]
fn a_player_who_joins_a_recording_was_away_until_then() {
    let mut replay = Replay::default();
    replay.record(&[Button::Right.into()]);
    replay.record(&[Button::Right.into(), Button::Jump.into()]);
    assert_eq!(replay.to_string(), "1 right | away\n1 right | jump\n");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_recorded_run_replays_to_the_same_state(level in caves(r"##/\=~xM|^bmoC"), buttons in mashing(2, MOVING)) {
        let start = || Play::new(Arc::new(level.clone()), 2, Preset::default().settings());
        let (mut live, mut replayed, mut recording) = (start(), start(), Replay::default());
        for inputs in buttons.inputs() {
            live.step(inputs);
            recording.record(inputs);
        }
        parse(&recording.to_string()).unwrap().inputs().for_each(|inputs| replayed.step(inputs));
        prop_assert_eq!(live.state, replayed.state);
        prop_assert_eq!(live.camera.director.panes(), replayed.camera.director.panes());
    }

    #[test]
    fn any_level_name_stays_a_name(name in "[ \"#\\\\\n\r|a-zé0-9]{1,12}") {
        let replay = Replay::default().of_level(name);
        prop_assert_eq!(parse(&replay.to_string()), Ok(replay));
    }

    #[test]
    fn any_text_is_refused_by_line_or_survives_being_written(text in "([0-9]{0,8}( (left|JUMP|level|\\||#|\\PC)){0,3}\n){0,6}") {
        match parse(&text) {
            Ok(replay) => prop_assert_eq!(parse(&replay.to_string()), Ok(replay)),
            Err(problem) => prop_assert!(problem.to_string().contains(", line ")),
        }
    }
}
