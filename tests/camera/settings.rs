use fernfall::camera::settings::KNOBS;
use fernfall::camera::{FollowCamera, Preset, Rect, Settings, Stage, Subject};
use glam::{Vec2, vec2};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn a_file_changes_only_what_it_names_in_the_preset_it_starts_from() {
    let mut expected = Preset::Release.settings();
    expected.deadzone.width = 64.0;
    for file in [
        "base = 'release'\n[deadzone]\nwidth = 64",
        "\r\n\tDeadzone.WIDTH = 64.0 # wide\r\nBase = \"Release\"\r\n",
    ] {
        assert_eq!(file.parse(), Ok(expected));
    }
    assert_eq!("".parse(), Ok(Preset::Fernfall.settings()));
}

#[test]
fn a_fault_names_its_line_itself_and_what_is_allowed() {
    for (line, words) in [
        ("widht = 3", ["deadzone.widht", "width (0 to 1000)"]),
        ("width = -3", ["`deadzone.width` cannot be -3", "from 0 to 1000"]),
        ("width = nan", ["nan", "from 0 to 1000"]),
        ("width = 'wide'", ["'wide'", "from 0 to 1000"]),
        ("[sprung]", ["sprung", "[spring]"]),
        ("width = 3,5", ["line 2", "width = 20"]),
    ] {
        let message = format!("[deadzone]\n{line}").parse::<Settings>().unwrap_err().to_string();
        assert!(
            message.starts_with("line 2: ") && words.iter().all(|word| message.contains(word)),
            "{message}"
        );
    }
}

#[test]
fn a_setting_with_two_values_is_refused() {
    let fault = "[deadzone]\nwidth = 1\nWidth = 2".parse::<Settings>().unwrap_err();
    assert_eq!(fault.cause, "`deadzone.width` is given twice");
}

#[test]
fn the_manual_lists_every_setting() {
    let manual = include_str!("../../docs/camera.md");
    assert!(KNOBS.iter().all(|knob| manual.contains(&format!("`{}`", knob.key))));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_allowed_settings_keep_any_player_in_view(
        shares in prop::collection::vec(prop_oneof![Just(0.0), Just(1.0), 0.0..1.0f32], KNOBS.len()),
        moves in prop::collection::vec((-400.0..400.0f32, -400.0..400.0f32, any::<bool>(), 0.0..0.2f32), 50),
    ) {
        let lines = KNOBS.iter().zip(shares).map(|(knob, share)| {
            format!("{} = {:?}\n", knob.key, knob.range.start() + share * (knob.range.end() - knob.range.start()))
        });
        let mut camera = FollowCamera::new(lines.collect::<String>().parse().unwrap(), vec2(320.0, 180.0));
        let (stage, mut feet) = (Stage::new(Rect::centred(Vec2::ZERO, Vec2::splat(9000.0))), Vec2::ZERO);
        for (x, y, grounded, dt) in moves {
            feet += vec2(x, y) * dt;
            let subject = Subject { velocity: vec2(x, y), grounded, peek: 1.0, ..Subject::standing(Rect::standing(feet, Vec2::splat(16.0))) };
            camera.step(&subject, &stage, &|_, _| None, dt);
            prop_assert!(camera.view().grown(Vec2::splat(0.01)).encloses(subject.hitbox));
        }
    }

    #[test]
    fn any_text_is_settings_or_a_fault_on_one_of_its_lines(file in r#"((\[?(ray|peek|base|é)\]?\.?(arc)? ?=? ?(1|-|'jam'|\{|\[|")?)\n){0,4}"#) {
        if let Err(fault) = file.parse::<Settings>() {
            prop_assert!((1..=file.lines().count() + 1).contains(&fault.line));
        }
    }
}
