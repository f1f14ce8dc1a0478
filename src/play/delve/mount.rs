//! The camera of each of the five views.

use glam::{Vec2, Vec3, vec3};

use crate::camera::{Angles, Chase, Eye, Flyer, Head, Quarry, Rig, Root, Spyglass};
use crate::dungeon::{Body, Surroundings, View, turn};
use crate::input::{Button, TICK};
use crate::level::Kind;

pub const EYE_HEIGHT: f32 = 0.55;
/// Pitch slides the picture rather than turning it, which looks right only up to about here.
const PITCH_LIMIT: f32 = 35.0;
/// In a second: cells flown, degrees rolled, and how many times a spyglass's zoom doubles.
const FLYING: f32 = 5.0;
const ROLLING: f32 = 90.0;
const ZOOMING: f32 = 2.0;

#[derive(Clone, Copy)]
pub enum Mount {
    /// The first-person and grid views.
    Head(Head),
    Chase(Chase),
    Spyglass(Vec2, Spyglass),
    Fly(Flyer),
}

impl Default for Mount {
    fn default() -> Self {
        Self::Head(Head { height: EYE_HEIGHT, pitch: 0.0, pitch_limit: PITCH_LIMIT })
    }
}

impl Mount {
    /// The camera for the view that the player has just changed to, from `eye`.
    pub fn new(Surroundings { dungeon, state }: Surroundings, eye: Eye) -> Self {
        match state.view {
            View::FirstPerson | View::GridStep => Self::default(),
            View::Chase => Self::Chase(Chase::new(1.7, 0.28, 0.4, quarry(&state.body))),
            View::Lookout(id) => {
                let facing = if let Kind::Lookout(lookout) = dungeon.kind(id) {
                    lookout.facing
                } else {
                    0.0
                };
                Self::Spyglass(dungeon.spot(id), Spyglass::new(facing))
            }
            View::Fly => Self::Fly(Flyer(eye)),
        }
    }

    pub fn step(&mut self, around: Surroundings) {
        let (input, turn) = (around.state.input, turn(around.state.input));
        let forward = input.axis(Button::Down, Button::Up) * TICK;
        match self {
            Self::Head(head) => head.nod(turn.y),
            Self::Chase(chase) => chase.step(quarry(&around.state.body), &around, TICK),
            Self::Spyglass(_, spyglass) => {
                spyglass.turn(turn + Vec2::X * input.axis(Button::Left, Button::Right));
                spyglass.zoom((forward * ZOOMING).exp2());
            }
            Self::Fly(flyer) => {
                let roll = input.axis(Button::LeanLeft, Button::LeanRight) * ROLLING * TICK;
                let [up, right] =
                    [input.holds(Button::Jump).into(), input.axis(Button::Left, Button::Right)];
                flyer.turn(Angles { yaw: turn.x, pitch: turn.y, roll });
                flyer.travel(vec3(forward, up * TICK, right * TICK) * FLYING);
            }
        }
    }

    /// At rest. In the fly view it stays with the player.
    pub fn rig(&self, body: &Body) -> Rig {
        let placed = |position: Vec3, Angles { yaw, pitch, .. }| Rig {
            root: Root { position: position.with_y(0.0), yaw },
            head: Head { height: position.y, pitch, ..Head::default() },
            ..Rig::default()
        };
        match *self {
            Self::Head(head) => Rig {
                root: Root { position: raised(body.position, body.height), yaw: body.yaw },
                head,
                ..Rig::default()
            },
            Self::Chase(chase) => placed(chase.position(), chase.angles()),
            Self::Spyglass(spot, spyglass) => placed(raised(spot, 0.75), spyglass.angles()),
            Self::Fly(_) => Self::default().rig(body),
        }
    }

    /// What is seen, given what the rig sees.
    pub fn eye(&self, rig: Eye) -> Eye {
        match *self {
            Self::Head(_) | Self::Chase(_) => rig,
            Self::Spyglass(_, spyglass) => rig.magnified(spyglass.magnification()),
            Self::Fly(Flyer(eye)) => Eye { field_of_view: rig.field_of_view, ..eye },
        }
    }
}

/// It does not follow a jump, which would only bob the picture.
fn quarry(body: &Body) -> Quarry {
    Quarry {
        position: raised(body.position, 0.62),
        velocity: raised(body.velocity, 0.0),
        facing: body.yaw,
    }
}

fn raised(point: Vec2, height: f32) -> Vec3 {
    vec3(point.x, height, point.y)
}
