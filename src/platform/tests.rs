use std::time::{Duration, Instant};

use glam::{UVec2, Vec2};

use super::fit::Fit;
use super::focus::Focus;
use super::pace::Pacer;
use crate::camera::Rect;
use crate::files::Location;
use crate::paint;
use crate::picture::Picture;
use crate::play::{CameraChoice, Resolution};
use crate::replay::Replay;
use crate::saves::Folders;
use crate::scene::SCREEN;
use crate::screens::Input::{FocusGained, FocusLost};
use crate::screens::{Control, Driver, Game, Input, Key};

#[test]
fn any_window_shows_the_whole_screen_in_its_middle_and_the_mouse_finds_it() {
    let mut random = fastrand::Rng::with_seed(1);
    let odd = [(1, 1), (1, 1000), (4000, 3), (319, 180), (320, 179), (3840, 2160), (7680, 4320)];
    let any = std::iter::repeat_with(|| (random.u32(1..=4096), random.u32(1..=2160)));
    for size in odd.into_iter().chain(any.take(5000)) {
        let window = Rect::new(Vec2::ZERO, UVec2::from(size).as_vec2());
        let fit @ Fit { scale, place } = Fit::new(window.size(), false);
        assert!(window.encloses(place) && place.size().min_element() >= 1.0, "{size:?}");
        assert!(
            place.centre().abs_diff_eq(window.centre(), 0.5) && place.min.fract() == Vec2::ZERO
        );
        assert_eq!([place.min, place.max].map(|at| fit.on_screen(at)), [Vec2::ZERO, SCREEN]);
        assert!((1..=7).contains(&scale));
        if window.size().cmpge(SCREEN).all() {
            assert_eq!(place.size() % SCREEN, Vec2::ZERO);
            assert!(
                (window.size() - place.size()).cmplt(SCREEN).any(),
                "{size:?} has room for more"
            );
        }
    }
    assert!(Fit::new(Vec2::ZERO, false).on_screen(Vec2::ONE).is_finite());
}

/// The mean colour of each of 16 by 9 squares.
fn squinted(picture: &Picture) -> Picture {
    image::imageops::thumbnail(picture, 16, 9)
}

#[test]
fn every_mode_looks_the_same_and_leaves_nothing_behind_as_the_window_changes_size() {
    let replayed = |name: &str, keys: &[Key]| {
        let file = Location::packed(format!("tests/replays/{name}.replay"));
        let (replay, map) = Replay::open(&file, None).unwrap();
        let mut game = Game::open(map, CameraChoice::default(), Driver::Replay(replay)).unwrap();
        game.options.dungeon.resolution = Resolution::Window;
        game.draw_at(1500, 1);
        keys.iter().for_each(|&key| game.handle(Input::Press(Control::Key(key))));
        game
    };
    let home = tempfile::tempdir().unwrap();
    // The overlay's cards are the one thing that is smaller in a larger window.
    let games = [
        (Game::start(Ok(Folders::within(home.path()))), true),
        (replayed("roots-3", &[Key::Escape]), true),
        (replayed("co-op/four-panes", &[]), true),
        (replayed("trunk-dungeon", &[]), true),
        (replayed("co-op/four-panes", &[Key::F1]), false),
        (replayed("trunk-dungeon", &[Key::F1]), false),
    ];
    let (mut random, mut picture) = (fastrand::Rng::with_seed(2), Picture::default());
    for (number, (mut game, keeps_its_look)) in games.into_iter().enumerate() {
        (0..40).for_each(|_| game.update(1.0 / 60.0));
        for _ in 0..4 {
            game.update(1.0 / 60.0);
            let window = UVec2::new(random.u32(1..=3840), random.u32(1..=2160)).as_vec2();
            let list = game.draw(Fit::new(window, false).scale);
            paint::paint(&list, &mut picture);
            assert!(picture == paint::picture(&list), "game {number} in {window}");
            assert!(picture.pixels().all(|pixel| pixel[3] == 255), "game {number} in {window}");
            let [seen, usual] = [&picture, &paint::picture(&game.draw(2))].map(squinted);
            let worst = seen.iter().zip(&*usual).map(|(seen, usual)| seen.abs_diff(*usual)).max();
            assert!(!keeps_its_look || worst < Some(16), "game {number} in {window}: {worst:?}");
        }
    }
}

#[test]
fn large_windows_and_pixel_locked_scrolling_paint_fewer_pixels() {
    let scale = |width, height, locked| Fit::new(Vec2::new(width, height), locked).scale;
    assert_eq!(scale(1280.0, 720.0, false), 4);
    assert_eq!(scale(3840.0, 2160.0, false), 6);
    assert_eq!(scale(3840.0, 2080.0, false), 5);
    assert_eq!(scale(1280.0, 720.0, true), 1);
}

#[test]
fn a_change_to_full_screen_hides_a_loss_of_focus_unless_it_lasts() {
    let (mut focus, start) = (Focus::default(), Instant::now());
    let at = |seconds| start + Duration::from_secs_f32(seconds);
    focus.expect_a_change(start);
    assert_eq!(focus.filter(vec![FocusLost], at(0.1)), []);
    assert_eq!(focus.filter(vec![FocusGained], at(0.2)), [FocusGained]);
    assert_eq!(focus.filter(vec![], at(2.0)), []);
    assert_eq!(focus.filter(vec![FocusLost], at(2.1)), [FocusLost]);

    focus.expect_a_change(at(3.0));
    assert_eq!(focus.filter(vec![FocusLost], at(3.1)), []);
    assert_eq!(focus.filter(vec![], at(4.1)), [FocusLost]);
}

/// Frames in the second second, when each takes 2 ms and then waits for the monitor if it can.
fn frame_rate(monitor_hz: Option<f64>) -> usize {
    let (mut pacer, mut now) = (Pacer::default(), 0.0);
    let frames = std::iter::repeat_with(|| {
        now += pacer.nap(Duration::from_secs_f64(now)).as_secs_f64() + 0.002;
        now = monitor_hz.map_or(now, |hz| (now * hz).ceil() / hz);
        now
    });
    frames.skip_while(|&end| end < 1.001).take_while(|&end| end < 2.001).count()
}

#[test]
fn frames_follow_the_monitor_or_else_come_sixty_to_the_second() {
    assert_eq!([None, Some(60.0), Some(144.0), Some(240.0)].map(frame_rate), [60, 60, 144, 240]);
}
