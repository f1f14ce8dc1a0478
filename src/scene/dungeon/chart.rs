//! The map, which fills in as the player explores.

use glam::{IVec2, Vec2};

use crate::camera::Rect;
use crate::dungeon::{Body, cell_of, heading, middle};
use crate::input::Button;
use crate::level::{KeyColour, Kind};
use crate::picture::{Colour, rgb};
use crate::play::Delve;
use crate::scene::art::{AMBER, CREAM, GREY, INK, MIST, Sprite};
use crate::scene::things::LockArt;
use crate::scene::{Pen, SCREEN};

/// Pixels along the side of a cell.
const CELL: f32 = 6.0;
const WINDOW: Vec2 = Vec2::new(240.0, 144.0);
/// How many cells away the player takes note of things.
const SIGHT: f32 = 9.0;
const RAYS_A_TICK: u32 = 8;
/// The rays of this many ticks together cover the view.
const SWEEP_TICKS: u32 = 6;
const FLOOR: Colour = rgb(0x4a3d63);
const OPEN_AIR: Colour = rgb(0x2b6085);

pub struct Chart {
    /// In the plan's order.
    known: Vec<bool>,
    is_open: bool,
    was_pressed: bool,
}

impl Chart {
    pub fn new(delve: &Delve) -> Self {
        Self {
            known: vec![false; delve.dungeon.plan.squares.len()],
            is_open: false,
            was_pressed: false,
        }
    }

    pub fn observe(&mut self, Delve { dungeon, state, .. }: &Delve) {
        let is_pressed = state.input.holds(Button::Map);
        self.is_open ^= is_pressed && !self.was_pressed;
        self.was_pressed = is_pressed;

        let (plan, from) = (&dungeon.plan, state.body.position);
        for ray in (0..RAYS_A_TICK).map(|ray| ray * SWEEP_TICKS + state.tick % SWEEP_TICKS) {
            let direction = heading(
                state.body.yaw + 100.0 * (ray as f32 / (RAYS_A_TICK * SWEEP_TICKS) as f32 - 0.5),
            );
            let reach = state.around(dungeon).ray(from, direction, SIGHT).unwrap_or(SIGHT);
            for point in (0..=(2.0 * reach) as u32).map(|half| from + direction * half as f32 / 2.0)
            {
                // The walls beside a cell come with it, so that rooms have their corners.
                let seen = plan
                    .cells_near(point, 1.0)
                    .filter(|&cell| cell == cell_of(point) || plan.is_wall(cell));
                seen.filter_map(|cell| plan.index(cell)).for_each(|index| self.known[index] = true);
            }
        }
    }

    pub fn draw(&self, screen: &mut Pen, delve: &Delve, body: &Body) {
        if !self.is_open {
            return;
        }
        let (dungeon, window) = (&delve.dungeon, Rect::centred(SCREEN / 2.0, WINDOW));
        screen.fork().faded(0.9).panel(window.grown(Vec2::splat(6.0)));
        let centres =
            Rect::new(Vec2::ZERO, dungeon.plan.size.as_vec2() * CELL).grown(-WINDOW / 2.0);
        let mut pen =
            screen.fork().clipped(window).at(SCREEN / 2.0 - centres.nearest(body.position * CELL));
        let is_known = |cell| dungeon.plan.index(cell).is_some_and(|index| self.known[index]);
        draw_plan(&mut pen.fork().zoomed(CELL), delve, is_known);
        for (id, kind) in dungeon.things().filter(|(id, _)| !delve.state.taken.contains(id)) {
            let icon = match kind {
                _ if !is_known(cell_of(dungeon.spot(id))) => continue,
                Kind::Key(lock) => LockArt::of(lock.colour).icon,
                Kind::Relic => Sprite::IconRelic,
                Kind::Exit => Sprite::NodeOpen,
                _ => continue,
            };
            pen.centre(icon.still(), (middle(cell_of(dungeon.spot(id))) * CELL).round(), 1.0);
        }
        let arrow = [(-3.0, -3.0), (4.0, 0.0), (-3.0, 3.0), (-1.0, 0.0)];
        let arrow =
            arrow.map(|corner| body.position * CELL + heading(body.yaw).rotate(corner.into()));
        pen.outline(&arrow, 3.0, INK);
        pen.outline(&arrow, 1.0, CREAM);
    }
}

/// The cells that `is_known`, and their doors and grates, with a `pen` whose unit is a cell.
pub fn draw_plan(
    pen: &mut Pen,
    Delve { dungeon, state, .. }: &Delve,
    is_known: impl Fn(IVec2) -> bool,
) {
    let (plan, visible) = (&dungeon.plan, pen.visible());
    let (centre, reach) = (visible.centre(), visible.size().length() / 2.0);
    for cell in plan.cells_near(centre, reach).filter(|&cell| is_known(cell)) {
        let colour = match plan.square(cell) {
            square if square.wall.is_some() => MIST,
            square if square.floor.is_none() => INK,
            square if square.ceiling.is_none() => OPEN_AIR,
            _ => FLOOR,
        };
        pen.fill(Rect::new(cell.as_vec2(), Vec2::ONE), colour);
    }
    for (id, kind) in dungeon.things_near(centre, reach) {
        let colour = match kind {
            _ if !is_known(cell_of(dungeon.spot(id))) => continue,
            Kind::Grate(grate) if grate.solid => GREY,
            Kind::Door(door) if state.openness(id, 1.0) < 1.0 => match door.key.colour() {
                None => rgb(0xb87e4c),
                Some(KeyColour::Amber) => AMBER,
                Some(KeyColour::Teal) => rgb(0x6ff2e0),
                Some(KeyColour::Rose) => rgb(0xf5a6cf),
            },
            _ => continue,
        };
        let panel = Rect::around(dungeon.panel(id)).unwrap_or_default();
        pen.fill(Rect::centred(panel.centre(), panel.size().max(Vec2::splat(1.0 / 3.0))), colour);
    }
}
