//! `check`, and `new`, whose work it judges.

use std::fs;
use std::path::Path;

use fernfall::files::Location;
use fernfall::{level, lint};
use tempfile::TempDir;

use crate::run;

const MAP: &str = r#"<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
 <objectgroup><object id="1" type="spawn" x="8" y="24"/></objectgroup>
</map>"#;

/// The exit code of `check` on maps of these names and texts, and all that it said.
fn check(flags: &[&str], maps: &[(&str, &str)]) -> (Option<i32>, String) {
    let folder = TempDir::new().unwrap();
    maps.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let mut game = crate::command();
    game.current_dir(&folder).arg("check").args(flags).args(maps.iter().map(|(name, _)| name));
    let output = game.output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn a_sound_map_passes_even_when_strict() {
    assert_eq!(check(&["--strict"], &[("a.tmx", MAP)]), (Some(0), "a.tmx: ok\n".to_owned()));
}

#[test]
fn warnings_fail_only_when_strict() {
    let maps = [("a.tmx", &*MAP.replace("spawn", "spwan"))];
    let (code, said) = check(&[], &maps);
    assert_eq!(code, Some(0));
    assert!(said.contains("a.tmx: 2 warnings") && said.contains("a.tmx, object 1"), "{said}");
    assert_eq!(check(&["--strict"], &maps), (Some(1), said));
}

#[test]
fn an_error_fails_and_the_other_maps_are_still_checked() {
    let (code, said) = check(&["gone.tmx"], &[("a.tmx", ""), ("b.tmx", MAP)]);
    assert_eq!(code, Some(1));
    assert!(said.starts_with("gone.tmx: 1 error\na.tmx: 1 error\nb.tmx: ok\n"), "{said}");
}

#[test]
fn shipped_levels_pass_a_strict_check() {
    let output = run(["check", "--strict"].map(String::from).into_iter().chain(level::shipped()));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn new_writes_a_project_that_plays_with_this_game_and_overwrites_nothing() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path().join("my levels");
    let new = || assert!(run([Path::new("new"), &folder]).status.success());
    let starter = folder.join("levels/starter.tmx");
    new();
    assert!(run([Path::new("check"), Path::new("--strict"), &starter]).status.success());
    let project = fs::read(folder.join("levels/fernfall.tiled-project")).unwrap();
    let play = &serde_json::from_slice::<serde_json::Value>(&project).unwrap()["commands"][0];
    assert!(Path::new(play["command"].as_str().unwrap()).is_file());
    assert_eq!((&play["shortcut"], &play["arguments"]), (&"F5".into(), &"play %mapfile".into()));

    fs::write(&starter, "mine").unwrap();
    fs::remove_file(folder.join("art/things.png")).unwrap();
    new();
    assert_eq!(fs::read(&starter).unwrap(), b"mine");
    assert!(folder.join("art/things.png").exists());
}

#[test]
fn new_says_so_when_it_cannot_write() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let output = run([Path::new("new"), file.path()]);
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot be written"));
}

/// Does what `check` does in this process, which is quick enough for thousands of maps.
/// Set `DAMAGE_ROUNDS` to try more.
#[test]
fn no_cut_or_changed_byte_makes_check_panic_or_hang() {
    const FILES: [&str; 5] = ["map.tmx", "map.tmj", "tiles.tsx", "lift.tx", "tiles.png"];
    const WORDS: [&str; 10] =
        ["", "0", "-1", "0.0001", "16384", "999999999", "-999999999", "4294967295", "1e-40", "é"];
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/maps");
    let folder = TempDir::new().unwrap();
    let originals =
        FILES.map(|name| (folder.path().join(name), fs::read(samples.join(name)).unwrap()));
    originals.iter().for_each(|(path, bytes)| fs::write(path, bytes).unwrap());
    let check = |map: &Path| level::load(&Location::disk(map)).map(lint::warnings);
    for (map, _) in &originals[..2] {
        assert_eq!(check(map), Ok(Vec::new()));
    }

    let rounds = std::env::var("DAMAGE_ROUNDS").map_or(1500, |text| text.parse().unwrap());
    let (done, finished) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        for seed in 0..rounds {
            let mut random = fastrand::Rng::with_seed(seed);
            let file = random.usize(..FILES.len());
            let (path, original) = &originals[file];
            let mut bytes = original.clone();
            let at = random.usize(..bytes.len());
            let digit = (at..bytes.len()).find(|&at| bytes[at].is_ascii_digit()).unwrap_or(at);
            let digits = bytes[digit..].iter().take_while(|byte| byte.is_ascii_digit()).count();
            match random.u8(..8) {
                0 => bytes.truncate(at),
                1 => _ = bytes.remove(at),
                2 => bytes[at] = random.u8(..),
                3 => bytes[at] = original[random.usize(..original.len())],
                // Most changes only break the syntax; a changed number gets further.
                _ => _ = bytes.splice(digit..digit + digits, random.choice(WORDS).unwrap().bytes()),
            }
            fs::write(path, bytes).unwrap();
            done.send(check(&originals[usize::from(file == 1)].0).is_ok()).unwrap();
            fs::write(path, original).unwrap();
        }
    });
    let loaded = (0..rounds).filter(|seed| {
        let outcome = finished.recv_timeout(std::time::Duration::from_secs(20));
        outcome.unwrap_or_else(|_| panic!("seed {seed} panicked or hung"))
    });
    assert!(loaded.count() as u64 > rounds / 10, "too few damaged maps got past the parser");
}
