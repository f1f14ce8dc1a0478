//! The files that version 0.1.0 wrote must always open whole.

use std::fs;
use std::path::Path;

use super::*;
use crate::saves::Document;

const FILES: [&str; 3] = ["settings.toml", "save.json", "ghosts/canopy-1.assisted.replay"];

fn original(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves/0.1.0");
    fs::read_to_string(folder.join(name)).unwrap()
}

/// The title, with a copy of those files.
pub fn opened() -> (TempDir, Game) {
    let home = tempfile::tempdir().unwrap();
    for name in FILES {
        crate::saves::write(&home.path().join(name), &original(name)).unwrap();
    }
    let game = Game::start(Ok(Folders::within(home.path())));
    (home, game)
}

#[test]
fn the_first_releases_files_open_whole_and_are_left_as_they_were() {
    let (home, game) = opened();
    assert_eq!(game.page(), Some(&Page::Title));
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&game.profile.progress.text()), json(&original("save.json")));
    let Options { volumes, timer, speed, bindings, .. } = &game.options;
    assert_eq!((volumes.music, *timer, *speed), (0.6, true, 0.8));
    assert_eq!(bindings.prompt(Scheme::Keys, "jump"), Some("K"));
    game.close().unwrap();
    for name in FILES {
        assert_eq!(fs::read_to_string(home.path().join(name)).unwrap(), original(name));
    }
}

#[test]
fn the_first_releases_save_resumes_at_its_checkpoint_and_its_ghost_finishes() {
    let (_home, mut game) = opened();
    game.choose("Continue");
    let seeds = game.play().course.haul(&game.state().changes).seeds.found;
    assert_eq!((seeds, game.gameplay().unwrap().ticks()), (14, 1515));
    assert!(game.state().changes.checkpoint.is_some());

    game.play_stop(0, None);
    game.settle();
    game.run(4500);
    assert_eq!(game.play().ghost.as_ref().unwrap().state.finished, Some(3572));
}
