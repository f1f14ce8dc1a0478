use super::hands::Hands;
use super::*;
use crate::screens::Key;

#[test]
fn two_taps_between_ticks_are_both_seen() {
    let (mut hands, key) = (Hands::default(), Control::Key(Key::C));
    for _ in 0..2 {
        hands.press(key, Button::Jump);
        hands.release(key);
    }
    let seen = [(); 5].map(|()| hands.next_tick().holds(Button::Jump));
    assert_eq!(seen, [true, false, true, false, false]);
}

#[test]
fn a_button_is_held_until_its_last_key_is_let_go() {
    let (mut hands, keys) = (Hands::default(), [Key::C, Key::Space].map(Control::Key));
    keys.into_iter().for_each(|key| hands.press(key, Button::Jump));
    let held = keys.map(|key| {
        hands.release(key);
        hands.next_tick().holds(Button::Jump)
    });
    assert_eq!(held, [true, false]);
}
