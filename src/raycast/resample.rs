//! Turns and halves the pictures that become textures.

use std::array::from_fn;

use glam::{IVec2, UVec2};

use crate::picture::{Cutout, Picture};

/// The axes of a picture that is neither flipped nor turned.
pub const UPRIGHT: [IVec2; 2] = IVec2::AXES;

pub fn turned(cutout: &Cutout, [across, down]: [IVec2; 2]) -> Picture {
    // A picture that is turned by some odd angle has no such axes, and stands upright.
    let is_square =
        across.length_squared() == 1 && across.perp_dot(down).abs() == 1 && across.dot(down) == 0;
    let [across, down] = if is_square { [across, down] } else { UPRIGHT };
    let last = cutout.size.as_ivec2() - 1;
    let far_corner = across * last.x + down * last.y;
    let (size, strides) = (far_corner.abs().as_uvec2() + 1, cutout.sheet.strides());
    let address = |x: i32, y: i32| {
        let place = IVec2::new(x, y) + far_corner.min(IVec2::ZERO);
        (cutout.corner + IVec2::new(place.dot(across), place.dot(down)).as_uvec2()).dot(strides)
    };
    let mut picture = Picture::new(size.x, size.y);
    for (y, row) in (0..).zip(picture.as_chunks_mut().0.chunks_mut(size.x as usize)) {
        cutout.sheet.gather((0..).map(|x| address(x, y)), row);
    }
    picture
}

/// Each pixel is the mean of four. `image`'s own ways to shrink are slow enough to drop a frame.
pub fn halved(picture: &Picture) -> Picture {
    let size = UVec2::from(picture.dimensions());
    let half = (size + 1) / 2;
    let pairs = |axis: usize| {
        let firsts = (0..half[axis]).map(move |at| at * size[axis] / half[axis]);
        firsts.map(move |first| [first, (first + 1).min(size[axis] - 1)].map(|at| at as usize))
    };
    let rows: Vec<_> = picture.as_chunks::<4>().0.chunks(size.x as usize).collect();
    let (columns, mut pixels) = (Vec::from_iter(pairs(0)), Vec::new());
    for [upper, lower] in pairs(1).map(|pair| pair.map(|y| rows[y])) {
        pixels.extend(columns.iter().map(|&[left, right]| {
            let four = [upper[left], upper[right], lower[left], lower[right]];
            let sum = |part: usize| four.iter().map(|pixel| u16::from(pixel[part])).sum::<u16>();
            from_fn::<_, 4, _>(|part| ((sum(part) + 2) / 4) as u8)
        }));
    }
    Picture::from_raw(half.x, half.y, pixels.into_flattened()).expect("it has every pixel")
}
