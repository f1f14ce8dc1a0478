//! The game in a real window, on an X server of each test's own, with keys from xdotool.
//!
//! They need Xvfb and xdotool, so they run only with `--ignored`. They wait for what they expect
//! to see, and never for a length of time, so a busy machine makes them slow but not wrong.
#![cfg(target_os = "linux")]

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

const SKY: u32 = 0x336699;
const DEADZONE: u32 = 0x2060ff;
const PANEL: u32 = 0x221a33;
const ERROR: u32 = 0xd6453a;
const SCREEN_PIXELS: usize = 1280 * 720;

fn map(sky: u32) -> String {
    format!(
        r##"<map orientation="orthogonal" width="40" height="20" tilewidth="16" tileheight="16" backgroundcolor="#{sky:06x}">
        <objectgroup name="things">
          <object id="1" type="solid" x="0" y="200" width="640" height="16"/>
          <object id="2" type="spawn" x="200" y="200"/>
          <object id="3" type="exit" x="300" y="168" width="16" height="32"/>
        </objectgroup></map>"##
    )
}

/// A process that ends with the test, even one that fails.
struct Running(Child);

impl Running {
    fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    fn end(&mut self) -> ExitStatus {
        until("the process to end", || self.0.try_wait().unwrap().is_some());
        self.0.wait().unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if self.0.try_wait().is_ok_and(|ended| ended.is_none()) {
            // Asked politely, Xvfb removes its socket.
            self.signal("TERM");
            _ = self.0.wait();
        }
    }
}

struct Desktop {
    _server: Running,
    display: String,
    folder: TempDir,
}

impl Desktop {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -noreset -nolisten tcp -screen 0 1280x720x24 -fbdir".split(' '));
        let mut server = Running(
            xvfb.arg(folder.path()).stdout(Stdio::piped()).spawn().expect("Xvfb is installed"),
        );
        let number = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next();
        let desktop =
            Self { _server: server, display: format!(":{}", number.unwrap().unwrap()), folder };
        desktop.save("map.tmx", &map(SKY));
        desktop
    }

    /// Saves by renaming, as Tiled does.
    fn save(&self, name: &str, text: &str) {
        fernfall::files::write(&self.folder.path().join(name), text.as_bytes()).unwrap();
    }

    fn game(&self, arguments: &str) -> Command {
        let mut game = crate::command();
        game.args(arguments.split_whitespace())
            .current_dir(&self.folder)
            .env("DISPLAY", &self.display);
        game.env("FERNFALL_HOME", self.folder.path());
        game
    }

    fn open(&self, arguments: &str) -> Running {
        let game = Running(self.game(arguments).spawn().unwrap());
        until("the level to show", || self.count(SKY) > SCREEN_PIXELS / 2);
        // With no window manager, keys go to the window under the pointer.
        self.xdotool("mousemove 600 300");
        game
    }

    fn xdotool(&self, arguments: &str) {
        let mut xdotool = Command::new("xdotool");
        let status = xdotool.args(arguments.split(' ')).env("DISPLAY", &self.display).status();
        assert!(status.expect("xdotool is installed").success());
    }

    /// The colours of the screen's pixels, row by row. Xvfb keeps them at the end of a file.
    fn screen(&self) -> Vec<u32> {
        let dump = fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let pixels = dump[dump.len() - 4 * SCREEN_PIXELS..].as_chunks().0;
        pixels.iter().map(|&pixel| u32::from_ne_bytes(pixel) & 0xff_ffff).collect()
    }

    fn count(&self, colour: u32) -> usize {
        self.screen().into_iter().filter(|&pixel| pixel == colour).count()
    }

    /// The left, top, width and height of all that is not black.
    fn picture_place(&self) -> Option<[usize; 4]> {
        let screen = self.screen();
        let [first, last] =
            [screen.iter().position(|&it| it != 0)?, screen.iter().rposition(|&it| it != 0)?];
        let (left, top) = (first % 1280, first / 1280);
        Some([left, top, (last % 1280 + 1).checked_sub(left)?, last / 1280 + 1 - top])
    }

    fn replayed(&self) -> String {
        String::from_utf8(self.game("replay run.replay").output().unwrap().stdout).unwrap()
    }
}

#[track_caller]
fn until(awaited: &str, mut done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !done() {
        assert!(start.elapsed() < Duration::from_secs(60), "gave up waiting for {awaited}");
        std::thread::sleep(Duration::from_millis(30));
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn f1_toggles_the_overlay_and_the_pause_menu_quits() {
    let desktop = Desktop::new();
    let mut game = desktop.open("play map.tmx");
    desktop.xdotool("key F1");
    until("the overlay", || desktop.count(DEADZONE) > 500);
    desktop.xdotool("key F1");
    until("the overlay to go", || desktop.count(DEADZONE) == 0);
    desktop.xdotool("key Escape Up Return");
    assert!(game.end().success());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_picture_follows_the_window_through_any_size_in_every_mode() {
    // Each with where the picture goes. The screen cuts off what lies past 1280×720.
    let sizes = [
        ("1 1", Some([0, 0, 1, 1])),
        ("700 500", Some([30, 70, 640, 360])),
        ("1 1000", Some([0, 499, 1, 1])),
        ("4000 3", None),
        ("3840 2160", Some([0, 0, 1280, 720])),
        ("160 333", Some([0, 121, 160, 90])),
        ("1001 541", Some([20, 0, 960, 540])),
    ];
    let desktop = Desktop::new();
    for arguments in ["", "play canopy-1 --players 4 --debug", "play canopy-dungeon --debug"] {
        until("the last game to go", || desktop.picture_place().is_none());
        let mut game = Running(desktop.game(arguments).spawn().unwrap());
        until("the game to show", || desktop.picture_place().is_some());
        for (size, place) in sizes {
            desktop.xdotool(&format!("search --name Fernfall windowsize {size}"));
            until(&format!("`{arguments}` to fit {size}"), || desktop.picture_place() == place);
        }
        game.signal("INT");
        assert!(game.end().success());
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_tour_of_frames_finds_its_way_to_the_ending() {
    let tour = Desktop::new().game("bench frames --only ending").output().unwrap();
    let table = String::from_utf8_lossy(&tour.stdout);
    assert!(table.contains("\nending "), "{table}{}", String::from_utf8_lossy(&tour.stderr));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_take_the_player_to_the_exit_and_the_recording_does_the_same() {
    let desktop = Desktop::new();
    let mut game = desktop.open("play map.tmx --record run.replay");
    desktop.xdotool("key --delay 0 space keydown Right");
    until("the results", || desktop.count(PANEL) > 50_000);
    game.signal("INT");
    assert!(game.end().success());
    assert!(desktop.replayed().starts_with("finished"));
    let recording = fs::read_to_string(desktop.folder.path().join("run.replay")).unwrap();
    assert!(recording.contains("jump"), "the shortest tap counts:\n{recording}");

    let mut watching = Running(desktop.game("replay run.replay --watch").spawn().unwrap());
    assert!(watching.end().success());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn even_a_killed_game_leaves_its_recording() {
    let desktop = Desktop::new();
    let mut game = desktop.open("play map.tmx --record run.replay");
    desktop.xdotool("keydown d");
    until("the exit to be on file", || desktop.replayed().starts_with("finished"));
    game.signal("KILL");
    game.end();
    assert!(desktop.replayed().starts_with("finished"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_save_shows_in_the_window_and_a_broken_one_shows_its_error() {
    const NEW_SKY: u32 = 0x996633;
    let desktop = Desktop::new();
    let _game = desktop.open("play map.tmx");
    desktop.save("map.tmx", &map(NEW_SKY)[..150]);
    until("the error", || desktop.count(ERROR) > 4000);
    assert!(desktop.count(SKY) > SCREEN_PIXELS / 2, "the last good level plays on");

    desktop.save("map.tmx", &map(NEW_SKY));
    until("the new level", || desktop.count(NEW_SKY) > SCREEN_PIXELS / 2);
    until("the error to go", || desktop.count(ERROR) < 4000);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_door_leads_into_a_dungeon_where_the_mouse_looks_and_its_exit_leads_back() {
    const DUNGEON_SKY: u32 = 0x993366;
    let desktop = Desktop::new();
    let door = r#"<object id="4" type="door" x="184" y="168" width="32" height="32">
        <properties><property name="level" value="below"/></properties></object></objectgroup>"#;
    desktop.save("map.tmx", &map(SKY).replace("</objectgroup>", door));
    let below = crate::dungeon::bare(
        r#"<object type="spawn" x="5" y="3.5"/><object type="exit" x="25" y="3.5"/>"#,
    );
    desktop.save(
        "below.tmx",
        &below.replace("<map", &format!("<map backgroundcolor=\"#{DUNGEON_SKY:06x}\"")),
    );
    let _game = desktop.open("play map.tmx");

    desktop.xdotool("key Up");
    until("the dungeon to open", || {
        desktop.count(DUNGEON_SKY) > 0 && desktop.count(0x140f1f) < SCREEN_PIXELS / 50
    });
    assert!(desktop.count(DUNGEON_SKY) < SCREEN_PIXELS / 5);
    until("the mouse to look up at the sky", || {
        desktop.xdotool("mousemove_relative -- 0 -40");
        desktop.count(DUNGEON_SKY) > SCREEN_PIXELS / 3
    });
    desktop.xdotool("keydown w");
    until("the level to come back", || desktop.count(SKY) > SCREEN_PIXELS / 2);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn two_players_share_one_keyboard() {
    let desktop = Desktop::new();
    let mut game = desktop.open("play map.tmx --record run.replay");
    let recording = || fs::read_to_string(desktop.folder.path().join("run.replay"));
    desktop.xdotool("key j");
    until("the second player", || recording().is_ok_and(|text| text.contains('|')));
    desktop.xdotool("keydown Left keydown d");
    until("the exit", || desktop.replayed().starts_with("finished"));
    game.signal("INT");
    assert!(game.end().success());

    assert!(desktop.game("replay run.replay --trace run.csv").output().unwrap().status.success());
    let trace = fs::read_to_string(desktop.folder.path().join("run.csv")).unwrap();
    let x = |row: &str| row.split(',').nth(2).unwrap().parse::<f32>().unwrap();
    let ends: Vec<_> = trace.lines().rev().take(2).map(x).collect();
    assert!(ends[0] > 280.0 && ends[1] < 150.0, "the second went right, the first left: {ends:?}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_title_leads_into_the_first_level() {
    let desktop = Desktop::new();
    let mut game = Running(desktop.game("").spawn().unwrap());
    until("the title", || desktop.count(0) < SCREEN_PIXELS / 2);
    desktop.xdotool("mousemove 10 10");
    let save = || fs::read_to_string(desktop.folder.path().join("save.json")).unwrap_or_default();
    // Enter begins, turns the story's pages, and does nothing in the level.
    until("the first level", || {
        desktop.xdotool("key Return");
        save().contains("canopy-1")
    });
    game.signal("TERM");
    assert!(game.end().success() && desktop.folder.path().join("settings.toml").exists());
}
