use std::time::Duration;

use glam::Vec2;

use super::display::Fit;
use super::pace::Pacer;
use crate::camera::Rect;
use crate::scene::SCREEN;

#[test]
fn any_window_shows_the_whole_screen_at_a_whole_multiple_of_the_painted_picture() {
    for (width, height) in
        (1..=3840).step_by(53).flat_map(|w| (1..=2160).step_by(17).map(move |h| (w, h)))
    {
        let window = Vec2::new(width as f32, height as f32);
        let Fit { scale, place } = Fit::new(window, false);
        assert!(Rect::new(Vec2::ZERO, window).grown(Vec2::ONE).encloses(place));
        if window.cmpge(SCREEN).all() {
            assert_eq!(place.size() % (SCREEN * scale as f32), Vec2::ZERO);
            assert_eq!(place.min.fract(), Vec2::ZERO);
        }
    }
}

#[test]
fn large_windows_and_pixel_locked_scrolling_paint_fewer_pixels() {
    let scale = |width, height, locked| Fit::new(Vec2::new(width, height), locked).scale;
    assert_eq!(scale(1280.0, 720.0, false), 4);
    assert_eq!(scale(3840.0, 2160.0, false), 6);
    assert_eq!(scale(1280.0, 720.0, true), 1);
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
