use glam::{Vec2, vec2};
use proptest::prelude::*;

use super::sketch::{self, MOVING, caves, drawn, mashing};
use super::{Game, seeded};
use crate::input::{Button, TICK};
use crate::level::{Shape, Surface, ThingId};
use crate::physics::Space;
use crate::platformer::{Course, Forecaster, blocks};

proptest! {
    #![proptest_config(seeded(60))]

    /// On a floor in one piece it takes a short cut, which one with seams never allows.
    #[test]
    fn a_beetle_walks_the_same_with_or_without_seams(
        rows in ["[ ]{0,7}[#=]", r"[ ]{0,4}[ #^/\\=][ ]{0,3}b[ ]{0,3}[ #^/\\=]", "[ ]{0,3}(#{3,12}|={3,12})"],
    ) {
        let seamed = drawn(&rows.each_ref().map(String::as_str));
        let mut merged = seamed.clone();
        merged.colliders.dedup_by(|next, last| match (&next.shape, &mut last.shape) {
            (&Shape::Box(more), Shape::Box(run))
                if next.surface == last.surface && more.min == run.min.with_x(run.max.x) =>
            {
                run.max = more.max;
                true
            }
            _ => false,
        });
        let [seamed, merged] = [seamed, merged].map(|level| Course::new(level.into()).range(ThingId(0)));
        let is_same = seamed.min.abs_diff_eq(merged.min, 0.01) && seamed.max.abs_diff_eq(merged.max, 0.01);
        prop_assert!(is_same, "{seamed:?} and {merged:?}");
    }

    #[test]
    fn the_player_never_enters_a_solid(level in caves(r"###/\=~xM|G"), buttons in mashing(1, MOVING)) {
        let mut game = Game::new(level);
        for inputs in buttons.inputs() {
            let hitbox = game.step(inputs).hitbox().grown(Vec2::splat(-0.01));
            let blocks: Vec<_> = blocks(&game.course, &game.state.changes, hitbox, game.state.tick).collect();
            let space = Space { terrain: &game.course.terrain, blocks: &blocks };
            prop_assert!(!space.overlaps(hitbox, Surface::Solid), "at tick {}", game.state.tick);
        }
        prop_assert_eq!(game.deaths(), 0);
    }

    #[test]
    fn no_seam_in_a_floor_or_a_low_ceiling_slows_the_player(
        buttons in mashing(1, MOVING),
        far in prop::sample::select(vec![0.0, 60_000.0, 300_000.0]),
    ) {
        let (wall, air) = ("#".repeat(300), " ".repeat(150));
        let mut level = drawn(&[&wall, "", "", &format!("{air}P"), &wall]);
        let shift = vec2(far, 0.0);
        level.bounds = level.bounds.translated(shift);
        level.things[0].area = level.things[0].area.translated(shift);
        for collider in &mut level.colliders {
            if let Shape::Box(area) = &mut collider.shape {
                *area = area.translated(shift);
            }
        }
        let mut game = Game::new(level);
        for inputs in buttons.inputs() {
            let (before, after) = (game.body(), game.step(inputs));
            prop_assert!((after.feet.x - before.feet.x - after.velocity.x * TICK).abs() < 0.05);
            prop_assert!((after.velocity.x - before.velocity.x).abs() < 18.4, "snagged at {}", after.feet);
            let left_the_floor = before.floor().is_some() && after.floor().is_none();
            prop_assert!(!left_the_floor || after.velocity.y < 0.0, "slipped at {}", after.feet);
        }
    }

    #[test]
    fn no_seam_in_a_wall_catches_a_player_who_pushes_on_it(buttons in mashing(1, Button::Left | Button::Right | Button::Jump)) {
        let rows: Vec<_> = ["#P #"].into_iter().chain(["#  #"; 400]).collect();
        let mut game = Game::new(drawn(&rows));
        for inputs in buttons.inputs() {
            let (before, after) = (game.body(), game.step(inputs));
            prop_assert!(after.floor().is_none() && after.feet.y > before.feet.y);
        }
    }

    #[test]
    fn a_rider_never_leaves_a_lift(
        path in prop::collection::vec((-200.0..200.0f32, -200.0..200.0f32), 2..6),
        speed in 10.0..300.0f32,
        buttons in mashing(1, MOVING - Button::Jump),
    ) {
        let mut game = Game::new(sketch::lift(path.into_iter().map(Vec2::from).collect(), speed));
        for inputs in buttons.inputs() {
            let deck = game.course.area(ThingId(0), game.state.tick);
            let mut input = inputs[0];
            // Anything but walking off the end.
            match game.body().feet.x - deck.centre().x {
                ..-30.0 => input.held -= Button::Left,
                30.0.. => input.held -= Button::Right,
                _ => {}
            }
            let body = game.step(&[input]);
            prop_assert_eq!(body.floor().and_then(|floor| floor.thing), Some(ThingId(0)));
            prop_assert!((game.course.area(ThingId(0), game.state.tick).min.y - body.feet.y).abs() < 0.2);
        }
    }

    #[test]
    fn a_forecast_comes_true_while_the_buttons_stay_held(
        steps in prop::collection::vec((1..6u32, 0..3i32), 30),
        buttons in mashing(1, MOVING),
    ) {
        let (mut game, mut forecaster) = (Game::new(sketch::terraces(&steps)), Forecaster::default());
        let mut foretold = Vec::new();
        for inputs in buttons.inputs() {
            if game.body().input != inputs[0] {
                foretold.clear();
            }
            let body = game.step(inputs);
            prop_assert_eq!(foretold.pop().unwrap_or(body.feet), body.feet);
            forecaster.update(&body, &game.state, &game.course, &crate::camera::Preset::Fernfall.settings().ray);
            prop_assert!(body.floor().is_some() || forecaster.forecast().is_some());
            if let Some(forecast) = forecaster.forecast().filter(|_| foretold.is_empty()) {
                foretold = forecast.arc[1..].iter().rev().copied().collect();
            }
        }
    }
}
