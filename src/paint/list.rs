//! The plain list of what to paint. Everything in it is in the picture's own pixels.

use std::ops::Range;
use std::sync::Arc;

use glam::{BVec2, DAffine2, DVec2, IVec2, UVec2, Vec2};

use crate::picture::{Colour, Cutout};

/// Enough for most frames, so that the list is not copied as it grows.
const USUAL_MARKS: usize = 1024;

/// A box of whole pixels, up to but not including `max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub min: IVec2,
    pub max: IVec2,
}

impl Area {
    pub const EVERYWHERE: Self = Self { min: IVec2::MIN, max: IVec2::MAX };

    /// The pixels whose middles lie between two opposite corners. So boxes that share an edge
    /// share no pixel and leave none out, wherever the edge falls.
    pub fn between(corner: DVec2, opposite: DVec2) -> Self {
        // Without SSE4.1, `floor` is a call to the library.
        let floor = |at: f64| (at as i32).saturating_sub((at < f64::from(at as i32)).into());
        let edge = |point: DVec2| IVec2::new(floor(point.x + 0.5), floor(point.y + 0.5));
        Self { min: edge(corner.min(opposite)), max: edge(corner.max(opposite)) }
    }

    pub fn within(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    pub fn is_empty(self) -> bool {
        self.min.cmpge(self.max).any()
    }

    pub fn columns(self) -> Range<i32> {
        self.min.x..self.max.x
    }

    pub fn rows(self) -> Range<i32> {
        self.min.y..self.max.y
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stamp {
    /// Among the list's. A share of the sheet for each stamp would double the cost of listing it.
    pub(super) sheet: usize,
    pub(super) corner: UVec2,
    pub(super) size: UVec2,
    pub(super) manner: Manner,
}

/// How a cutout is stamped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Manner {
    /// From the cutout's pixels to the picture's.
    pub placement: DAffine2,
    /// Multiplies every pixel.
    pub tint: Colour,
    /// Whether it goes on for ever across, and down. Only for a stamp that is not turned.
    pub repeat: BVec2,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Stamp(Stamp),
    /// Covers all of the area that it is clipped to.
    Fill(Colour),
    Line {
        from: Vec2,
        to: Vec2,
        width: f32,
        colour: Colour,
    },
}

impl Mark {
    #[inline]
    fn extent(&self) -> Area {
        match self {
            Self::Fill(_) => Area::EVERYWHERE,
            Self::Line { from, to, width, .. } => Area::between(
                (from.min(*to) - width / 2.0).as_dvec2(),
                (from.max(*to) + width / 2.0).as_dvec2(),
            ),
            Self::Stamp(Stamp { size, manner: Manner { placement, repeat, .. }, .. }) => {
                let across = placement.x_axis * f64::from(size.x);
                let down = placement.y_axis * f64::from(size.y);
                let min = placement.translation + across.min(DVec2::ZERO) + down.min(DVec2::ZERO);
                let once = Area::between(min, min + across.abs() + down.abs());
                if size.min_element() == 0 {
                    return once;
                }
                Area {
                    min: IVec2::select(*repeat, IVec2::MIN, once.min),
                    max: IVec2::select(*repeat, IVec2::MAX, once.max),
                }
            }
        }
    }
}

/// Marks from back to front, each with the pixels that it may touch.
#[derive(Clone, Debug, PartialEq)]
pub struct DrawList {
    size: UVec2,
    marks: Vec<(Area, Mark)>,
    /// Whole, and once for each run of stamps.
    pub(super) sheets: Vec<Cutout>,
}

impl DrawList {
    pub fn new(size: UVec2) -> Self {
        Self { size, marks: Vec::with_capacity(USUAL_MARKS), sheets: Vec::new() }
    }

    pub fn size(&self) -> UVec2 {
        self.size
    }

    pub fn area(&self) -> Area {
        Area { min: IVec2::ZERO, max: self.size.as_ivec2() }
    }

    pub fn marks(&self) -> &[(Area, Mark)] {
        &self.marks
    }

    /// What each stamp shows, and where.
    #[cfg(test)]
    pub fn stamps(&self) -> impl Iterator<Item = (Area, Cutout)> {
        self.marks.iter().filter_map(|(area, mark)| match mark {
            Mark::Stamp(it) => Some((*area, self.sheets[it.sheet].part(it.corner, it.size))),
            _ => None,
        })
    }

    /// Adds as much of `cutout` as lands inside `clip`.
    #[inline]
    pub fn stamp(&mut self, clip: Area, cutout: &Cutout, manner: Manner) {
        if !self.sheets.last().is_some_and(|last| Arc::ptr_eq(&last.sheet, &cutout.sheet)) {
            self.sheets.push(Cutout::whole(cutout.sheet.clone()));
        }
        let (sheet, &Cutout { corner, size, .. }) = (self.sheets.len() - 1, cutout);
        self.push(clip, Mark::Stamp(Stamp { sheet, corner, size, manner }));
    }

    /// Adds as much of `mark` as lies inside `clip`.
    #[inline]
    pub fn push(&mut self, clip: Area, mark: Mark) {
        let area = mark.extent().within(clip).within(self.area());
        if !area.is_empty() {
            self.marks.push((area, mark));
        }
    }
}
