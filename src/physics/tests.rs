use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::{Space, Terrain};
use crate::camera::Rect;
use crate::level::{Collider, Shape, Surface};

fn solid(shape: Shape) -> Terrain {
    Terrain::new(&[Collider { surface: Surface::Solid, shape }])
}

fn drop_at(terrain: &Terrain, x: f32) -> Option<f32> {
    Space { terrain, blocks: &[] }
        .ray(vec2(x, -100.0), Vec2::Y, 500.0)
        .map(|drop| drop.round() - 100.0)
}

#[test]
fn a_concave_polygon_keeps_its_hollow_in_either_winding() {
    let cup = [(0, 0), (10, 0), (10, 40), (50, 40), (50, 0), (60, 0), (60, 50), (0, 50)];
    let mut corners = cup.map(|(x, y)| vec2(x as f32, y as f32)).to_vec();
    for _ in 0..2 {
        let terrain = solid(Shape::Polygon(corners.clone()));
        assert_eq!([5.0, 30.0, 70.0].map(|x| drop_at(&terrain, x)), [Some(0.0), Some(40.0), None]);
        assert!(!terrain.overlaps(Rect::new(vec2(20.0, 10.0), vec2(15.0, 20.0)), Surface::Solid));
        corners.reverse();
    }
}

#[test]
fn polylines_and_polygons_with_no_inside_collide_along_their_edges() {
    let (left, middle, right) = (vec2(0.0, 0.0), vec2(20.0, 20.0), vec2(40.0, 40.0));
    for shape in [
        Shape::Polyline(vec![left, left, right]),
        Shape::Polygon(vec![left, middle, right]),
        Shape::Polygon(vec![left, right, vec2(40.0, 0.0), vec2(0.0, 40.0)]),
    ] {
        assert_eq!(drop_at(&solid(shape.clone()), 10.0), Some(10.0), "{shape:?}");
    }
}

#[test]
fn shapes_with_no_size_are_no_trouble() {
    for shape in [
        Shape::Polygon(vec![]),
        Shape::Polygon(vec![Vec2::ONE; 3]),
        Shape::Polyline(vec![Vec2::ONE]),
    ] {
        assert_eq!(drop_at(&solid(shape), 1.0), None);
    }
}

#[test]
fn a_round_shape_is_one_piece_and_a_star_is_not() {
    let round = |step: u8| {
        let corner = |at: u8| Vec2::from_angle(f32::from(at * step) * TAU / 31.0) * 50.0;
        solid(Shape::Polygon((0..31).map(corner).collect()))
    };
    let middle = Rect::centred(Vec2::ZERO, Vec2::ONE);
    assert_eq!(round(1).boxes().count(), 1);
    assert!(round(1).overlaps(middle, Surface::Solid));
    for step in 2..=4 {
        assert!(round(step).boxes().count() > 1, "it goes round {step} times");
    }
}
