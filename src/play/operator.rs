//! Works the camera: tells it about the players each tick, and remembers its last picture.

use glam::Vec2;

use super::VIEW;
use crate::camera::{Director, Forecast, Pane, Presence, Settings, Stage, Subject};
use crate::input::{Button, TICK};
use crate::platformer::{Body, Course, Forecaster, Life, State, ground};

/// One camera on a game. The overlay and `bench camera` run several on the same game.
#[derive(Clone)]
pub struct Operator {
    pub director: Director,
    /// By player.
    forecasters: Vec<Forecaster>,
    /// The director's panes a tick ago.
    before: Vec<Pane>,
}

impl Operator {
    /// Already framing the players.
    pub fn new(settings: Settings, course: &Course, stage: &Stage, state: &State) -> Self {
        let mut director = Director::new(settings, VIEW);
        director.index(stage);
        let mut operator = Self { director, forecasters: Vec::new(), before: Vec::new() };
        operator.step(course, stage, state, |_| true);
        operator
    }

    /// Follows one tick, in which the players for whom `arrived` is true came from elsewhere.
    pub fn step(
        &mut self,
        course: &Course,
        stage: &Stage,
        state: &State,
        arrived: impl Fn(usize) -> bool,
    ) {
        self.forecasters.resize_with(state.players.len(), Forecaster::default);
        for (index, (player, forecaster)) in
            state.players.iter().zip(&mut self.forecasters).enumerate()
        {
            let ray = if player.life == Life::Alive {
                self.director.settings_of(index).ray
            } else {
                Default::default()
            };
            forecaster.update(&player.body, state, course, &ray);
        }
        let players = state.players.iter().zip(&self.forecasters).enumerate();
        let players: Vec<_> = players
            .map(|(index, (player, forecaster))| match player.life {
                Life::Alive if arrived(index) => {
                    Presence::Arrived(subject(&player.body, forecaster))
                }
                Life::Alive => Presence::Moving(subject(&player.body, forecaster)),
                Life::Dying { .. } => Presence::Held,
                Life::Away => Presence::Away,
            })
            .collect();
        self.director.panes().clone_into(&mut self.before);
        self.director.step(&players, stage, &ground(course, state), TICK);
        self.before.retain(|pane| {
            let shown = || players.iter().enumerate().filter(|&(player, _)| pane.shows(player));
            let was_cut = shown().any(|(player, _)| arrived(player));
            !was_cut || shown().any(|(_, presence)| matches!(presence, Presence::Moving(_)))
        });
    }

    /// The panes `share` of the way from the last tick to this one. A cut is not smeared.
    pub fn panes(&self, share: f32) -> impl Iterator<Item = Pane> {
        self.director.panes().iter().map(move |&now| {
            let same_player = |old: &&Pane| {
                (0..self.forecasters.len()).any(|one| old.shows(one) && now.shows(one))
            };
            let before = self.before.iter().find(same_player).unwrap_or(&now);
            let mut pane = now;
            (pane.frame, pane.view) =
                (before.frame.lerp(now.frame, share), before.view.lerp(now.view, share));
            pane
        })
    }

    pub fn forecast(&self, player: usize) -> Option<Forecast<'_>> {
        self.forecasters.get(player)?.forecast()
    }
}

fn subject<'a>(body: &Body, forecaster: &'a Forecaster) -> Subject<'a> {
    let stands_still = body.velocity == Vec2::ZERO;
    Subject {
        hitbox: body.hitbox(),
        velocity: body.velocity + body.carried,
        grounded: body.floor().is_some(),
        peek: if stands_still { body.input.axis(Button::Up, Button::Down) } else { 0.0 },
        forecast: forecaster.forecast(),
    }
}
