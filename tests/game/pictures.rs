//! `render` and `replay --shot`, which need no display.

use std::fs;
use std::process::Output;

use image::{Rgba, RgbaImage};
use tempfile::TempDir;

const RED: Rgba<u8> = Rgba([255, 0, 0, 255]);
const BLUE: Rgba<u8> = Rgba([0, 0, 255, 255]);
const CLEAR: Rgba<u8> = Rgba([0; 4]);

/// A folder with `map.tmx`, `columns` by `rows` cells of 2×1 pixels, whose one tile is red then blue.
struct Folder(TempDir);

impl Folder {
    fn new(columns: u32, rows: u32, layers: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let tile = RgbaImage::from_fn(2, 1, |x, _| [RED, BLUE][x as usize]);
        tile.save(folder.path().join("tile.png")).unwrap();
        let map = format!(
            r#"<map orientation="orthogonal" width="{columns}" height="{rows}" tilewidth="2" tileheight="1">
            <tileset firstgid="1" name="tiles" tilewidth="2" tileheight="1"><image source="tile.png"/></tileset>
            {layers}</map>"#
        );
        fs::write(folder.path().join("map.tmx"), map).unwrap();
        fs::write(folder.path().join("wait.replay"), "level map.tmx\n10").unwrap();
        Self(folder)
    }

    fn run(&self, arguments: &str) -> Output {
        let mut game = crate::command();
        game.args(arguments.split(' ')).current_dir(&self.0).env_remove("DISPLAY").output().unwrap()
    }

    fn picture(&self, arguments: &str) -> RgbaImage {
        let output = self.run(arguments);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        image::open(self.0.path().join("out.png")).unwrap().into_rgba8()
    }

    fn render(&self, flags: &str) -> Vec<Rgba<u8>> {
        self.picture(&format!("render map.tmx --out out.png{flags}")).pixels().copied().collect()
    }

    #[track_caller]
    fn refuses(&self, arguments: &str, code: i32, words: &str) {
        let output = self.run(arguments);
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(code), "{message}");
        assert!(message.contains(words) && !message.contains("panicked"), "{message}");
    }
}

#[test]
fn render_draws_tiles_and_their_flips_on_a_clear_background() {
    let layer = r#"<layer name="a" width="3" height="1"><data encoding="csv">1,0,2147483649</data></layer>"#;
    assert_eq!(Folder::new(3, 1, layer).render(""), [RED, BLUE, CLEAR, CLEAR, BLUE, RED]);
}

#[test]
fn render_shifts_and_repeats_an_image_only_when_asked() {
    let layer = r#"<imagelayer name="a" repeatx="1" parallaxx="0.5"><image source="tile.png"/></imagelayer>"#;
    let folder = Folder::new(2, 1, layer);
    assert_eq!(folder.render(""), [RED, BLUE, CLEAR, CLEAR]);
    assert_eq!(folder.render(" --repeat"), [RED, BLUE, RED, BLUE]);
    assert_eq!(folder.render(" --parallax 2,0"), [CLEAR, RED, BLUE, CLEAR]);
}

#[test]
fn render_joins_the_strips_of_a_tall_map() {
    let layer = r#"<objectgroup name="a"><object id="1" gid="1" x="0" y="500" width="2" height="499"/></objectgroup>"#;
    let expected = [vec![CLEAR; 2], [RED, BLUE].repeat(499)].concat();
    assert_eq!(Folder::new(1, 500, layer).render(""), expected);
}

#[test]
fn render_refuses_a_vast_picture_and_a_missing_folder() {
    let folder = Folder::new(1, 1, "");
    let vast = r#"<map orientation="orthogonal" width="999" height="999" tilewidth="16" tileheight="16"/>"#;
    fs::write(folder.0.path().join("vast.tmx"), vast).unwrap();
    folder.refuses("render vast.tmx --out out.png", 1, "15984×15984");
    folder.refuses("render map.tmx --out nowhere/out.png", 1, "cannot be written");
}

#[test]
fn a_shot_is_the_screen_at_the_scale_asked_for_with_or_without_the_overlay() {
    let folder = Folder::new(400, 400, "");
    let has_deadzone =
        |picture: &RgbaImage| picture.pixels().any(|pixel| pixel.0 == [0x20, 0x60, 0xff, 255]);
    let plain = folder.picture("replay wait.replay --shot 10=out.png");
    let debug = folder.picture("replay wait.replay --shot 0=out.png --scale 2 --debug");
    assert_eq!((plain.dimensions(), has_deadzone(&plain)), ((1280, 720), false));
    assert_eq!((debug.dimensions(), has_deadzone(&debug)), ((640, 360), true));
}

#[test]
fn a_shot_that_cannot_be_taken_is_refused() {
    let folder = Folder::new(400, 400, "");
    folder.refuses("replay wait.replay --shot 11=out.png", 1, "from 0 to 10");
    folder.refuses("replay wait.replay --shot out.png", 2, "120=fall.png");
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_play_says_so_and_leaves_an_old_recording_alone() {
    let folder = Folder::new(400, 400, "");
    folder.refuses("play map.tmx --record wait.replay", 1, "no display");
    assert!(fs::read_to_string(folder.0.path().join("wait.replay")).unwrap().ends_with("10"));
    folder.refuses("play map.tmx --record nowhere/run.replay", 1, "cannot be written");
}
