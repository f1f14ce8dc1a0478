use std::sync::Arc;

use super::*;
use crate::camera::Preset;
use crate::level::Kind;
use crate::platformer::tests::{script, sketch};
use crate::play::Play;
use crate::problem::Place;
use crate::saves::{Document, Unusable};

/// A row of things, each with its column as its id in Tiled.
fn play(row: &str) -> Play {
    let mut level = sketch::drawn(&["", "", row, &"#".repeat(row.len())]);
    for thing in &mut level.things {
        thing.object = (thing.area.min.x / sketch::TILE) as u32;
    }
    Play::new(Arc::new(level), 1, Preset::Fernfall.settings())
}

/// Plays `buttons` as the first level, from the bookmark if there is one, and saves.
fn visit(row: &str, buttons: &str, progress: &mut Progress) -> Play {
    let mut play = play(row);
    let mut run = Run::new(0, progress.bookmark(&CAMPAIGN.stops[0]).cloned(), &mut play);
    script(buttons).inputs().for_each(|inputs| play.step(inputs));
    run.note(&play, progress);
    *progress = Progress::parse(&progress.text(), "save.json".as_ref()).unwrap();
    play
}

fn record(progress: &Progress) -> &Record {
    progress.record(&CAMPAIGN.stops[0]).unwrap()
}

#[test]
fn every_stop_agrees_with_its_map_which_names_what_a_save_must_remember() {
    for stop in &CAMPAIGN.stops {
        let level = stop.load();
        assert_eq!(level.about.title, stop.title);
        let mut doors = Vec::new();
        for thing in &level.things {
            match &thing.kind {
                Kind::Seed | Kind::Firefly | Kind::Key(_) | Kind::Checkpoint => {
                    assert_ne!(thing.object, 0, "{} paints {thing:?} in a tile layer", stop.level)
                }
                Kind::Door(door) => doors.push(door.level.trim_end_matches(".tmx")),
                _ => {}
            }
        }
        let dungeon = stop.dungeon.as_ref().map(|it| it.level.as_str());
        assert_eq!(doors, Vec::from_iter(dungeon), "{}", stop.level);
    }
}

#[test]
fn a_run_resumes_at_its_checkpoint_with_its_keys_and_its_time() {
    let (row, mut progress) = ("P o k C   G o E", Progress::default());
    visit(row, "60 right", &mut progress);
    let resumed = visit(row, "0", &mut progress);
    assert_eq!(resumed.state.players[0].body.feet.x, 6.5 * sketch::TILE);
    assert_eq!(resumed.course.haul(&resumed.state.changes).seeds.found, 1);

    let finished = visit(row, "200 right", &mut progress).state.finished.unwrap();
    assert_eq!(record(&progress).best[&Category::Solo], 60 + finished);
    assert_eq!((record(&progress).haul().missing(), &record(&progress).bookmark), (0, &None));
}

#[test]
fn a_bookmark_copes_with_a_level_that_has_changed() {
    let mut progress = Progress::default();
    visit("P o o C   o   E", "60 right", &mut progress);
    // The checkpoint is now a seed, one seed is now the exit, and there is a new one.
    let changed = visit("Poo E o   o    ", "0", &mut progress);
    assert_eq!(changed.state.players[0].body.feet.x, 0.5 * sketch::TILE);
    assert_eq!(changed.state.changes.gone().count(), 1);
    assert_eq!(record(&progress).haul().seeds, crate::platformer::Tally { found: 1, of: 4 });
}

#[test]
fn finds_add_up_over_visits_and_only_a_faster_time_is_kept() {
    let (row, mut progress) = ("E o P o E", Progress::default());
    let fast = visit(row, "60 left", &mut progress).state.finished.unwrap();
    visit(row, "30; 60 right", &mut progress);
    assert_eq!(record(&progress).haul().seeds.found, 2);
    assert_eq!((record(&progress).best[&Category::Solo], progress.frontier()), (fast, 1));
}

#[test]
fn a_save_with_an_absurd_count_is_refused_with_its_line_and_cause() {
    let mut progress = Progress::default();
    visit("P o E", "60 right", &mut progress);
    let text = progress.text().replace("\"of\": 1", &format!("\"of\": {}", u64::MAX));
    let Err(Unusable::Damaged(problem)) = Progress::parse(&text, "save.json".as_ref()) else {
        panic!("it was accepted")
    };
    assert_eq!(problem.place, Place::Line(10));
    assert!(problem.cause.contains(&u64::MAX.to_string()), "{problem}");
}
