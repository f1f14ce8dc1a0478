//! The look of a running dungeon: the raycaster's picture, and what is drawn over it.

pub(super) mod chart;
mod hud;

use std::cell::RefCell;
use std::sync::Arc;

use glam::{Affine2, UVec2, Vec2};

use super::art::{CRIMSON, INK, Sprite};
use super::{Pen, Prompts, SCREEN, iris};
use crate::camera::Eye;
use crate::dungeon::{Body, MOVES, View};
use crate::picture::{Cutout, Picture, Sheet};
use crate::play::{Delve, Resolution};
use crate::raycast::{World, exact, fast};
use chart::Chart;
use hud::Hud;

/// Degrees of tilt that the picture always has room for, so that walking costs what standing does.
const USUAL_TILT: f32 = 2.0;
/// How far past the screen's corner the held lantern's tile is drawn.
const HELD_OVERHANG: f32 = 8.0;

/// It watches the [`Delve`], and has no way to change it.
pub struct DungeonScene {
    pub(super) world: World,
    chart: Chart,
    hud: Hud,
    /// The last picture and what it showed, so that a pause draws nothing anew.
    last: RefCell<Option<(Exposure, Arc<Sheet>)>>,
}

#[derive(Clone, Copy, PartialEq)]
struct Exposure {
    eye: Eye,
    tick: u32,
    share: f32,
    size: UVec2,
}

impl DungeonScene {
    pub fn new(delve: &Delve) -> Self {
        let (world, chart) = (World::new(delve.dungeon.clone()), Chart::new(delve));
        Self { world, chart, hud: Hud::new(delve), last: RefCell::default() }
    }

    /// Call it after each tick.
    pub fn observe(&mut self, delve: &Delve) {
        self.chart.observe(delve);
        self.hud.observe(delve);
    }

    /// The moment `share` of the way from the last tick to this one.
    pub fn draw(&self, pen: &mut Pen, delve: &Delve, share: f32, prompts: Prompts) {
        let (state, body) = (&delve.state, delve.body(share));
        self.draw_world(pen, delve, share);
        match state.view {
            View::FirstPerson | View::GridStep => draw_held(pen, delve, &body),
            View::Lookout(_) => iris(pen, SCREEN / 2.0, 0.76),
            View::Chase | View::Fly => {}
        }
        let falling = (-body.height / MOVES.jump.depth).max(1.0 - state.since(state.fell) / 0.25);
        for (colour, opacity) in [(CRIMSON, 0.3 - state.since(state.hurt)), (INK, falling)] {
            if opacity > 0.0 {
                pen.fork().faded(opacity).wash(colour);
            }
        }
        self.hud.draw(pen, delve, prompts);
        self.chart.draw(pen, delve, &body);
    }

    /// The fast renderer cannot roll, so it draws a little more than the screen, to be turned.
    fn draw_world(&self, pen: &mut Pen, delve: &Delve, share: f32) {
        let (eye, is_flying) = (delve.eye(share), delve.state.view == View::Fly);
        let (resolution, roll, room) = match is_flying {
            true => (Resolution::Low, 0.0, 0.0),
            false => (delve.options.resolution, eye.angles().roll, USUAL_TILT * delve.comfort.tilt),
        };
        let scale = resolution.scale(pen.scale());
        let margin = SCREEN.perp().abs() / 2.0 * scale * roll.abs().max(room).to_radians().sin();
        let size = SCREEN * scale + 2.0 * (margin - 0.01).ceil();
        let eye = eye.magnified(SCREEN.x * scale / size.x);

        let exposure = Exposure { eye, tick: delve.state.tick, share, size: size.as_uvec2() };
        let mut last = self.last.borrow_mut();
        let stale = last.take_if(|(shown, _)| *shown != exposure);
        let (_, picture) = last.get_or_insert_with(|| {
            let mut picture = canvas(stale.map(|(_, old)| old), exposure.size);
            let shot = self.world.shot(&delve.state, &delve.body(share), eye, share);
            (if is_flying { exact::draw } else { fast::draw })(&self.world, &shot, &mut picture);
            (exposure, Arc::new(picture.into()))
        });
        let turned = Affine2::from_scale_angle_translation(
            Vec2::splat(scale.recip()),
            -roll.to_radians(),
            SCREEN / 2.0,
        );
        pen.stamp(&Cutout::whole(picture.clone()), turned * Affine2::from_translation(-size / 2.0));
    }
}

/// A picture of `size` to draw over, in the memory of `old` if nothing else still shows that.
fn canvas(old: Option<Arc<Sheet>>, size: UVec2) -> Picture {
    let mut bytes = match old.and_then(Arc::into_inner) {
        Some(Sheet::Full(picture)) => picture.into_raw(),
        _ => Vec::new(),
    };
    let length = 4 * size.element_product() as usize;
    bytes.reserve_exact(length.saturating_sub(bytes.len()));
    bytes.resize(length, 0);
    Picture::from_raw(size.x, size.y, bytes).expect("it has room")
}

/// It goes with the head, so it swings with the walk and no shake reaches it.
fn draw_held(pen: &mut Pen, Delve { state, .. }: &Delve, body: &Body) {
    let flaring = Sprite::HeldFlare.once(state.since(state.flared));
    let hand = flaring.unwrap_or(Sprite::HeldLantern.looped(state.since(Some(0))));
    let swing = (body.walked / MOVES.walk.step * std::f32::consts::PI).sin();
    let sway =
        Vec2::new(3.0 * swing, 2.5 * (1.0 - swing.abs()) + (1.5 * body.rise).clamp(-4.0, 4.0));
    pen.fork().at(sway).put(hand, SCREEN + HELD_OVERHANG - hand.size.as_vec2());
}
