//! One convex piece of a collider, and the three questions that rapier answers about it.

use glam::Vec2;
use rapier2d::math::{Pose, Vector};
use rapier2d::parry::query::{self, Ray, ShapeCastOptions};
use rapier2d::parry::shape::{self, ConvexPolygon, Cuboid, Segment, TriMesh};
use rapier2d::parry::transformation::hertel_mehlhorn;

use super::vector::{from_rapier, to_rapier};
use crate::camera::Rect;
use crate::level::{Collider, Shape, Surface};

/// Cutting a polygon into convex parts takes time by the cube of its corners, at worst.
const MOST_CORNERS: usize = 256;

pub struct Piece {
    pub surface: Surface,
    pub bounds: Rect,
    form: Form,
}

/// Corners are measured from the top left of the piece's bounds, which keeps them precise.
enum Form {
    Box,
    Convex(ConvexPolygon),
    Edge(Segment),
}

pub struct Hit {
    pub distance: f32,
    /// Out of the piece.
    pub normal: Vec2,
}

impl Piece {
    pub fn upright(surface: Surface, bounds: Rect) -> Self {
        Self { surface, bounds, form: Form::Box }
    }

    pub fn split(collider: &Collider) -> Vec<Self> {
        let parts = match &collider.shape {
            Shape::Box(bounds) => return vec![Self::upright(collider.surface, *bounds)],
            Shape::Polygon(corners) => convex_parts(corners),
            Shape::Polyline(points) => points.windows(2).map(<[Vec2]>::to_vec).collect(),
        };
        parts.iter().filter_map(|corners| Self::convex(collider.surface, corners)).collect()
    }

    fn convex(surface: Surface, corners: &[Vec2]) -> Option<Self> {
        let bounds = Rect::around(corners.iter().copied())?;
        let local: Vec<_> = corners.iter().map(|&corner| to_rapier(corner - bounds.min)).collect();
        let form = match local[..] {
            [from, to] => Form::Edge(Segment::new(from, to)),
            _ => Form::Convex(ConvexPolygon::from_convex_polyline(local)?),
        };
        Some(Self { surface, bounds, form })
    }

    pub fn is_upright(&self) -> bool {
        matches!(self.form, Form::Box)
    }

    pub fn corners(&self) -> Vec<Vec2> {
        let placed =
            |local: &[Vector]| local.iter().map(|&at| from_rapier(at) + self.bounds.min).collect();
        match &self.form {
            Form::Box => self.bounds.corners().to_vec(),
            Form::Convex(polygon) => placed(polygon.points()),
            Form::Edge(edge) => placed(&[edge.a, edge.b]),
        }
    }

    pub fn overlaps(&self, area: Rect) -> bool {
        let shapes_meet = || {
            self.seen_from(area, 0.0, |pose, shape| {
                query::intersection_test(pose, shape, &Pose::IDENTITY, &cuboid(area.size()))
                    .is_ok_and(|test| test.intersecting)
            })
        };
        self.bounds.overlaps(area) && (self.is_upright() || shapes_meet())
    }

    /// Where `mover` first meets this piece, within `reach` along the unit vector `direction`.
    pub fn sweep(&self, mover: Rect, direction: Vec2, reach: f32) -> Option<Hit> {
        let options = ShapeCastOptions {
            max_time_of_impact: reach,
            stop_at_penetration: false,
            ..ShapeCastOptions::default()
        };
        let hit = self.seen_from(mover, reach, |pose, shape| {
            let (mover, heading) = (cuboid(mover.size()), to_rapier(direction));
            query::cast_shapes(pose, Vector::ZERO, shape, &Pose::IDENTITY, heading, &mover, options)
                .ok()?
        })?;
        Some(Hit { distance: hit.time_of_impact, normal: from_rapier(hit.normal1) })
    }

    /// How far along the unit vector `direction` a ray meets this piece; 0 from inside it.
    pub fn ray(&self, from: Vec2, direction: Vec2, reach: f32) -> Option<f32> {
        self.seen_from(Rect::new(from, Vec2::ZERO), reach, |pose, shape| {
            shape.cast_ray(pose, &Ray::new(Vector::ZERO, to_rapier(direction)), reach, true)
        })
    }

    /// Asks about this piece with the origin at the middle of `viewer`. A floor may be thousands
    /// of pixels long, so a box is first cut down to the part within `reach`, for precision.
    fn seen_from<T>(
        &self,
        viewer: Rect,
        reach: f32,
        ask: impl FnOnce(&Pose, &dyn shape::Shape) -> T,
    ) -> T {
        let bounds = self.bounds.translated(-viewer.centre());
        match &self.form {
            Form::Box => {
                let limit = viewer.size() + reach + 1.0;
                let [min, max] = [bounds.min, bounds.max].map(|at| at.clamp(-limit, limit));
                ask(&pose(min.midpoint(max)), &cuboid(max - min))
            }
            Form::Convex(polygon) => ask(&pose(bounds.min), polygon),
            Form::Edge(edge) => ask(&pose(bounds.min), edge),
        }
    }
}

fn pose(at: Vec2) -> Pose {
    Pose::from_translation(to_rapier(at))
}

fn cuboid(size: Vec2) -> Cuboid {
    Cuboid::new(to_rapier(size / 2.0))
}

/// A polygon that is flat, crosses itself or has very many corners becomes its edges.
fn convex_parts(corners: &[Vec2]) -> Vec<Vec<Vec2>> {
    let mut corners = corners.to_vec();
    corners.dedup();
    if corners.first() == corners.last() {
        corners.pop();
    }
    let edges = || corners.iter().zip(corners.iter().cycle().skip(1));
    let area: f32 = edges().map(|(&a, &b)| (a - corners[0]).perp_dot(b - corners[0])).sum();
    let mut anticlockwise: Vec<_> = corners.iter().copied().map(to_rapier).collect();
    if area < 0.0 {
        anticlockwise.reverse();
    }
    match (area != 0.0 && corners.len() <= MOST_CORNERS)
        .then(|| TriMesh::from_polygon(anticlockwise))
        .flatten()
    {
        Some(mesh) => hertel_mehlhorn(mesh.vertices(), mesh.indices())
            .into_iter()
            .map(|part| part.into_iter().map(from_rapier).collect())
            .collect(),
        None => edges().map(|(&a, &b)| vec![a, b]).collect(),
    }
}
