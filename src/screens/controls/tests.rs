use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::input::Button;

/// What the left stick holds, once it has been through each of `tilts`.
fn held_after(tilts: &[Vec2], gate: Gate) -> Vec<Switch> {
    let mut controls = Controls::default();
    for &tilt in tilts {
        for change in controls.tilt(Pad(0), tilt, gate, 0.3) {
            match change {
                Input::Press(it) => controls.press(it, &Bindings::default(), Mode::Platformer),
                Input::Release(it) => controls.release(it),
                _ => unreachable!(),
            }
        }
    }
    controls.held().iter().map(|control| control.switch()).collect()
}

fn toward(degrees: i32) -> Vec2 {
    Vec2::from_angle((degrees as f32).to_radians())
}

#[test]
fn a_diagonal_stick_runs_and_never_dives() {
    for degrees in -60..=60 {
        let pushed = [0.2, 0.5, 0.8, 1.0].map(|length| toward(degrees) * length);
        assert_eq!(held_after(&pushed, Gate::Platformer), [Switch::Pad(PadButton::StickRight)]);
    }
    assert_eq!(held_after(&[toward(80)], Gate::Platformer), [Switch::Pad(PadButton::StickDown)]);
    assert_eq!(held_after(&[toward(45)], Gate::EightWay).len(), 2);
}

#[test]
fn a_stick_does_nothing_in_its_deadzone_and_does_not_chatter_at_the_edge() {
    let held = |lengths: &[f32]| {
        held_after(&Vec::from_iter(lengths.iter().map(|it| it * Vec2::X)), Gate::Platformer).len()
    };
    assert_eq!([held(&[0.29]), held(&[0.31, 0.29]), held(&[0.31, 0.2])], [0, 1, 0]);
}

#[test]
fn the_defaults_have_the_letters_of_azerty_and_qwertz() {
    let bindings = Bindings::default();
    assert_eq!(bindings.fault(), None);
    let moves = [Button::Up, Button::Left, Button::Down, Button::Right].map(Action::Play).map(Some);
    for scheme in [Scheme::Keys, Scheme::PartnerKeys, Scheme::DungeonKeys] {
        for keys in [[Key::W, Key::A, Key::S, Key::D], [Key::Z, Key::Q, Key::S, Key::D]] {
            assert_eq!(keys.map(|key| bindings.action(scheme, Switch::Key(key))), moves);
        }
    }
}

#[test]
fn taking_an_actions_only_button_swaps_the_two() {
    let mut bindings = Bindings::default();
    bindings.toggle(Scheme::Pad, Action::Play(Button::Glide), Switch::Pad(PadButton::A));
    let prompts = ["jump", "glide"].map(|name| bindings.prompt(Scheme::Pad, name));
    assert_eq!((prompts, bindings.fault()), ([Some("X"), Some("A")], None));
}

#[test]
fn a_fifth_player_waits_and_a_freed_seat_is_used_again() {
    let mut seats = Seats::default();
    let outcomes = [0, 1, 2, 3, 1, 3].map(|pad| seats.join_or_leave(Device::Pad(Pad(pad))));
    use Joining::*;
    assert_eq!(outcomes, [Joined(1), Joined(2), Joined(3), Full, Left(2), Joined(2)]);
}

proptest! {
    /// The menu keeps a change only if it has no fault.
    #[test]
    fn after_any_rebinding_every_action_can_be_reached(changes: Vec<(Index, Index)>) {
        let mut bindings = Bindings::default();
        for (row, switch) in changes {
            let (mut changed, row) = (bindings.clone(), row.get(&bindings.0).clone());
            changed.toggle(row.scheme, row.action, *switch.get(&row.scheme.switches()));
            if changed.fault().is_none() {
                bindings = changed;
            }
        }
        for row in Bindings::default().0 {
            let does_it = |&switch: &Switch| bindings.action(row.scheme, switch) == Some(row.action);
            prop_assert!(row.scheme.switches().iter().any(does_it), "{row:?}");
        }
    }
}
