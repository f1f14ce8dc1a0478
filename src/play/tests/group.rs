//! Several players.

use glam::vec2;
use proptest::prelude::*;

use super::*;
use crate::camera::Pane;
use crate::input::{Button, Input};
use crate::platformer::tests::sketch::{MOVING, caves, drawn, mashing, terraces};
use crate::platformer::tests::{assert_near, seeded};
use crate::platformer::{Happening, Life};
use crate::play::VIEW;

fn party(level: Level, players: usize) -> Play {
    Play::new(Arc::new(level), players, fernfall())
}

fn plain() -> Level {
    terraces(&[(300, 0)])
}

fn pane_of(play: &Play, player: usize) -> Pane {
    play.camera.director.panes()[play.camera.director.pane_of(player).unwrap()]
}

/// Screens of the level that the whole window shows, at the scale of the first player's pane.
fn scale(play: &Play) -> f32 {
    let pane = pane_of(play, 0);
    pane.view.size().x / pane.frame.size().x / VIEW.x
}

/// What the picture does during `buttons`, with repeats left out. Nobody may jump on screen.
fn story(play: &mut Play, buttons: &str) -> Vec<&'static str> {
    let places = |play: &Play| {
        let place = |player: usize| {
            let (Pane { frame, view, .. }, feet) =
                (pane_of(play, player), play.state.players[player].body.feet);
            (frame.min + (feet - view.min) / view.size() * frame.size()) * VIEW
        };
        (0..play.state.players.len()).map(place).collect::<Vec<_>>()
    };
    let mut told = Vec::new();
    for inputs in script(buttons).inputs() {
        let (before, scale_before, panes_before) =
            (places(play), scale(play), play.camera.director.panes().len());
        play.step(inputs);
        assert!(before.iter().zip(places(play)).all(|(before, now)| before.distance(now) < 7.0));
        assert!((scale(play) - scale_before).abs() < 0.03);
        told.extend(
            match (
                play.camera.director.panes().len().cmp(&panes_before),
                scale(play) - scale_before,
            ) {
                (std::cmp::Ordering::Greater, _) => Some("split"),
                (std::cmp::Ordering::Less, _) => Some("join"),
                (_, 0.0005..) => Some("out"),
                (_, ..-0.0005) => Some("in"),
                _ => None,
            },
        );
    }
    // A zoom may still be settling as the screen splits.
    let mut last_zoom = "";
    told.retain(|&told| {
        !matches!(told, "out" | "in") || std::mem::replace(&mut last_zoom, told) != told
    });
    told
}

#[test]
fn walking_apart_and_back_is_one_zoom_out_one_split_one_join_and_one_zoom_in() {
    let mut play = party(plain(), 2);
    assert_eq!(
        story(&mut play, "250 left | right; 60; 250 right | left; 120"),
        ["out", "split", "join", "in"]
    );
    assert_near(scale(&play), 1.0, 0.001);
}

#[test]
fn dithering_at_any_distance_causes_no_flutter() {
    for apart in (120..360).step_by(12) {
        let mut play = party(plain(), 2);
        story(&mut play, &format!("{apart} | right; 120"));
        let told = story(&mut play, &"8 | left; 8; 8 | right jump; 8;".repeat(8));
        assert!(!told.contains(&"in") && !told.contains(&"join"), "{apart}: {told:?}");
    }
}

#[test]
fn a_margin_outside_the_level_causes_no_zoom_and_no_zoom_shows_past_the_level() {
    let (air, floor) = (" ".repeat(30), "#".repeat(30));
    let mut rows = vec![air.as_str(); 30];
    rows.extend(["P", &floor]);
    let mut play = party(drawn(&rows), 2);
    assert!(story(&mut play, "140 left | right; 300 left").is_empty());
    assert_eq!(story(&mut play, "300 left | right"), ["out"]);
    assert_near(pane_of(&play, 0).view.size().x, 480.0, 0.1);
}

#[test]
fn players_who_are_close_share_a_pane() {
    let mut play = party(plain(), 3);
    story(&mut play, "500 right | | right; 60");
    assert_eq!([0, 1, 2].map(|player| play.camera.director.pane_of(player).unwrap()), [1, 0, 1]);
}

#[test]
fn a_group_that_moves_together_is_followed_exactly_as_one_player_is() {
    let level = terraces(&[(20, 0), (40, 30)]);
    let (mut one, mut two) = (party(level.clone(), 1), party(level, 2));
    for inputs in script("150 right; 30 right jump; 200 right").inputs() {
        one.step(inputs);
        two.step(&[inputs[0]; 2]);
        assert_eq!(pane_of(&one, 0).view, pane_of(&two, 1).view);
    }
}

#[test]
fn a_player_joins_and_returns_beside_a_partner_and_the_first_at_the_exit_ends_the_level() {
    let mut play =
        party(drawn(&["                    ", "E  P            ^   ", "####################"]), 1);
    film(&mut play, "30 right; 20");
    film(&mut play, "1 |");
    assert_eq!(play.events[0].what, Happening::Joined);
    while play.state.players[1].deaths == 0 {
        film(&mut play, "1 | right");
    }
    film(&mut play, "60 |");
    assert_near(
        play.state.players[1].body.feet.distance(play.state.players[0].body.feet),
        0.0,
        0.1,
    );
    film(&mut play, "90 | left");
    assert!(play.state.finished.is_some());
    film(&mut play, "1 | away");
    assert_eq!(play.camera.director.pane_of(1), None);
}

#[test]
fn a_partner_leaving_makes_no_jump_even_without_a_spring() {
    let mut play = Play::new(Arc::new(plain()), 2, Preset::Release.settings());
    story(&mut play, "90 left | right; 90");
    let places: Vec<_> = film(&mut play, "90 | away")
        .iter()
        .map(|frame| frame.on_screen() / frame.view.size() * VIEW)
        .collect();
    assert!(places.windows(2).all(|pair| pair[0].distance(pair[1]) < 7.0));
    assert_near(places[90].x, 160.0, 3.0);
}

#[test]
fn a_room_is_not_zoomed_out_of() {
    let mut level = plain();
    let room = Rect::new(vec2(-600.0, -170.0), vec2(1600.0, 216.0));
    level.things.push(crate::platformer::tests::sketch::thing(
        crate::level::Kind::CameraBounds(Default::default()),
        room,
    ));
    let mut play = party(level, 2);
    assert_eq!(story(&mut play, "200 left | right"), ["out", "split"]);
    assert_near(pane_of(&play, 0).view.size().y, 216.0, 0.1);
}

#[test]
fn two_players_at_two_checkpoints_light_each_once_and_one_who_left_holds_nothing_up() {
    let mut play = party(drawn(&["           ", "C    P    C", "#####~#####"]), 2);
    let mut lit = 0;
    for inputs in script("200 left | right").inputs() {
        play.step(inputs);
        lit += play
            .events
            .iter()
            .filter(|event| matches!(event.what, Happening::ReachedCheckpoint(_)))
            .count();
    }
    assert_eq!(lit, 2);

    let mut play = party(drawn(&["     ", "  P  ", "##~##"]), 2);
    film(&mut play, "3 |; 400 left | away");
    assert!(!play.state.changes.has_crumbled(crate::level::ThingId(1), play.state.tick));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn everyone_is_in_view_in_their_pane_and_their_order_changes_nothing(
        level in prop_oneof![
            caves(r"#/\=~M||^bC"),
            prop::collection::vec((1..20u32, -3..60i32), 1..12).prop_map(|stretches| terraces(&stretches)),
        ],
        buttons in (2..=4usize).prop_flat_map(|players| mashing(players, MOVING)),
        spread in prop::collection::vec((-600.0..900.0f32, -300.0..300.0f32), 4),
        leaves in any::<bool>(),
    ) {
        let players = buttons.players();
        let (mut play, mut mirror) = (party(level.clone(), players), party(level, players));
        let bounds = play.level().bounds;
        for (player, &(x, y)) in spread.iter().take(players).enumerate() {
            let feet = bounds.grown(Vec2::splat(-48.0)).nearest(vec2(x, y));
            play.state.place(&play.course, player, feet);
            mirror.state.place(&mirror.course, players - 1 - player, feet);
        }
        for inputs in buttons.inputs() {
            let mut inputs: Vec<Input> = inputs.to_vec();
            if leaves && play.state.tick % 200 > 150 {
                inputs[0] = Button::Away.into();
            }
            play.step(&inputs);
            inputs.reverse();
            mirror.step(&inputs);
            for (player, state) in play.state.players.iter().enumerate().filter(|(_, state)| state.life == Life::Alive) {
                let (pane, other) = (pane_of(&play, player), players - 1 - player);
                let hitbox = state.body.hitbox().clipped(bounds);
                prop_assert!(pane.view.grown(Vec2::splat(0.01)).encloses(hitbox), "{hitbox:?} is outside {pane:?}");
                prop_assert_eq!(state, &mirror.state.players[other]);
                prop_assert_eq!((pane.frame, pane.view), (pane_of(&mirror, other).frame, pane_of(&mirror, other).view));
            }
        }
    }
}
