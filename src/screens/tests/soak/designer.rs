//! Someone who keeps saving the files that are in play, and not always whole.

use std::fs;
use std::path::{Path, PathBuf};

use fastrand::Rng;

use super::*;
use crate::files;

const CAMERAS: [&str; 5] =
    ["", "base = \"jam\"", "[ray]\nlength = 0", "[ray]\nlenght = 9", "[deadzone\nwidth = "];

pub struct Designer {
    /// Holds a copy of every shipped level, with its art.
    levels: PathBuf,
}

impl Designer {
    /// Works among the player's own levels, where the file browser finds the maps too.
    pub fn new(home: &Path) -> Self {
        let project = Folders::within(home).levels();
        for path in files::packed().filter(|path| !path.starts_with("tests")) {
            fs::create_dir_all(project.join(path).with_file_name("")).unwrap();
            fs::write(project.join(path), Location::packed(path).read().unwrap()).unwrap();
        }
        Self { levels: project.join("levels") }
    }

    /// As `fernfall play` does, with a camera file and a recording.
    pub fn open(&self, rng: &mut Rng) -> Gameplay {
        let [map, camera, replay] =
            ["mine.tmx", "camera.toml", "run.replay"].map(|name| self.levels.join(name));
        fs::write(&map, any_map(rng)).unwrap();
        fs::write(&camera, "").unwrap();
        let opened =
            Gameplay::open(Location::disk(map), CameraChoice::File(camera), Driver::people(1));
        let mut gameplay = opened.unwrap();
        gameplay.platformer.recorder = Some(Recorder::new(replay, "mine.tmx".into()).unwrap());
        gameplay
    }

    /// Saves over the map in play, if it is a file, and waits for the game to take that in.
    pub fn edit(&self, rng: &mut Rng, game: &mut Game) -> Option<&'static str> {
        let before = level_in_play(game)?;
        let map = Some(&before.source.path).filter(|map| map.starts_with(&self.levels))?;
        let is_refused = |game: &Game| {
            let files = game.gameplay().unwrap().tools.files.as_ref().unwrap();
            files.problems().any(|problem| problem.file == *map)
        };
        let (mut text, breaks) = (any_map(rng), !is_refused(game) && rng.bool());
        if breaks {
            text.truncate(rng.usize(..text.len() / 2));
        }
        fs::write(self.levels.join("camera.toml"), rng.choice(CAMERAS).unwrap()).unwrap();
        files::write(map, &text).unwrap();

        // No game time passes meanwhile, so that a seed always plays the same way.
        let start = Instant::now();
        while if breaks { !is_refused(game) } else { Arc::ptr_eq(&before, &level_in_play(game)?) } {
            assert!(start.elapsed() < Duration::from_secs(20), "the save was never noticed");
            std::thread::sleep(Duration::from_millis(3));
            game.in_level(|gameplay| gameplay.watch_files(0.0));
        }
        Some(if breaks { "broken saves" } else { "reloads" })
    }
}

fn level_in_play(game: &Game) -> Option<Arc<Level>> {
    let gameplay = game.gameplay()?;
    let dungeon = gameplay.dungeon.as_ref().map(|dungeon| &dungeon.delve.dungeon.level);
    Some(dungeon.unwrap_or(gameplay.platformer.play.level()).clone())
}

/// So an edit may change everything, even a dungeon into a level and back.
fn any_map(rng: &mut Rng) -> Vec<u8> {
    level::locate(rng.choice(level::shipped()).unwrap()).unwrap().read().unwrap()
}
