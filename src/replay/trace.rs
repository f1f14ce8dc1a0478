//! A CSV with a row for each tick and player, for plotting and for outside checks.

use std::fs::File;
use std::path::{Path, PathBuf};

use glam::Vec3Swizzles;
use serde::Serialize;

use crate::camera::{Angles, FollowCamera};
use crate::dungeon::MOVES;
use crate::play::{Delve, Play};
use crate::problem::Problem;

pub struct Trace {
    path: PathBuf,
    csv: csv::Writer<File>,
}

#[derive(Serialize)]
struct Row {
    tick: u32,
    player: usize,
    x: f32,
    y: f32,
    w: f32,
    h: f32,
    vx: f32,
    vy: f32,
    grounded: u8,
    deaths: u32,
    finished: u8,
    view_x: f32,
    view_y: f32,
    view_w: f32,
    view_h: f32,
    offset_x: f32,
    offset_y: f32,
    ray: Option<f32>,
    pane: usize,
}

/// Places and speeds are in the map's pixels, and heights and the noise are in cells.
#[derive(Serialize)]
struct DungeonRow {
    tick: u32,
    player: usize,
    x: f32,
    y: f32,
    w: f32,
    h: f32,
    vx: f32,
    vy: f32,
    grounded: u8,
    deaths: u32,
    finished: u8,
    height: f32,
    hearts: u8,
    view: &'static str,
    eye_x: f32,
    eye_y: f32,
    eye_height: f32,
    yaw: f32,
    pitch: f32,
    roll: f32,
    fov: f32,
    noise_forward: f32,
    noise_up: f32,
    noise_right: f32,
}

impl Trace {
    pub fn create(path: &Path) -> Result<Self, Problem> {
        let csv = csv::Writer::from_path(path).map_err(|cause| Problem::unwritable(path, cause))?;
        Ok(Self { path: path.into(), csv })
    }

    /// Adds the tick that `play` has just done.
    pub fn add(&mut self, play: &Play) -> Result<(), Problem> {
        (0..play.state.players.len())
            .try_for_each(|player| self.csv.serialize(row(play, player)))
            .map_err(|cause| Problem::unwritable(&self.path, cause))
    }

    /// Adds the tick that `delve` has just done.
    pub fn add_delve(&mut self, delve: &Delve) -> Result<(), Problem> {
        self.csv
            .serialize(dungeon_row(delve))
            .map_err(|cause| Problem::unwritable(&self.path, cause))
    }

    pub fn finish(mut self) -> Result<(), Problem> {
        self.csv.flush().map_err(|cause| Problem::unwritable(&self.path, cause))
    }
}

fn row(play: &Play, player: usize) -> Row {
    let (state, director) = (&play.state, &play.camera.director);
    let (body, deaths) = (state.players[player].body, state.players[player].deaths);
    let (hitbox, pane) = (body.hitbox(), director.pane_of(player).unwrap_or(0));
    let view = director.panes().get(pane).map(|pane| pane.view).unwrap_or_default();
    let offset = director.camera_of(player).map(FollowCamera::offset).unwrap_or_default();
    // Subtracting corners would show rounding in sizes that are really whole.
    let size = |size: f32| (size * 32.0).round() / 32.0;
    Row {
        tick: state.tick,
        player,
        x: hitbox.min.x,
        y: hitbox.min.y,
        w: crate::platformer::HITBOX.x,
        h: crate::platformer::HITBOX.y,
        vx: body.velocity.x + body.carried.x,
        vy: body.velocity.y + body.carried.y,
        grounded: body.floor().is_some().into(),
        deaths,
        finished: state.finished.is_some().into(),
        view_x: view.min.x,
        view_y: view.min.y,
        view_w: size(view.size().x),
        view_h: size(view.size().y),
        offset_x: offset.x,
        offset_y: offset.y,
        ray: director.ray_of(player),
        pane,
    }
}

fn dungeon_row(delve: &Delve) -> DungeonRow {
    let (state, body, plan) = (&delve.state, delve.state.body, &delve.dungeon.plan);
    let (eye, noise, cell) = (delve.eye(1.0), delve.rig().noise, delve.dungeon.level.cell_size);
    let (corner, size) =
        (plan.pixel(body.position - MOVES.walk.radius), cell * 2.0 * MOVES.walk.radius);
    let (velocity, eye_place) = (body.velocity * cell, plan.pixel(eye.position.xz()));
    // Taking a rotation apart would show rounding in angles that are really whole.
    let angle = |degrees: f32| (degrees * 1000.0).round() / 1000.0 + 0.0;
    let Angles { yaw, pitch, roll } = eye.angles();
    DungeonRow {
        tick: state.tick,
        player: 0,
        x: corner.x,
        y: corner.y,
        w: size.x,
        h: size.y,
        vx: velocity.x,
        vy: velocity.y,
        grounded: body.is_grounded().into(),
        deaths: state.deaths,
        finished: state.finished.is_some().into(),
        height: body.height,
        hearts: state.hearts,
        view: state.view.into(),
        eye_x: eye_place.x,
        eye_y: eye_place.y,
        eye_height: eye.position.y,
        yaw: angle(yaw),
        pitch: angle(pitch),
        roll: angle(roll),
        fov: angle(eye.field_of_view),
        noise_forward: noise.x,
        noise_up: noise.y,
        noise_right: noise.z,
    }
}
