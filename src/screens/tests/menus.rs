//! Options, the player's own levels, and the mouse.

use std::fs;

use proptest::prelude::*;
use strum::IntoEnumIterator;

use super::*;
use crate::camera::Preset;
use crate::platformer::Harm;

const MAP: &str = r#"<map orientation="orthogonal" width="9" height="9" tilewidth="16" tileheight="16">
    <objectgroup name="things"><object id="1" type="solid" y="99" width="99" height="9"/></objectgroup></map>"#;

impl Game {
    fn go_through(&mut self, rows: &[&str]) {
        rows.iter().for_each(|row| self.choose(row));
    }

    /// The point of the screen that is `x` across, on the row called `label`.
    fn spot(&self, label: &str, x: f32) -> Vec2 {
        let card = self.card().unwrap();
        let is_on = |at: &Vec2| card.row_at(*at).is_some_and(|row| card.rows[row].label == label);
        (0..180).map(|y| Vec2::new(x, y as f32)).find(is_on).unwrap()
    }
}

#[test]
fn options_take_effect_at_once_and_are_kept_but_one_level_leaves_the_save_alone() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::within(home.path());
    let gameplay = Gameplay::new(sketch::flat().into(), CameraChoice::default(), Driver::people(1));
    let mut game = Game::alone(gameplay.unwrap(), Ok(folders.clone()));
    game.tap(Key::Escape);
    game.go_through(&["Options", "Picture", "Camera", "Full screen"]);
    game.tap(Key::Escape);
    game.go_through(&["Assists", "No damage"]);
    (0..3).for_each(|_| game.tap(Key::Escape));
    game.run(1);
    assert_eq!(game.play().camera.director.settings, Preset::Release.settings());
    assert_eq!(game.state().harm, Harm::Harmless);
    assert!(game.take_requests().contains(&Request::FullScreen(true)));

    let options = game.options.clone();
    game.close().unwrap();
    assert!(!folders.save().exists());
    let mut game = Game::start(Ok(folders));
    assert_eq!((game.take_requests(), game.options), (vec![Request::FullScreen(true)], options));
}

#[test]
fn starting_the_game_keeps_an_edited_settings_file_as_it_was_typed() {
    let home = tempfile::tempdir().unwrap();
    let (folders, typed) = (Folders::within(home.path()), "\u{feff}# mine\n[sound]\nmusic = 0.2");
    fs::write(folders.settings(), typed).unwrap();
    Game::start(Ok(folders.clone())).close().unwrap();
    assert_eq!(fs::read_to_string(folders.settings()).unwrap(), typed);

    fs::write(folders.settings(), "[sound]\nmusic = loud").unwrap();
    let game = Game::start(Ok(folders));
    assert!(game.card().unwrap().words.starts_with("settings.toml, line 2"));
    assert_eq!(game.options.volumes.music, 0.2);
}

#[test]
fn a_long_cause_leaves_room_to_say_where_the_file_went() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::within(home.path());
    fs::write(folders.settings(), format!("[sound]\nmusic = [{}]", "'é',\n".repeat(99))).unwrap();
    let words = Game::start(Ok(folders)).card().unwrap().words;
    assert!(words.len() < 400 && words.lines().nth(1).unwrap().contains("settings.damaged-1.toml"));
}

#[test]
fn a_held_direction_repeats_and_a_slider_stops_at_its_end() {
    let (_home, mut game) = fresh();
    game.go_through(&["Options", "Sound"]);
    game.press(Key::Left);
    game.run(10);
    assert_eq!(game.options.volumes.master, 0.9);
    game.run(120);
    assert_eq!(game.options.volumes.master, 0.0);
}

#[test]
fn a_rebinding_cannot_take_the_last_key_or_the_way_out() {
    let (_home, mut game) = fresh();
    game.go_through(&["Options", "Controls", "Keyboard", "Jump"]);
    game.tap(Key::Escape);
    game.choose("Jump");
    game.run(400);
    game.tap(Key::K);
    assert_eq!(game.options, Options::default(), "cancelled, and then timed out");
    for key in [Key::Space, Key::C] {
        game.choose("Jump");
        game.tap(key);
    }
    assert_eq!(game.options.bindings.prompt(Scheme::Keys, "jump"), Some("C"));
    game.choose("Join");
    game.tap(Key::Enter);
    game.choose("Reset these");
    assert_eq!(game.options, Options::default());
}

#[test]
fn the_mouse_chooses_turns_and_goes_back() {
    let (_home, mut game) = fresh();
    for (row, x) in [("Options", 160.0), ("Sound", 160.0), ("Music", 190.0)] {
        game.handle(Input::Click(game.spot(row, x)));
    }
    assert_eq!(game.options.volumes.music, 0.7);
    game.handle(Input::Click(Vec2::ONE));
    assert_eq!(game.page(), Some(&Page::Options));
}

#[test]
fn a_level_in_the_players_folder_is_listed_and_a_dropped_one_is_remembered() {
    let (home, mut game) = fresh();
    let (folders, dropped) = (Folders::within(home.path()), home.path().join("dropped.tmx"));
    fs::create_dir(folders.levels().join("pack")).unwrap();
    fs::write(folders.levels().join("pack/Mine.TMX"), MAP).unwrap();
    fs::write(&dropped, MAP).unwrap();
    game.go_through(&["More levels", "pack", "Mine.TMX"]);
    assert!(game.play().level().source.path.ends_with("Mine.TMX"));
    game.handle(Input::Dropped(dropped.clone()));
    game.settle();
    game.close().unwrap();

    let mut game = Game::start(Ok(folders));
    game.go_through(&["More levels", "dropped.tmx"]);
    assert_eq!(game.play().level().source.path, dropped);
    game.tap(Key::Escape);
    game.go_through(&["Back to the title", "More levels", "Camera playground"]);
    assert!(!game.profile.progress.is_begun());
}

#[test]
fn a_dropped_file_that_is_no_level_says_why_and_play_can_go_on() {
    let (home, mut game) = (tempfile::tempdir().unwrap(), solo());
    fs::write(home.path().join("notes.txt"), "milk").unwrap();
    game.handle(Input::Dropped(home.path().join("notes.txt")));
    assert!(game.card().unwrap().words.starts_with("notes.txt"));
    game.go_through(&["Go on", "Resume"]);
    assert!(game.is_playing());
}

#[test]
fn the_cursor_stays_on_the_pause_menu_when_a_reload_takes_a_row_away() {
    let mut game = game_on(sketch::drawn(&["", "PC  ", "####"]), Driver::people(1));
    game.press(Key::Right);
    game.run(15);
    game.tap(Key::Escape);
    game.find("Back to checkpoint");
    game.find("Quit");
    game.in_level(|gameplay| gameplay.platformer.reload(sketch::flat().into()));
    let card = game.card().unwrap();
    assert_eq!((card.rows.len(), card.cursor), (4, 3));
    game.tap(Key::Enter);
    assert!(game.take_requests().contains(&Request::Quit));
}

#[test]
fn a_pause_that_is_left_alone_stops_changing() {
    let mut game = solo();
    game.tap(Key::Escape);
    game.run(200);
    let still = game.draw(1);
    game.run(17);
    assert!(game.is_resting() && game.draw(1) == still && game.tune().is_none());
}

fn any_input() -> impl Strategy<Value = Input> {
    use Key::*;
    let keys =
        prop::sample::select(vec![Up, Down, Down, Left, Right, Enter, Enter, Escape, Space, J, F1]);
    let buttons = (0..4usize, prop::sample::select(PadButton::iter().collect::<Vec<_>>()));
    prop_oneof![
        12 => keys.prop_map(|key| Input::Press(Control::Key(key))),
        3 => buttons.prop_map(|(pad, button)| Input::Press(Control::Pad(Pad(pad), button))),
        1 => (0.0..320f32, 0.0..180f32).prop_map(|at| Input::Click(at.into())),
        1 => prop::sample::select(vec![Input::FocusLost, Input::Unplugged(Pad(1)), Input::Plugged(Pad(1))]),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(16))]
    #[test]
    fn whatever_is_pressed_the_files_open_again_as_they_were_left(
        inputs in prop::collection::vec((any_input(), 0..12u32), 150),
    ) {
        let (home, mut game) = fresh();
        // The file browser would lead out of the test's folder.
        let is_browsing = |game: &Game| matches!(game.page(), Some(Page::Folder(_)));
        for (input, frames) in inputs {
            game.handle(if is_browsing(&game) { Input::Press(Control::Key(Key::Escape)) } else { input });
            game.run(frames);
            game.draw(1);
        }
        game.note_progress();
        let left = (game.options.clone(), game.profile.progress.clone());
        game.close().unwrap();
        let game = Game::start(Ok(Folders::within(home.path())));
        prop_assert_eq!(game.page(), Some(&Page::Title));
        prop_assert_eq!((game.options, game.profile.progress), left);
    }
}
