//! The four rules, under the presets that have nothing else.

use super::*;
use crate::platformer::tests::assert_near;
use crate::platformer::tests::sketch::{drawn, flat, terraces};

fn release() -> Settings {
    Preset::Release.settings()
}

#[test]
fn the_player_moves_5_px_across_without_moving_the_view() {
    for preset in [Preset::Jam, Preset::Release] {
        let frames = film(&mut start(flat(), preset.settings()), "30 right; 30 left");
        let places = Rect::around(frames.iter().map(Frame::on_screen)).unwrap();
        assert_near(places.size().x, 5.0, 0.01);
    }
}

#[test]
fn jam_gives_8_px_of_a_jump_before_it_follows_and_never_looks_ahead() {
    let frames = film(&mut start(flat(), Preset::Jam.settings()), "60 jump");
    assert_near(wander(&frames).y, 52.0 - 8.0, 0.5);
    assert!(frames.iter().all(|frame| frame.offset == Vec2::ZERO));
}

#[test]
fn hops_never_pan() {
    let frames =
        film(&mut start(flat(), release()), "2 jump; 40; 10 jump right; 40 right; 40 jump; 30");
    assert!(frames.iter().all(|frame| frame.offset == Vec2::ZERO));
}

#[test]
fn walking_down_stairs_neither_pans_nor_bobs_until_the_ray_is_switched_off() {
    let frames = film(&mut start(stairs(), release()), "480 right");
    assert!(frames.iter().all(|frame| frame.offset == Vec2::ZERO));
    assert!(upward_travel(&frames) < 0.01);

    let blind: Settings = "base = 'release'\nray.length = 0".parse().unwrap();
    assert!(upward_travel(&film(&mut start(stairs(), blind), "480 right")) > 100.0);
}

#[test]
fn a_long_fall_pans_30_px_to_its_very_end() {
    let frames = film(&mut start(terraces(&[(3, 0), (40, 30)]), release()), "200 right");
    let landing = frames.iter().rposition(|frame| !frame.grounded).unwrap();
    assert!(frames[landing - 90..=landing].iter().all(|frame| frame.offset.y == 30.0));
    assert_near(frames[0].on_screen().y - frames[landing].on_screen().y, 30.0, 0.01);
    assert_eq!(frames[landing + 1].offset.y, 0.0);
}

#[test]
fn a_one_way_platform_counts_as_ground_for_the_ray() {
    let mut rows = vec!["P  ", "#  ", "   ", "   ", "==="];
    rows.extend(["   "; 20]);
    let frames = film(&mut start(drawn(&rows), release()), "60 right");
    assert!(
        frames.iter().any(|frame| !frame.grounded)
            && frames.iter().all(|frame| frame.offset.y == 0.0)
    );
}

#[test]
fn restoration_lifts_the_view_at_30_px_a_second_until_the_player_is_at_the_bottom() {
    let mut play = start(terraces(&[(3, 0), (40, -3)]), release());
    let frames = film(&mut play, "30 right jump; 120");
    let landing = frames.iter().rposition(|frame| !frame.grounded).unwrap();
    assert_near(frames[landing + 1].view.min.y - frames[landing + 31].view.min.y, 15.0, 0.01);
    assert_near(last(&frames).on_screen().y, frames[0].on_screen().y, 0.01);
}

#[test]
fn the_view_stops_at_the_levels_edges() {
    let (air, floor) = (" ".repeat(30), "#".repeat(30));
    let mut rows = vec![air.as_str(); 20];
    rows.extend([" P", &floor]);
    for preset in Preset::ALL {
        let mut play = start(drawn(&rows), preset.settings());
        let bounds = play.level().bounds;
        let frames = film(&mut play, "400 right");
        assert_eq!((frames[0].view.min.x, last(&frames).view.max), (0.0, bounds.max));
        assert!(frames.iter().all(|frame| bounds.encloses(frame.view)));
    }
}
