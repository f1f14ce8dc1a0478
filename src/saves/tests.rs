use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::*;
use crate::campaign::Progress;

/// A save that has been written once, and what it holds.
fn saved() -> (TempDir, PathBuf, Progress) {
    let folder = tempfile::tempdir().unwrap();
    let file = Folders::within(folder.path()).save();
    let progress = with_relic("canopy-dungeon");
    open(&file).file.unwrap().put(&progress).unwrap();
    (folder, file, progress)
}

fn with_relic(dungeon: &str) -> Progress {
    let mut progress = Progress::default();
    progress.relics.insert(dungeon.into());
    progress.note_opened("levels/élan.tmx".as_ref());
    progress
}

fn open(file: &Path) -> Opened<Progress> {
    SafeFile::open(file.into())
}

#[test]
fn a_save_cut_short_at_any_byte_is_set_aside_and_loses_nothing() {
    let (folder, file, progress) = saved();
    let whole = fs::read(&file).unwrap();
    for length in 0..whole.len() {
        fs::write(&file, &whole[..length]).unwrap();
        let opened = open(&file);
        assert_eq!(opened.value.as_ref(), Some(&progress), "cut at {length}");
        let aside = format!("save.damaged-{}.json", length + 1);
        assert!(opened.news.unwrap().remedy.contains(&aside));
        assert_eq!(fs::read(folder.path().join(aside)).unwrap(), whole[..length]);
    }
}

#[test]
fn a_game_killed_just_after_setting_a_save_aside_still_has_its_copy() {
    let (_folder, file, progress) = saved();
    fs::write(&file, "{").unwrap();
    open(&file);
    assert_eq!(open(&file).value, Some(progress));
}

#[test]
fn with_both_copies_damaged_both_are_kept_and_the_game_starts_afresh() {
    let (folder, file, _) = saved();
    fs::write(&file, "one").unwrap();
    fs::write(folder.path().join("save.backup.json"), "two").unwrap();
    let opened = open(&file);
    assert!(opened.value.is_none() && opened.news.unwrap().remedy.contains("afresh"));
    opened.file.unwrap().put(&Progress::default()).unwrap();
    let kept = ["save.damaged-1.json", "save.backup.damaged-1.json"];
    assert_eq!(kept.map(|name| fs::read(folder.path().join(name)).unwrap()), [b"one", b"two"]);
}

#[test]
fn a_save_from_a_newer_version_is_left_untouched() {
    let (_folder, file, progress) = saved();
    let (opened_before, newer) =
        (open(&file).file.unwrap(), r#"{"version": 2, "levels": "anything"}"#);
    fs::write(&file, newer).unwrap();
    let opened = open(&file);
    assert!(opened.file.is_none() && opened.news.unwrap().cause.contains("newer"));
    assert!(
        opened_before.put(&progress).is_err(),
        "nor does a game that was already running write it"
    );
    assert_eq!(fs::read_to_string(&file).unwrap(), newer);
}

#[test]
fn a_file_damaged_while_the_game_runs_is_set_aside_too() {
    let (folder, file, progress) = saved();
    let save = open(&file).file.unwrap();
    fs::write(&file, "oops").unwrap();
    assert!(save.put(&progress).unwrap_err().remedy.contains("save.damaged-1.json"));
    assert_eq!(fs::read(folder.path().join("save.damaged-1.json")).unwrap(), b"oops");
    assert_eq!(open(&file).value, Some(progress));
}

#[test]
fn a_read_only_save_is_reported_and_not_replaced() {
    let (_folder, file, progress) = saved();
    let mut permissions = file.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file, permissions).unwrap();
    let failure = open(&file).file.unwrap().put(&with_relic("roots-dungeon")).unwrap_err();
    assert_eq!((failure.cause.as_str(), open(&file).value), ("is read-only", Some(progress)));
}

/// Not a test, but the writer that the next one kills.
#[test]
#[ignore = "run by a_kill_in_mid_write_leaves_a_whole_save"]
fn save_until_killed() {
    let Some(file) = std::env::var_os("FERNFALL_SAVE_TO_HAMMER") else { return };
    let save = open(file.as_ref()).file.unwrap();
    for count in 0..20_000 {
        save.put(&with_relic(&format!("{count}:{}", "long ".repeat(20_000)))).unwrap();
    }
}

#[test]
fn a_kill_in_mid_write_leaves_a_whole_save() {
    let (_folder, file, _) = saved();
    for delay in 0..12 {
        let before = fs::read(&file).unwrap();
        let mut writer = std::process::Command::new(std::env::current_exe().unwrap())
            .args(["--ignored", "--exact", "saves::tests::save_until_killed"])
            .env("FERNFALL_SAVE_TO_HAMMER", &file)
            .stdout(std::process::Stdio::null())
            .spawn()
            .unwrap();
        while fs::read(&file).unwrap() == before {
            assert!(writer.try_wait().unwrap().is_none(), "the writer stopped by itself");
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        std::thread::sleep(std::time::Duration::from_micros(delay * 700));
        writer.kill().unwrap();
        writer.wait().unwrap();
        let opened = open(&file);
        assert_eq!((opened.news, opened.value.map(|it| it.relics.len())), (None, Some(1)));
    }
}
