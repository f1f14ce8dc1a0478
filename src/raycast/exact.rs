//! The plain renderer: a ray for each pixel, at any orientation and from anywhere.
//!
//! It draws the fly view, and the tests hold [`fast`](super::fast) to it.

use bytemuck::cast;
use glam::{Vec2, Vec3, Vec3Swizzles};
use rayon::prelude::*;
use wide::u8x16;

use super::card::{Card, Sliver};
use super::shade::{Brightness, Pixel, Shader, brightness, lit};
use super::texture::{Look, Texel};
use super::walk::walk;
use super::world::Looks;
use super::{Shot, World};
use crate::dungeon::cell_of;
use crate::picture::Picture;

/// Something that a ray meets.
struct Hit {
    depth: f32,
    pixel: Pixel,
}

/// Fills `picture`, at the size that it has.
pub fn draw(world: &World, shot: &Shot, picture: &mut Picture) {
    let (width, height) = picture.dimensions();
    let shader = Shader::new(world, shot, width);
    let rows = picture.as_chunks_mut::<4>().0.par_chunks_mut(width.max(1) as usize);
    rows.enumerate().for_each(|(y, row)| {
        for (x, pixel) in row.iter_mut().enumerate() {
            let right = (x as f32 + 0.5 - width as f32 / 2.0) * shader.pixel;
            let up = (height as f32 / 2.0 - y as f32 - 0.5) * shader.pixel;
            let ray = shot.eye.rotation * Vec3::new(1.0, up, right);
            *pixel = cast(trace(&shader, &shot.cards, ray.xz(), ray.y));
        }
    });
}

/// The colour along a ray that rises by `slope` for each `ray` that it goes across the plan.
fn trace(shader: &Shader, cards: &[Card], ray: Vec2, slope: f32) -> Pixel {
    let top = shader.world.height;
    let flats = [
        flat(shader, ray, slope, 0.0, |looks| looks.wall.or(looks.floor)),
        flat(shader, ray, slope, top, |looks| looks.wall.or(looks.ceiling)),
    ];
    let solids = flats.into_iter().flatten().chain(wall(shader, ray, slope));
    let mut nearest = solids.min_by(|a, b| a.depth.total_cmp(&b.depth));
    for card in cards {
        let (depth, across) = card.meet(shader.from, ray);
        let is_nearer = depth > 0.0 && nearest.as_ref().is_none_or(|hit| depth < hit.depth);
        if is_nearer && (0.0..1.0).contains(&across) {
            nearest = upright(shader.sliver(card, ray), slope).or(nearest);
        }
    }
    nearest.map_or_else(|| beyond(shader, ray, slope), |hit| hit.pixel)
}

/// The sky, or else nothing.
fn beyond(shader: &Shader, ray: Vec2, slope: f32) -> Pixel {
    shader.sky(ray).and_then(|sky| upright(sky, slope)).map_or(shader.void(slope), |hit| hit.pixel)
}

fn wall(shader: &Shader, ray: Vec2, slope: f32) -> Option<Hit> {
    let size = shader.world.dungeon.plan.size.as_vec2();
    // Past this depth the ray has left the plan, or the height of its walls.
    let far_corner = Vec2::select(ray.cmpgt(Vec2::ZERO), size, Vec2::ZERO);
    let leaves_plan = ((far_corner - shader.from) / ray).abs().min_element();
    let leaves_height =
        ((if slope > 0.0 { shader.world.height } else { 0.0 } - shader.height) / slope).abs();
    let within = walk(shader.from, ray)
        .take_while(|crossing| crossing.depth < leaves_plan.min(leaves_height));
    let face = within
        .filter(|crossing| {
            (0.0..shader.world.height).contains(&(shader.height + slope * crossing.depth))
        })
        .find_map(|crossing| shader.world.face(crossing))?;
    let sliver = shader.sliver(&face, ray);
    upright(sliver, slope)
        .or_else(|| Some(Hit { depth: sliver.depth, pixel: beyond(shader, ray, slope) }))
}

/// Nothing, if the ray passes above it, below it or through a clear texel.
fn upright(sliver: Sliver, slope: f32) -> Option<Hit> {
    let row = Some(sliver.level - slope * sliver.rise).filter(|&row| row >= 0.0)?;
    let &texel = sliver.texels.get(row as usize).filter(|&&texel| texel != 0)?;
    Some(Hit { depth: sliver.depth, pixel: shaded(texel, sliver.brightness, sliver.haze) })
}

fn flat(
    shader: &Shader,
    ray: Vec2,
    slope: f32,
    height: f32,
    part: fn(Looks) -> Option<Look>,
) -> Option<Hit> {
    let depth =
        Some((height - shader.height) / slope).filter(|depth| (0.0..1e6).contains(depth))?;
    let point = shader.from + ray * depth;
    let mip =
        shader.flat(part(shader.world.looks(cell_of(point)))?, shader.footprint(depth, slope));
    let place = (point.fract_gl() * mip.size.as_vec2()).as_uvec2().min(mip.size - 1);
    let (texel, fog) =
        (shader.world.atlas.column(mip, place.x)[place.y as usize], shader.fog(depth));
    Some(Hit { depth, pixel: shaded(texel, brightness(shader.light(point) * fog.clear), fog.haze) })
}

fn shaded(texel: Texel, brightness: Brightness, haze: Pixel) -> Pixel {
    let pixels = lit([texel; 4], cast([brightness; 4])).saturating_add(cast::<_, u8x16>([haze; 4]));
    cast::<_, [Pixel; 4]>(pixels)[0]
}
