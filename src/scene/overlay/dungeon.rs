//! The overlay in a dungeon: the rays from above, the rig's four transforms and its behaviours.

use glam::{Affine3A, Vec2, Vec3, Vec3Swizzles, vec2};

use super::*;
use crate::camera::Angles;
use crate::dungeon::{MOVES, heading};
use crate::play::Delve;
use crate::scene::DungeonScene;
use crate::scene::art::GREY;
use crate::scene::dungeon::chart::draw_plan;

const MAP: Vec2 = Vec2::splat(168.0);
/// The side of a cell on the map, and in the picture of the rig.
const MAP_CELL: f32 = 12.0;
const RIG_CELL: f32 = 64.0;
const RAYS: u32 = 24;
const ROW: f32 = 9.0;
const PARTS: [(&str, Colour); 4] =
    [("root", SOLID), ("head", DEADZONE), ("noise", HAZARD), ("lens", OFFSET)];

impl Overlay {
    pub fn draw_dungeon(
        &self,
        screen: &mut Pen,
        scene: &DungeonScene,
        delve: &Delve,
        keys: &[(&str, &str, bool)],
    ) {
        let mut pen = screen.fine();
        let all = pen.visible();
        let map = MAP.min(Vec2::splat(all.size().y * 0.7).floor());
        draw_map(&mut pen.fork().at(Vec2::splat(MARGIN)), map, scene, delve);
        // Under the map, since the dungeon has hints of its own along the bottom.
        draw_keys(&mut pen.fork().at(vec2(MARGIN, MARGIN + map.y + 17.0)), keys);
        if !has_room_for_plots(all) {
            return;
        }
        let mut right = pen.at(vec2(all.max.x - MARGIN - charts::WIDTH, MARGIN));
        let height = draw_rig(&mut right, delve) + 4.0;
        let mut right = right.at(Vec2::Y * height);
        let height = draw_behaviours(&mut right, delve) + 4.0;
        charts::frames(&mut right.at(Vec2::Y * height), &self.frames);
    }
}

fn draw_map(screen: &mut Pen, size: Vec2, scene: &DungeonScene, delve: &Delve) {
    card(screen, size + Vec2::Y * 13.0);
    let mut left = 6.0;
    for (name, colour) in
        [("rays", RAY), ("hits", HIT), ("cone", ARC), ("body", HITBOX), ("wisps", ZONE)]
    {
        screen.text(Font::Small, name, vec2(left, size.y + 3.0), colour);
        left += Font::Small.width(name) + 4.0;
    }
    let (eye, hair) = (delve.eye(1.0), MAP_CELL.recip());
    let (from, forward) = (eye.position.xz(), heading(eye.angles().yaw));
    let window = Rect::new(Vec2::ZERO, size).grown(Vec2::splat(-2.0));
    let mut pen = screen.fork().clipped(window).at(size / 2.0).zoomed(MAP_CELL).at(-from);
    draw_plan(&mut pen, delve, |_| true);
    let ray = |across: f32| forward + forward.perp() * eye.spread() * across;
    for ray in (0..=RAYS).map(|number| ray(2.0 * number as f32 / RAYS as f32 - 1.0)) {
        let hit = from + ray * scene.world.cast(from, ray).depth;
        pen.line(from, hit, hair / 2.0, translucent(RAY, 170));
        pen.fill(Rect::centred(hit, Vec2::splat(2.0 * hair)), HIT);
    }
    pen.outline(&[from, from + ray(-1.0) * 1.5, from + ray(1.0) * 1.5], hair, ARC);
    for wisp in &delve.state.wisps {
        pen.fill(Rect::centred(wisp.position, Vec2::splat(MOVES.wisp.touch)), ZONE);
    }
    pen.outline(
        &Rect::centred(delve.state.body.position, Vec2::splat(2.0 * MOVES.walk.radius)).corners(),
        hair,
        HITBOX,
    );
}

/// The rig from behind, and then in numbers. Gives the height of its card.
fn draw_rig(pen: &mut Pen, delve: &Delve) -> f32 {
    const TABLE: f32 = 88.0;
    let (rig, height) = (delve.rig(), TABLE + ROW * 5.0 + 2.0);
    card(pen, vec2(charts::WIDTH, height));
    pen.text(Font::Small, "rig, from behind", Vec2::splat(6.0), GREY);
    flush_right(pen, delve.state.view.into(), vec2(charts::WIDTH - 6.0, 6.0), GOLD);

    let transforms = rig.transforms();
    let behind = |transform: Affine3A, point: Vec3| {
        let own = (transforms[0].inverse() * transform).transform_point3(point);
        vec2(charts::WIDTH / 2.0, TABLE - 8.0) + vec2(own.z, -own.y) * RIG_CELL
    };
    pen.path(transforms.map(|transform| behind(transform, Vec3::ZERO)), 0.5, GREY);
    for ((transform, (_, colour)), arm) in
        transforms.into_iter().zip(PARTS).zip([0.3, 0.12, 0.06, 0.4])
    {
        pen.line(behind(transform, Vec3::Z * -arm), behind(transform, Vec3::Z * arm), 0.5, colour);
        pen.line(
            behind(transform, Vec3::ZERO),
            behind(transform, Vec3::Y * arm / 2.0),
            0.5,
            colour,
        );
    }

    let eye = rig.eye();
    let (Angles { roll, .. }, place, noise) =
        (eye.angles(), rig.root.position.xz() - 1.0, rig.noise);
    let turned_back = eye.forward().angle_between(transforms[1].x_axis.into()).to_degrees();
    let readings = [
        format!("{:.1}, {:.1}  yaw {:.0}", place.x, place.y, rig.root.yaw),
        format!("up {:.2}  pitch {:.0}", rig.head.height, rig.head.pitch),
        format!("{:+.2} {:+.2} {:+.2}", noise.x, noise.y, noise.z),
        format!("tilt {roll:+.1}  fov {:.0}", delve.eye(1.0).field_of_view),
        rig.lens.aim.map_or("off".into(), |far| format!("{far:.1} away, {turned_back:.1} deg")),
    ];
    for (row, ((name, colour), reading)) in
        PARTS.into_iter().chain([("aim", OFFSET)]).zip(readings).enumerate()
    {
        let y = TABLE + ROW * row as f32;
        legend::entry(pen, vec2(6.0, y), colour, name);
        flush_right(pen, &reading, vec2(charts::WIDTH - 6.0, y), CREAM);
    }
    height
}

/// A bar for the progress of each. Gives the height of its card.
fn draw_behaviours(pen: &mut Pen, delve: &Delve) -> f32 {
    const MOST: usize = 5;
    let height = 17.0 + ROW * MOST as f32;
    card(pen, vec2(charts::WIDTH, height));
    pen.text(Font::Small, "behaviours", Vec2::splat(6.0), GREY);
    for (row, (behaviour, progress)) in delve.behaviours().take(MOST).enumerate() {
        let bar = Rect::new(vec2(62.0, 15.0 + ROW * row as f32), vec2(charts::WIDTH - 68.0, 5.0));
        pen.text(Font::Small, &format!("{behaviour:?}").to_lowercase(), bar.min.with_x(6.0), MIST);
        pen.fill(bar, DUSK);
        pen.fill(Rect::new(bar.min, bar.size() * vec2(progress, 1.0)), GOLD);
    }
    height
}
