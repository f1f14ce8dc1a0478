//! Finds the few rectangles near a place among very many.

use rapier2d::parry::bounding_volume::{Aabb, BoundingVolume};
use rapier2d::parry::partitioning::{Bvh, BvhBuildStrategy};

use super::vector::to_rapier;
use crate::camera::Rect;

#[derive(Clone)]
pub struct Index(Bvh);

impl Index {
    pub fn new(areas: impl IntoIterator<Item = Rect>) -> Self {
        Self(Bvh::from_iter(BvhBuildStrategy::Binned, areas.into_iter().map(aabb).enumerate()))
    }

    /// The positions, in the list given to [`Self::new`], of the areas that touch `area`.
    pub fn touching(&self, area: Rect) -> impl Iterator<Item = usize> {
        let area = aabb(area);
        self.0.leaves(move |node| node.aabb().intersects(&area)).map(|leaf| leaf as usize)
    }
}

fn aabb(area: Rect) -> Aabb {
    Aabb::new(to_rapier(area.min), to_rapier(area.max))
}
