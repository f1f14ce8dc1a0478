//! The debug overlay, which shows how the camera works.

mod charts;
mod dungeon;
mod gizmos;
mod legend;

use std::collections::VecDeque;
use std::time::Duration;

use glam::{Vec2, vec2};
use image::Rgba;

use super::art::{CREAM, DUSK, GOLD, INK, MIST};
use super::{Font, Moment, Pen};
use crate::camera::{Preset, Rect, Region};
use crate::physics::Index;
use crate::picture::{Colour, rgb};
use crate::play::{CameraChoice, Play};
use charts::Sample;

const DEADZONE: Colour = rgb(0x2060ff);
const HITBOX: Colour = rgb(0xff9ec8);
const RAY: Colour = rgb(0xff00ff);
const HIT: Colour = rgb(0xff0000);
const OFFSET: Colour = rgb(0x40e8ff);
const ARC: Colour = rgb(0xffe040);
const SOLID: Colour = rgb(0x60f080);
const ONE_WAY: Colour = rgb(0xd8ffb0);
const HAZARD: Colour = rgb(0xff7830);
const TRIGGER: Colour = MIST;
const BOUNDS: Colour = rgb(0xffffff);
const ZONE: Colour = rgb(0xb090ff);
const RIVALS: [Colour; 3] = [rgb(0xffb060), rgb(0x50d8b8), rgb(0x90b8ff)];

const MARGIN: f32 = 6.0;

#[derive(Clone, Copy, Debug)]
pub struct FrameTime {
    /// Listing what is in view.
    pub scene: Duration,
    /// Rules, scene and paint.
    pub painting: Duration,
    /// With the wait for the picture to be shown.
    pub whole: Duration,
}

pub struct Overlay {
    /// The name of the camera in use, and then of each of its rivals.
    cameras: Vec<String>,
    /// Over the stage's bounds, and then its zones.
    regions: Index,
    heights: VecDeque<Sample>,
    frames: VecDeque<FrameTime>,
}

impl Overlay {
    /// Also gives `play` a rival for each preset other than `camera`.
    pub fn open(play: &mut Play, camera: &CameraChoice) -> Self {
        let others =
            Preset::ALL.into_iter().filter(|&preset| *camera != CameraChoice::Preset(preset));
        play.rivals.clear();
        let mut cameras = vec![camera.name()];
        for preset in others {
            play.add_rival(preset.settings());
            cameras.push(preset.name().into());
        }
        let bounds = play.stage.bounds.iter().map(|bounds| &bounds.region);
        let regions = bounds.chain(play.stage.zones.iter().map(|zone| &zone.region));
        let regions = Index::new(regions.map(Region::extent));
        Self { cameras, regions, heights: VecDeque::new(), frames: VecDeque::new() }
    }

    /// Call it after each tick.
    pub fn observe(&mut self, play: &Play) {
        if let Some(sample) = Sample::of(play) {
            remember(&mut self.heights, sample, charts::TICKS);
        }
    }

    pub fn note_frame(&mut self, time: FrameTime) {
        remember(&mut self.frames, time, charts::FRAMES);
    }

    /// `keys` are the labels and uses of the overlay's own keys, and whether each is in force.
    pub fn draw(&self, screen: &mut Pen, moment: Moment, keys: &[(&str, &str, bool)]) {
        let fine = screen.fine().scale() / screen.scale();
        // Thin, bright lines would be lost against a sunlit sky.
        screen.wash(translucent(INK, 60));
        moment.each_pane(screen, |pen, sight, pane| {
            let pen = sight.pen(pen);
            gizmos::Gizmos { pen, hair: fine / sight.zoom, moment }.draw(self, pane);
        });
        let mut pen = screen.fine();
        let all = pen.visible();
        legend::draw(&mut pen.fork().at(Vec2::splat(MARGIN)), &self.cameras, moment);
        if has_room_for_plots(all) {
            let mut right = pen.fork().at(vec2(all.max.x - MARGIN - charts::WIDTH, MARGIN));
            charts::heights(&mut right, &self.heights);
            charts::frames(&mut right.at(Vec2::Y * (charts::HEIGHTS_CARD + 4.0)), &self.frames);
        }
        draw_keys(&mut pen.at(vec2(MARGIN, all.max.y - MARGIN - 13.0)), keys);
    }
}

/// In the smallest windows, a second column of cards would hide the game.
fn has_room_for_plots(all: Rect) -> bool {
    all.size().x > 3.0 * charts::WIDTH
}

fn remember<T>(history: &mut VecDeque<T>, latest: T, most: usize) {
    if history.len() == most {
        history.pop_front();
    }
    history.push_back(latest);
}

fn translucent(Rgba([red, green, blue, _]): Colour, alpha: u8) -> Colour {
    Rgba([red, green, blue, alpha])
}

fn card(pen: &mut Pen, size: Vec2) {
    let area = Rect::new(Vec2::ZERO, size);
    pen.fill(area, translucent(INK, 232));
    pen.outline(&area.corners(), 1.0, DUSK);
}

/// Small text that ends at `right`.
fn flush_right(pen: &mut Pen, text: &str, right: Vec2, colour: Colour) {
    pen.text(Font::Small, text, right - Vec2::X * Font::Small.width(text), colour);
}

fn draw_keys(pen: &mut Pen, keys: &[(&str, &str, bool)]) {
    let mut left = 0.0;
    for &(key, effect, in_force) in keys {
        let mut pen = pen.fork().at(Vec2::X * left);
        let split = Font::Small.width(key) + 9.0;
        let width = split + Font::Small.width(effect) + 5.0;
        card(&mut pen, vec2(width, 13.0));
        pen.text(Font::Small, key, vec2(5.0, 4.0), if in_force { GOLD } else { CREAM });
        pen.text(Font::Small, effect, vec2(split, 4.0), if in_force { GOLD } else { MIST });
        left += width + 3.0;
    }
}
