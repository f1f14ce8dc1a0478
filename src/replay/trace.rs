//! A CSV with a row for each tick and player, for plotting and for outside checks.

use std::fs::File;
use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::camera::FollowCamera;
use crate::play::Play;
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
        vx: body.velocity.x,
        vy: body.velocity.y,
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
