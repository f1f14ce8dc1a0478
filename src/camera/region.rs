//! A rectangle or a polygon of the level, and how a view is kept inside one.

use glam::Vec2;

use super::Rect;

/// A view is walked toward its goal in strides this long, so that it slides along what it meets.
const STRIDE: f32 = 48.0;

/// A part of the level.
#[derive(Clone, Debug, PartialEq)]
pub struct Region {
    extent: Rect,
    /// Clockwise. Empty for a rectangle.
    corners: Vec<Vec2>,
}

impl From<Rect> for Region {
    fn from(extent: Rect) -> Self {
        Self { extent, corners: Vec::new() }
    }
}

impl Region {
    /// The polygon through `corners`, in either order. It need not be convex.
    pub fn polygon(corners: &[Vec2]) -> Self {
        let extent = Rect::around(corners.iter().copied()).unwrap_or_default();
        let mut region = Self { extent, corners: corners.to_vec() };
        let area: f32 =
            region.edges().map(|(a, b)| (a - extent.min).perp_dot(b - extent.min)).sum();
        if area < 0.0 {
            region.corners.reverse();
        }
        region
    }

    /// The box around it.
    pub fn extent(&self) -> Rect {
        self.extent
    }

    /// Its corners, clockwise.
    pub fn corners(&self) -> Vec<Vec2> {
        if self.corners.is_empty() { self.extent.corners().to_vec() } else { self.corners.clone() }
    }

    /// Whether `point` is inside.
    pub fn contains(&self, point: Vec2) -> bool {
        let crossed_leftward = |&(a, b): &(Vec2, Vec2)| {
            (a.y > point.y) != (b.y > point.y)
                && point.x > a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)
        };
        self.extent.contains(point)
            && (self.corners.is_empty() || self.edges().filter(crossed_leftward).count() % 2 == 1)
    }

    /// The centre nearest to `goal` of a view of `size` that is inside, and on the same side of
    /// every wall as `inside` is. Where the view does not fit, it is centred.
    pub(super) fn confine(&self, inside: Vec2, goal: Vec2, size: Vec2) -> Vec2 {
        let centres = self.extent.grown(-size / 2.0);
        let goal = centres.nearest(goal);
        if self.corners.is_empty() {
            return goal;
        }
        let half = size.min(self.extent.size()).max(Vec2::ONE) / 2.0;
        let strides =
            (inside.distance(goal) / STRIDE.min(half.min_element())).min(16.0) as usize + 2;
        let mut centre = self.push_in(inside, half);
        for _ in 0..strides {
            centre = self.push_in(centre.move_towards(goal, STRIDE.min(half.min_element())), half);
        }
        centre
    }

    /// Moves a view off the edges that cross it. Pushes from opposite sides cancel out.
    fn push_in(&self, mut centre: Vec2, half: Vec2) -> Vec2 {
        for _ in 0..16 {
            let pushes = self.edges().filter_map(|(a, b)| push_off(a - centre, b - centre, half));
            let (least, most) = pushes.fold((Vec2::ZERO, Vec2::ZERO), |(least, most), push| {
                (least.min(push), most.max(push))
            });
            let step = (least + most) / 2.0;
            centre += step;
            if step.length_squared() < 1e-6 {
                break;
            }
        }
        centre
    }

    fn edges(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        let next = self.corners.iter().skip(1).chain(self.corners.first());
        self.corners.iter().copied().zip(next.copied())
    }
}

/// The shortest move, never outward, that takes a box about the origin off the edge from `a` to `b`.
fn push_off(a: Vec2, b: Vec2, half: Vec2) -> Option<Vec2> {
    let (past_min, past_max) = (half - a.min(b), a.max(b) + half);
    if past_min.min(past_max).min_element() <= 0.0 {
        return None;
    }
    let inward = (b - a).try_normalize()?.perp();
    let (reach, outside_by) = (half.dot(inward.abs()), a.dot(inward));
    if outside_by.abs() >= reach {
        return None;
    }
    let round_the_ends = [
        Vec2::X * past_max.x,
        Vec2::Y * past_max.y,
        Vec2::NEG_X * past_min.x,
        Vec2::NEG_Y * past_min.y,
    ];
    (round_the_ends.into_iter().filter(|push| push.dot(inward) >= 0.0))
        .chain([inward * (reach + outside_by)])
        .min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))
}
