//! The shipped levels, through the real Tiled.

use std::fs;
use std::path::Path;
use std::process::Command;

use fernfall::level;
use tempfile::TempDir;

/// The trace of `replay` on `map`.
fn trace(replay: &Path, map: &Path, folder: &Path) -> String {
    let csv = folder.join("trace.csv");
    let mut game = crate::command();
    let output = game.arg("replay").arg(replay).arg("--level").arg(map).arg("--trace").arg(&csv);
    let output = output.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    fs::read_to_string(csv).unwrap()
}

#[test]
#[ignore = "needs Tiled"]
fn each_shipped_level_plays_the_same_after_tiled_saves_it_again() {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folder = TempDir::new().unwrap();
    for name in level::shipped() {
        let map = checkout.join(format!("levels/{name}.tmx"));
        let replay = checkout.join(format!("tests/replays/{name}.replay"));
        let expected = trace(&replay, &map, folder.path());
        for (format, extension) in [("tmx", "tmx"), ("json", "tmj")] {
            let saved = folder.path().join(format!("{name}.{extension}"));
            let mut tiled = Command::new("tiled");
            tiled.env("QT_QPA_PLATFORM", "offscreen").args(["--export-map", format]);
            let output = tiled.arg(&map).arg(&saved).output().expect("Tiled should be installed");
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
            assert!(trace(&replay, &saved, folder.path()) == expected, "{saved:?} plays otherwise");
        }
    }
}
