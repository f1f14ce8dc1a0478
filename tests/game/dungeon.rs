//! Dungeons, from the command line.

use std::fs;

use fernfall::level::{self, Mode};

use crate::run;

/// Three cells with no walls, floor or tiles, and odd sizes.
pub fn bare(objects: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="3" height="1" tilewidth="10" tileheight="7">
        <properties><property name="mode" value="dungeon"/></properties>
        <objectgroup>{objects}</objectgroup></map>"#
    )
}

#[test]
fn a_replay_finishes_each_dungeon_and_another_finds_its_relic() {
    let is_dungeon = |name: &String| {
        level::load(&level::locate(name).unwrap()).unwrap().about.mode == Mode::Dungeon
    };
    let dungeons: Vec<_> = level::shipped().into_iter().filter(is_dungeon).collect();
    assert_eq!(dungeons.len(), 3);
    for name in dungeons {
        for (end, wanted) in
            [("replay", "deaths 0"), ("all.replay", "deaths 0, hearts 3, relics 1 of 1")]
        {
            let file = format!("{}/tests/replays/{name}.{end}", env!("CARGO_MANIFEST_DIR"));
            let said = String::from_utf8(run(["replay", &file]).stdout).unwrap();
            assert!(said.starts_with("finished") && said.contains(wanted), "{name}.{end}: {said}");
        }
    }
}

#[test]
fn a_bare_map_is_warned_of_and_still_draws_and_traces() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    fs::write(path("map.tmx"), bare(r#"<object id="1" type="spawn" x="-50" y="3"/>"#)).unwrap();
    let check = run(["check", &path("map.tmx")]);
    let warnings = String::from_utf8(check.stderr).unwrap();
    for words in ["outer wall", "\"floor\"", "not square", "no exit", "outside the map"] {
        assert!(check.status.success() && warnings.contains(words), "{words}: {warnings}");
    }

    let bench = [
        "bench",
        "dungeon",
        "--size",
        "33x21",
        "--frames",
        "2",
        "--level",
        &path("map.tmx"),
        "--out",
        &path("out.png"),
    ];
    assert!(run(bench).status.success());
    assert_eq!(image::image_dimensions(path("out.png")).unwrap(), (33, 21));

    fs::write(path("look.replay"), "level map.tmx\n10 yaw=4.5 PITCH=-1\n").unwrap();
    assert!(run(["replay", &path("look.replay"), "--trace", &path("trace.csv")]).status.success());
    let trace = fs::read_to_string(path("trace.csv")).unwrap();
    assert!(trace.contains(",yaw,pitch,roll,fov,noise_forward,noise_up,noise_right\n"));
    assert!(trace.lines().last().unwrap().contains(",45.0,-10.0,0.0,90.0,"), "{trace}");
}

#[test]
fn a_dungeon_past_the_limit_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let map = folder.path().join("map.tmx");
    fs::write(&map, bare("").replace(r#"width="3""#, r#"width="513""#)).unwrap();
    let check = run(["check".as_ref(), map.as_os_str()]);
    assert!(!check.status.success() && String::from_utf8(check.stderr).unwrap().contains("512"));
}
