//! A designer's warnings about a dungeon.

use std::sync::Arc;

use glam::IVec2;

use super::findings::{self, ADD_A_SPAWN, Finding, found, keys, warning};
use crate::dungeon::{Dungeon, Plan, State, cell_of, middle};
use crate::level::{Kind, Level, ThingId};
use crate::problem::{Place, Problem};

pub fn warnings(level: Level) -> Vec<Problem> {
    let dungeon = Dungeon::new(Arc::new(level));
    let (level, state) = (&dungeon.level, State::new(&dungeon));
    let keys = keys(level);
    let things = dungeon.things().zip(&level.things).filter_map(|((id, kind), thing)| {
        let finding = placing(&dungeon, &state, id).or_else(|| match kind {
            Kind::Door(door) => findings::keyless(door.key.colour()?, &keys),
            Kind::Sign(sign) => findings::silent(sign),
            Kind::Spawn | Kind::Exit | Kind::Key(_) => None,
            _ if kind.needs_dungeon() => None,
            _ => found(
                "does nothing in a dungeon",
                "Remove it, or clear its class to keep its picture",
            ),
        });
        Some(warning(level, thing, thing.area.centre(), finding?))
    });
    level.warnings.iter().cloned().chain(whole(&dungeon)).chain(things).collect()
}

/// What is wrong with the map as a whole.
fn whole(dungeon: &Dungeon) -> impl Iterator<Item = Problem> {
    let (level, plan) = (&dungeon.level, &dungeon.plan);
    let has = |wanted| dungeon.things().any(|(_, kind)| *kind == wanted);
    let warn = |cause: &str, remedy: &str| Problem::warning(&level.source.path, cause, remedy);
    let is_outermost = |cell: IVec2| cell.min_element() == 1 || cell.cmpeq(plan.size - 2).any();
    let gap = plan.cells().find(|&cell| is_outermost(cell) && !plan.is_wall(cell)).map(|cell| {
        let IVec2 { x, y } = cell_of(plan.pixel(middle(cell)) / level.cell_size);
        warn(
            "the outer wall has a gap, so a plain wall closes it",
            "Paint walls all round the map's edge",
        )
        .at(Place::Cell { layer: "walls".into(), x, y })
    });
    let faults = [
        (
            !has(Kind::Spawn),
            "there is no spawn, so the player starts near the top left",
            ADD_A_SPAWN,
        ),
        (
            !has(Kind::Exit),
            "there is no exit, so the dungeon cannot be finished",
            "Add an object of the class \"exit\"",
        ),
        (
            Plan::painted(level, "floor").next().is_none(),
            "there are no tiles on a layer \"floor\", so the floor is plain",
            "Add a tile layer of that name, and paint it",
        ),
        (
            level.cell_size.x != level.cell_size.y,
            "the map's cells are not square, but are shown as if they were",
            "Give the map the same tile width and height",
        ),
    ];
    let faults = faults.map(|(is_so, cause, remedy)| is_so.then(|| warn(cause, remedy)));
    faults.into_iter().flatten().chain(gap)
}

/// Whether the thing is somewhere that it can work.
fn placing(dungeon: &Dungeon, state: &State, id: ThingId) -> Finding {
    let (plan, spot) = (&dungeon.plan, dungeon.spot(id));
    let cell = cell_of(spot);
    match dungeon.kind(id) {
        Kind::Wisp(_) | Kind::Prop(_) => None,
        _ if plan.index(cell).is_none() || plan.is_ring(cell) => findings::outside(),
        _ if plan.is_wall(cell) => found("is inside a wall", "Move its middle into an open cell"),
        Kind::Spawn if dungeon.spawn() != Some(spot) => findings::spare_spawn(),
        Kind::Spawn if !state.around(dungeon).has_room(spot) => {
            found("has no room to stand", "Move it to the middle of a cell that has a floor")
        }
        Kind::Door(_) if IVec2::AXES.iter().all(|&axis| dungeon.jambs(cell, axis) < 2) => {
            found("is not between two walls", "Put a wall on two opposite sides of its cell")
        }
        _ => None,
    }
}
