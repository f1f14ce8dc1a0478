//! Seeded buttons for a map that has no replay.

use std::sync::Arc;

use enumset::EnumSet;
use fastrand::Rng;

use crate::input::{Button, Input, ticks};
use crate::level::{Level, Mode};
use crate::platformer::{Course, Life, State};
use crate::replay::Replay;

/// Seconds: enough to cross 2,000 cells.
const LONGEST: f32 = 480.0;
const STOPPING_TICKS: u32 = 10;

/// On a platformer's map, the hero runs, jumps and glides, mostly to the right, and avoids what
/// would be fatal. In a dungeon they walk and turn at random.
pub fn through(level: &Arc<Level>) -> Replay {
    let mut random = Rng::with_seed(1);
    if level.about.mode == Mode::Dungeon {
        let turns = [Button::Up, Button::TurnLeft, Button::TurnRight];
        let walks = (0..120).map(|_| [Input::from(Button::Up | turns[random.usize(..3)])]);
        return walks.flat_map(|inputs| std::iter::repeat_n(inputs, 30)).collect();
    }
    let course = Course::new(level.clone());
    let (mut state, mut replay) = (State::new(&course, 1), Replay::default());
    let mut way = Button::Right;
    while state.finished.is_none() && state.tick < ticks(LONGEST) {
        let gets_on = |(after, _): &(State, _)| {
            let [from, to] = [&state, after].map(|state| state.players[0].body.feet.x);
            // They must be able to stop there, or they would land too near to thorns to jump them.
            let mut stopped = after.clone();
            (0..STOPPING_TICKS).for_each(|_| stopped.step(&course, &[], &mut Vec::new()));
            stopped.deaths() == state.deaths() && (to - from).abs() > 4.0
        };
        let back = if way == Button::Left { Button::Right } else { Button::Left };
        let ways = [[way; 16], [back; 16]].into_iter().flatten();
        let found = ways.map(|way| stride(&course, &state, way, &mut random)).find(gets_on);
        let (after, inputs) = found.unwrap_or_else(|| stride(&course, &state, way, &mut random));
        let keeps_left = inputs[0].holds(Button::Left) && random.bool();
        way = if keeps_left { Button::Left } else { Button::Right };
        inputs.into_iter().for_each(|input| replay.record(&[input]));
        state = after;
    }
    replay
}

/// A run, a jump or a glide, followed to the ground.
fn stride(course: &Course, from: &State, way: Button, random: &mut Rng) -> (State, Vec<Input>) {
    let (action, held_for) = match random.u8(..6) {
        0 => (Button::Jump | Button::Glide, 70),
        1 | 2 => (Button::Jump.into(), random.usize(6..24)),
        _ => (EnumSet::empty(), random.usize(10..40)),
    };
    let (mut state, mut inputs) = (from.clone(), Vec::new());
    while state.finished.is_none() && inputs.len() < ticks(10.0) as usize {
        let is_over = inputs.len() >= held_for;
        let input = Input::from(if is_over { way.into() } else { action | way });
        state.step(course, &[input], &mut Vec::new());
        inputs.push(input);
        let player = state.players[0];
        if player.life != Life::Alive || is_over && player.body.floor().is_some() {
            break;
        }
    }
    (state, inputs)
}
