//! How a thing's fault is worded, and the faults that both kinds of level can have.

use std::collections::HashSet;

use glam::Vec2;

use crate::level::{KeyColour, Kind, Level, Sign, Thing};
use crate::problem::{Place, Problem};

pub const ADD_A_SPAWN: &str = "Add a point object, and set its Class (not its Name) to \"spawn\"";

/// What is wrong with a thing, to follow its name, and the remedy.
pub type Finding = Option<(String, String)>;

pub fn found(fault: impl ToString, remedy: impl ToString) -> Finding {
    Some((fault.to_string(), remedy.to_string()))
}

pub fn warning(
    level: &Level,
    thing: &Thing,
    at: Vec2,
    (fault, remedy): (String, String),
) -> Problem {
    let cause = format!("the {} at {},{} {fault}", thing.kind.class(), at.x, at.y);
    let place = if thing.object == 0 { Place::Whole } else { Place::Object(thing.object) };
    Problem::warning(&level.source.path, cause, remedy).at(place)
}

pub fn keys(level: &Level) -> HashSet<KeyColour> {
    let colour =
        |thing: &Thing| if let Kind::Key(lock) = thing.kind { Some(lock.colour) } else { None };
    level.things.iter().filter_map(colour).collect()
}

pub fn keyless(lock: KeyColour, keys: &HashSet<KeyColour>) -> Finding {
    let colour: &str = (!keys.contains(&lock)).then_some(lock)?.into();
    found("has no key, so it never opens", format!("Add a key of the colour {colour}"))
}

pub fn silent(sign: &Sign) -> Finding {
    sign.text.trim().is_empty().then(|| found("says nothing", "Set its \"text\" property"))?
}

pub fn outside() -> Finding {
    found("is outside the map", "Move it inside, or make the map larger")
}

pub fn spare_spawn() -> Finding {
    found("is not used, since another comes before it", "Keep one spawn")
}
