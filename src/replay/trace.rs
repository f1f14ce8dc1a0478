//! A CSV with a row for each tick and player, for plotting and for outside checks.

use std::fs::File;
use std::path::{Path, PathBuf};

use glam::{Vec2, Vec3Swizzles};
use serde::Serialize;

use super::Playback;
use crate::camera::{Angles, FollowCamera};
use crate::dungeon::MOVES;
use crate::platformer::HITBOX;
use crate::play::{Delve, Play};
use crate::problem::Problem;
use Field::{Blank, Real, Whole, Word};

pub struct Trace {
    path: PathBuf,
    csv: csv::Writer<File>,
}

impl Trace {
    /// Starts with the header for the kind of level that `playback` has.
    pub fn create(path: &Path, playback: &Playback) -> Result<Self, Problem> {
        let start = || {
            let mut csv = csv::Writer::from_path(path)?;
            csv.write_record(row(playback, 0).iter().map(|(name, _)| name))?;
            csv::Result::Ok(Self { path: path.into(), csv })
        };
        start().map_err(|cause| Problem::unwritable(path, cause))
    }

    /// Adds the tick that `playback` has just done.
    pub fn add(&mut self, playback: &Playback) -> Result<(), Problem> {
        let players = match playback {
            Playback::Platformer(play) => play.state.players.len(),
            Playback::Dungeon(_) => 1,
        };
        let fields = |player| row(playback, player).into_iter().map(|(_, field)| field).collect();
        (0..players)
            .try_for_each(|player| self.csv.serialize::<Vec<Field>>(fields(player)))
            .map_err(|cause| Problem::unwritable(&self.path, cause))
    }

    pub fn finish(mut self) -> Result<(), Problem> {
        self.csv.flush().map_err(|cause| Problem::unwritable(&self.path, cause))
    }
}

#[derive(Clone, Copy, Serialize)]
#[serde(untagged)]
enum Field {
    Whole(u32),
    Real(f32),
    Word(&'static str),
    Blank,
}

/// Each column's name, and what is in it.
type Row = Vec<(&'static str, Field)>;

/// The columns that every trace starts with. Lengths are the map's pixels.
struct Motion {
    tick: u32,
    player: usize,
    corner: Vec2,
    size: Vec2,
    velocity: Vec2,
    grounded: bool,
    deaths: u32,
    finished: bool,
}

impl Motion {
    fn and(self, rest: &[(&'static str, Field)]) -> Row {
        let first = [
            ("tick", Whole(self.tick)),
            ("player", Whole(self.player as u32)),
            ("x", Real(self.corner.x)),
            ("y", Real(self.corner.y)),
            ("w", Real(self.size.x)),
            ("h", Real(self.size.y)),
            ("vx", Real(self.velocity.x)),
            ("vy", Real(self.velocity.y)),
            ("grounded", Whole(self.grounded.into())),
            ("deaths", Whole(self.deaths)),
            ("finished", Whole(self.finished.into())),
        ];
        [&first, rest].concat()
    }
}

fn row(playback: &Playback, player: usize) -> Row {
    match playback {
        Playback::Platformer(play) => platformer_row(play, player),
        Playback::Dungeon(delve) => dungeon_row(delve),
    }
}

fn platformer_row(play: &Play, player: usize) -> Row {
    let (state, director) = (&play.state, &play.camera.director);
    let (body, pane) = (state.players[player].body, director.pane_of(player).unwrap_or(0));
    let view = director.panes().get(pane).map_or_default(|pane| pane.view);
    let offset = director.camera_of(player).map_or_default(FollowCamera::offset);
    // Subtracting corners would show rounding in sizes that are really whole.
    let size = |size: f32| Real((size * 32.0).round() / 32.0);
    let motion = Motion {
        tick: state.tick,
        player,
        corner: body.hitbox().min,
        size: HITBOX,
        velocity: body.velocity + body.carried,
        grounded: body.floor().is_some(),
        deaths: state.players[player].deaths,
        finished: state.finished.is_some(),
    };
    motion.and(&[
        ("view_x", Real(view.min.x)),
        ("view_y", Real(view.min.y)),
        ("view_w", size(view.size().x)),
        ("view_h", size(view.size().y)),
        ("offset_x", Real(offset.x)),
        ("offset_y", Real(offset.y)),
        ("ray", director.ray_of(player).map_or(Blank, Real)),
        ("pane", Whole(pane as u32)),
    ])
}

/// Heights and the noise are in cells.
fn dungeon_row(delve: &Delve) -> Row {
    let (state, body, plan) = (&delve.state, delve.state.body, &delve.dungeon.plan);
    let (eye, noise, cell) = (delve.eye(1.0), delve.rig().noise, delve.dungeon.level.cell_size);
    let (eye_place, Angles { yaw, pitch, roll }) = (plan.pixel(eye.position.xz()), eye.angles());
    // Taking a rotation apart would show rounding in angles that are really whole.
    let angle = |degrees: f32| Real((degrees * 1000.0).round() / 1000.0 + 0.0);
    let motion = Motion {
        tick: state.tick,
        player: 0,
        corner: plan.pixel(body.position - MOVES.walk.radius),
        size: cell * 2.0 * MOVES.walk.radius,
        velocity: body.velocity * cell,
        grounded: body.is_grounded(),
        deaths: state.deaths,
        finished: state.finished.is_some(),
    };
    motion.and(&[
        ("height", Real(body.height)),
        ("hearts", Whole(state.hearts.into())),
        ("view", Word(state.view.into())),
        ("eye_x", Real(eye_place.x)),
        ("eye_y", Real(eye_place.y)),
        ("eye_height", Real(eye.position.y)),
        ("yaw", angle(yaw)),
        ("pitch", angle(pitch)),
        ("roll", angle(roll)),
        ("fov", angle(eye.field_of_view)),
        ("noise_forward", Real(noise.x)),
        ("noise_up", Real(noise.y)),
        ("noise_right", Real(noise.z)),
    ])
}
