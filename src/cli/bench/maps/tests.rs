use std::collections::HashSet;
use std::sync::Arc;

use strum::IntoEnumIterator;

use super::{Recipe, write_art};
use crate::cli::bench::stroll;
use crate::files::Location;
use crate::level::{self, Kind};
use crate::lint;
use crate::platformer::{Course, State};

#[test]
fn a_busy_map_is_sound_has_every_class_and_is_the_same_in_json() {
    let folder = tempfile::tempdir().unwrap();
    write_art(folder.path()).unwrap();
    let map = Recipe::ALL[1].write(folder.path()).unwrap();
    let [tmx, json] = ["tmx", "tmj"]
        .map(|format| level::load(&Location::disk(map.path.with_extension(format))).unwrap());
    assert!(tmx.things == json.things && tmx.colliders == json.colliders);

    let classes: HashSet<_> = tmx.things.iter().map(|thing| thing.kind.class()).collect();
    let wanted = Kind::iter().filter(|kind| !kind.needs_dungeon()).map(|kind| kind.class());
    assert_eq!(classes, wanted.collect());
    assert_eq!(lint::warnings(tmx), []);
}

#[test]
fn a_stroll_crosses_a_large_map_to_its_exit() {
    let folder = tempfile::tempdir().unwrap();
    write_art(folder.path()).unwrap();
    for recipe in &Recipe::ALL[..2] {
        let level = Arc::new(level::load(&recipe.write(folder.path()).unwrap()).unwrap());
        let (replay, course) = (stroll::through(&level), Course::new(level));
        let mut state = State::new(&course, 1);
        replay.inputs().for_each(|inputs| state.step(&course, inputs, &mut Vec::new()));
        assert!(state.finished.is_some(), "{}", recipe.name);
    }
}

#[test]
fn a_map_of_ones_own_is_never_written_over() {
    let folder = tempfile::tempdir().unwrap();
    let mine = folder.path().join("large.tmx");
    std::fs::write(&mine, "mine").unwrap();
    assert_eq!(Recipe::ALL[0].write(folder.path()).unwrap_err().cause, "is in the way");
    assert_eq!(std::fs::read(mine).unwrap(), b"mine");
}
