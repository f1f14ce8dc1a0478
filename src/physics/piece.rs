//! One convex piece of a collider, and the three questions that rapier answers about it.

use glam::Vec2;
use rapier2d::math::Pose;
use rapier2d::parry::query::{self, Ray, ShapeCastHit, ShapeCastOptions};
use rapier2d::parry::shape::{self, ConvexPolygon, Cuboid, Segment, TriMesh};
use rapier2d::parry::transformation::hertel_mehlhorn;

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
        let local: Vec<_> = corners.iter().map(|&corner| corner - bounds.min).collect();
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
        let placed = |local: &[Vec2]| local.iter().map(|&at| at + self.bounds.min).collect();
        match &self.form {
            Form::Box => self.bounds.corners().to_vec(),
            Form::Convex(polygon) => placed(polygon.points()),
            Form::Edge(edge) => placed(&[edge.a, edge.b]),
        }
    }

    pub fn overlaps(&self, area: Rect) -> bool {
        let shapes_meet = || {
            self.seen_from(area, 0.0, |pose, shape| {
                let area = Cuboid::new(area.size() / 2.0);
                query::intersection_test(pose, shape, &Pose::IDENTITY, &area)
                    .is_ok_and(|test| test.intersecting)
            })
        };
        self.bounds.overlaps(area) && (self.is_upright() || shapes_meet())
    }

    /// Where `mover` first meets this piece, within `reach` along the unit vector `direction`.
    pub fn sweep(&self, mover: Rect, direction: Vec2, reach: f32) -> Option<ShapeCastHit> {
        let options = ShapeCastOptions {
            max_time_of_impact: reach,
            stop_at_penetration: false,
            ..ShapeCastOptions::default()
        };
        self.seen_from(mover, reach, |pose, shape| {
            let mover = Cuboid::new(mover.size() / 2.0);
            query::cast_shapes(pose, Vec2::ZERO, shape, &Pose::IDENTITY, direction, &mover, options)
                .ok()?
        })
    }

    /// How far along the unit vector `direction` a ray meets this piece; 0 from inside it.
    pub fn ray(&self, from: Vec2, direction: Vec2, reach: f32) -> Option<f32> {
        self.seen_from(Rect::new(from, Vec2::ZERO), reach, |pose, shape| {
            shape.cast_ray(pose, &Ray::new(Vec2::ZERO, direction), reach, true)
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
                ask(&Pose::from_translation(min.midpoint(max)), &Cuboid::new((max - min) / 2.0))
            }
            Form::Convex(polygon) => ask(&Pose::from_translation(bounds.min), polygon),
            Form::Edge(edge) => ask(&Pose::from_translation(bounds.min), edge),
        }
    }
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
    let mut anticlockwise = corners.clone();
    if area < 0.0 {
        anticlockwise.reverse();
    }
    match (area != 0.0 && corners.len() <= MOST_CORNERS)
        .then(|| TriMesh::from_polygon(anticlockwise))
        .flatten()
    {
        Some(mesh) => hertel_mehlhorn(mesh.vertices(), mesh.indices()),
        None => edges().map(|(&a, &b)| vec![a, b]).collect(),
    }
}
