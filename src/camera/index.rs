//! Finds the rooms and zones at a point, without looking at each.

use glam::Vec2;

use super::{Bounds, Rect, Stage, Zone};

/// Covers the rooms and zones that the stage had when it was made. Any added since are looked at
/// one by one, so the default, which covers none, is right for any stage.
#[derive(Debug, Default)]
pub struct Index {
    rooms: Tree,
    zones: Tree,
}

impl Index {
    pub fn new(stage: &Stage) -> Self {
        Self {
            rooms: Tree::new(stage.bounds.iter().map(|room| room.region.extent())),
            zones: Tree::new(stage.zones.iter().map(|zone| zone.region.extent())),
        }
    }

    /// In the stage's order, each with its position there.
    pub fn rooms_at<'a>(
        &self,
        stage: &'a Stage,
        point: Vec2,
    ) -> impl Iterator<Item = (usize, &'a Bounds)> + use<'a> {
        self.rooms.near(&stage.bounds, point).filter(move |(_, room)| room.region.contains(point))
    }

    pub fn zones_at<'a>(
        &self,
        stage: &'a Stage,
        point: Vec2,
    ) -> impl Iterator<Item = (usize, &'a Zone)> + use<'a> {
        self.zones.near(&stage.zones, point).filter(move |(_, zone)| zone.region.contains(point))
    }
}

/// The middle node of a slice is the root of that slice, and its two halves are the branches.
#[derive(Debug, Default)]
struct Tree(Vec<Node>);

#[derive(Debug)]
struct Node {
    item: usize,
    /// Around its own item and all in its branches.
    reach: Rect,
}

impl Tree {
    fn new(extents: impl Iterator<Item = Rect>) -> Self {
        let mut nodes: Vec<_> =
            (0..).zip(extents).map(|(item, reach)| Node { item, reach }).collect();
        arrange(&mut nodes);
        Self(nodes)
    }

    /// All of `items` that may be at `point`, in their order.
    fn near<'a, T>(
        &self,
        items: &'a [T],
        point: Vec2,
    ) -> impl Iterator<Item = (usize, &'a T)> + use<'a, T> {
        let mut found = Vec::new();
        search(&self.0, point, &mut found);
        found.sort_unstable();
        found
            .into_iter()
            .chain(self.0.len()..items.len())
            .filter_map(|at| Some((at, items.get(at)?)))
    }
}

fn arrange(nodes: &mut [Node]) {
    let Some(reach) = nodes.iter().map(|node| node.reach).reduce(Rect::union) else { return };
    let place = |node: &Node| node.reach.centre()[reach.size().max_position()];
    let (before, root, after) =
        nodes.select_nth_unstable_by(nodes.len() / 2, |a, b| place(a).total_cmp(&place(b)));
    root.reach = reach;
    arrange(before);
    arrange(after);
}

fn search(nodes: &[Node], point: Vec2, found: &mut Vec<usize>) {
    if let (before, [root, after @ ..]) = nodes.split_at(nodes.len() / 2)
        && root.reach.contains(point)
    {
        found.push(root.item);
        search(before, point, found);
        search(after, point, found);
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: prop::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn an_index_finds_what_a_look_at_each_zone_does(
            areas in prop::collection::vec([0..20_u8, 0..20, 0..12, 0..12], 0..60),
            indexed in 0..60_usize,
            point in [0..30_u8, 0..30],
        ) {
            let mut stage = Stage::new(Rect::default());
            let zones = areas.iter().map(|area| area.map(f32::from));
            let mut zones = zones.map(|[x, y, w, h]| Zone::new(Rect::new(vec2(x, y), vec2(w, h))));
            stage.zones.extend(zones.by_ref().take(indexed));
            let index = Index::new(&stage);
            stage.zones.extend(zones);

            let point = Vec2::from(point.map(f32::from));
            let each = (0..areas.len()).filter(|&at| stage.zones[at].region.contains(point));
            prop_assert!(index.zones_at(&stage, point).map(|(at, _)| at).eq(each));
        }
    }
}
