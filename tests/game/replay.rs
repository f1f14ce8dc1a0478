//! `replay`, `solve`, `audit` and `bench camera`.

use std::fs;

use tempfile::TempDir;

/// A floor from x = 0 to 400 at y = 200, with `more` on it.
fn map(more: &str) -> String {
    format!(
        r#"<map version="1.8" orientation="orthogonal" width="40" height="60" tilewidth="16" tileheight="16">
        <objectgroup name="things"><object id="1" type="spawn" x="40" y="200"/>
        <object id="2" type="solid" x="0" y="200" width="400" height="16"/>{more}</objectgroup></map>"#
    )
}

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

/// The exit code, and all that was printed.
fn run(folder: &TempDir, line: &str) -> (i32, String) {
    let output = crate::command().current_dir(folder).args(line.split(' ')).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[track_caller]
fn assert_says((code, said): (i32, String), expected: i32, words: &[&str]) {
    assert!(
        code == expected && words.iter().all(|word| said.contains(word)),
        "exit {code}: {said}"
    );
}

#[test]
fn a_trace_has_a_row_for_each_tick_and_player() {
    let folder = folder(&[("a.tmx", &map("")), ("a.replay", "level a.tmx\n2\n1 right | jump")]);
    assert_says(run(&folder, "replay a.replay --trace a.csv"), 0, &["not finished after 3 ticks"]);
    let trace = fs::read_to_string(folder.path().join("a.csv")).unwrap();
    let rows: Vec<_> = trace.lines().collect();
    assert_eq!(
        rows[0],
        "tick,player,x,y,w,h,vx,vy,grounded,deaths,finished,view_x,view_y,view_w,view_h,offset_x,offset_y,ray,pane"
    );
    assert!(
        rows.len() == 7 && rows[1].starts_with("1,0,32.5,179.9,15.0,20.0,0.0,0.0,1,0,0,0.0,"),
        "{trace}"
    );
    assert!(
        rows[1].ends_with(",320.0,180.0,0.0,0.0,,0") && rows[6].starts_with("3,1,32.5,174."),
        "{trace}"
    );
}

#[test]
fn a_missing_or_broken_file_is_named_with_the_place_and_the_cause() {
    let folder = folder(&[
        ("a.tmx", &map("")),
        ("a.replay", "1"),
        ("b.replay", "1\n2 jmup"),
        ("c.toml", "[ray]\nlength = -1"),
    ]);
    for (line, words) in [
        ("replay gone.replay", ["gone.replay", "cannot be read"]),
        ("replay b.replay --level a.tmx", ["b.replay, line 2", "`jump`"]),
        ("replay a.replay", ["a.replay", "names no level"]),
        ("replay a.replay --level canopy1", ["canopy1", "canopy-1"]),
        ("replay a.replay --level a.tmx --camera c.toml", ["c.toml, line 2", "from 0 to 1000"]),
        ("replay a.replay --level a.tmx --camera relase", ["relase", "release"]),
        ("replay a.replay --level a.tmx --trace no/where.csv", ["where.csv", "cannot be written"]),
    ] {
        assert_says(run(&folder, line), 1, &words);
    }
}

#[test]
fn a_range_of_ticks_makes_an_animation() {
    use image::AnimationDecoder;
    let folder = folder(&[("a.tmx", &map("")), ("a.replay", "level a.tmx\n60 right")]);
    assert_says(
        run(&folder, "replay a.replay --scale 1 --shot 30..60=a.gif --shot 40=a.png"),
        0,
        &[],
    );
    let gif = std::io::Cursor::new(fs::read(folder.path().join("a.gif")).unwrap());
    let frames =
        image::codecs::gif::GifDecoder::new(gif).unwrap().into_frames().collect_frames().unwrap();
    assert!(frames.len() == 11 && frames[0].buffer() != frames[10].buffer());
}

#[test]
fn solve_writes_a_replay_that_finishes_and_passes_its_audit() {
    let folder = folder(&[("a.tmx", &map(r#"<object id="3" type="exit" x="380" y="200"/>"#))]);
    assert_says(run(&folder, "solve a.tmx --out a.replay"), 0, &["a route of 3."]);
    assert_says(run(&folder, "replay a.replay"), 0, &["finished in", "deaths 0"]);
    assert_says(run(&folder, "audit a.replay"), 0, &["nothing unfair"]);
}

#[test]
fn solve_says_how_far_it_got_and_does_not_call_the_level_impossible() {
    let folder = folder(&[
        ("a.tmx", &map(r#"<object id="3" type="exit" x="200" y="40"/>"#)),
        ("b.tmx", &map("")),
    ]);
    assert_says(
        run(&folder, "solve a.tmx --fair --out a.replay"),
        1,
        &["px from the exit", "may still be one"],
    );
    assert_says(run(&folder, "solve b.tmx --out a.replay"), 1, &["b.tmx", "no exit"]);
    assert_says(run(&folder, "solve a.tmx --out no/where.replay"), 1, &["cannot be written"]);
    assert!(!folder.path().join("a.replay").exists());
}

#[test]
fn audit_finds_a_tight_press_a_blind_landing_and_an_unsafe_checkpoint() {
    // The jump is from under thorns and over thorns, and a zone keeps the view from panning.
    let unfair = map(r#"<object id="3" type="hazard" x="151" y="196" width="16" height="4"/>
        <object id="4" type="hazard" x="60" y="170" width="76" height="9"/>
        <object id="5" type="solid" x="400" y="800" width="240" height="16"/>
        <object id="6" type="checkpoint" x="600" y="300"/>
        <object id="7" type="exit" x="600" y="800"/>
        <object id="8" type="camera_zone" x="300" y="0" width="340" height="960"><properties>
        <property name="settings" value="base = 'jam'"/></properties></object>"#);
    let folder = folder(&[
        ("a.tmx", &unfair),
        ("a.replay", "level a.tmx\n58 right\n40 right jump\n130 right\n140\n120 right"),
    ]);
    assert_says(
        run(&folder, "audit a.replay"),
        1,
        &["tick 59 must be timed closer", "in view for only", "at 600,300, a player who"],
    );
}

#[test]
fn bench_camera_scores_each_preset_and_file() {
    let deep = map(r#"<object id="3" type="solid" x="400" y="800" width="240" height="16"/>"#);
    let folder = folder(&[
        ("a.tmx", &deep),
        ("a.replay", "level a.tmx\n220 right\n200"),
        ("copy.toml", "base = 'jam'"),
    ]);
    let (code, table) = run(&folder, "bench camera a.replay --camera copy.toml");
    let figures = |name: &str| -> Vec<f32> {
        let row = table.lines().find(|row| row.starts_with(name)).unwrap();
        row.split_whitespace().skip(1).take(7).map(|figure| figure.parse().unwrap()).collect()
    };
    assert!(code == 0 && figures("fernfall")[0] > 0.5 && figures("jam")[0] < 0.35, "{table}");
    assert_eq!(figures("jam"), figures("copy.toml"));
}

#[test]
fn a_trace_of_no_ticks_is_its_header() {
    let folder = folder(&[("a.tmx", &map("")), ("a.replay", "# nothing yet")]);
    for (level, last) in [("a.tmx", ",pane\n"), ("roots-dungeon", ",noise_right\n")] {
        assert_says(
            run(&folder, &format!("replay a.replay --level {level} --trace a.csv")),
            0,
            &[],
        );
        let trace = fs::read_to_string(folder.path().join("a.csv")).unwrap();
        assert!(trace.starts_with("tick,player,") && trace.ends_with(last), "{trace}");
    }
}

#[test]
fn solve_tells_how_far_it_got_in_a_dungeon_and_that_fair_changes_nothing_there() {
    assert_says(
        run(&folder(&[]), "solve roots-dungeon --fair --time-limit 0 --out a.replay"),
        1,
        &["--fair changes nothing", "px from the exit", "raise --time-limit"],
    );
}

#[test]
fn audit_does_not_blame_the_presses_of_a_replay_that_ends_in_the_air() {
    let folder = folder(&[("a.tmx", &map("")), ("a.replay", "level a.tmx\n30 right\n20 jump")]);
    let (code, said) = run(&folder, "audit a.replay --route-only");
    assert!(code == 1 && said.contains("short of the exit") && !said.contains("timed"), "{said}");
}

#[test]
fn bench_times_each_feature_on_a_map_of_ones_own() {
    let folder = folder(&[("a.tmx", &map(r#"<object id="3" type="exit" x="200" y="200"/>"#))]);
    let (code, table) = run(&folder, "bench --level a.tmx");
    let untimed = table.lines().filter(|row| row.ends_with(" -"));
    assert!(code == 0 && table.contains("tick with camera"), "{table}");
    assert!(untimed.map(|row| &row[..14]).eq(["load from JSON"]), "{table}");
}
