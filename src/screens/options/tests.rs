use proptest::prelude::*;

use super::knobs::KNOBS;
use super::*;
use crate::input::Button;
use crate::problem::Place;
use crate::saves::{Document, Unusable};
use crate::screens::{Action, Key, Scheme, Switch};

fn parse(text: &str) -> Result<Options, Unusable> {
    Options::parse(text, "settings.toml".as_ref())
}

#[test]
fn every_knob_changes_something_that_the_file_keeps() {
    for knob in KNOBS {
        let mut options = Options::default();
        (knob.dial)(&mut options).turn(-1);
        assert_ne!(options, Options::default(), "{}", knob.key);
        assert_eq!(parse(&options.text()), Ok(options), "{}", knob.key);
    }
}

#[test]
fn a_file_as_people_type_it_reads_as_a_clean_one() {
    let typed =
        "\r\n[Picture]\r\n\tCamera = 'JAM' # old\r\nfull-screen=true\r\n\r\n[SOUND]\r\nmusic = 0";
    let volumes = Volumes { music: 0.0, ..Volumes::default() };
    let wanted = Options { camera: Preset::Jam, full_screen: true, volumes, ..Options::default() };
    assert_eq!(parse(typed), Ok(wanted));
}

#[test]
fn a_resolution_can_be_typed_with_an_x() {
    let options = parse("[dungeons]\nresolution = \"320 x 180\"").unwrap();
    assert_eq!(options.dungeon.resolution, crate::play::Resolution::Low);
}

#[test]
fn a_key_can_be_typed_as_the_menus_show_it() {
    let [shown, named] = [r#"["shift", ",", "-"]"#, r#"["LeftShift", "Comma", "Minus"]"#]
        .map(|keys| parse(&format!("[keys]\njump = {keys}")).unwrap());
    assert_eq!(shown, named);
}

#[test]
fn a_key_that_the_file_binds_is_taken_from_its_default() {
    let bindings = parse("[keys]\njump = \"z\"").unwrap().bindings;
    let does = |key| bindings.action(Scheme::Keys, Switch::Key(key));
    let [jump, up] = [Button::Jump, Button::Up].map(|button| Some(Action::Play(button)));
    assert_eq!([Key::Z, Key::W, Key::Space].map(does), [jump, up, None]);
    let partners = [Key::Z, Key::W, Key::Q].map(|key| bindings.is_partners(Switch::Key(key)));
    assert_eq!(partners, [false, true, true], "a second player must not take the only jump");
}

#[test]
fn a_fault_is_named_with_its_line() {
    let cases = [
        ("[sound]\n\nmusic = 80", 3, "from 0 to 1"),
        ("[sound]\nmusic = nan", 2, "cannot be nan"),
        ("[sound]\nmusik = 1", 2, "`music`"),
        ("[sound]\nMusic = 1\nmusic = 0", 3, "set twice"),
        ("music = 1", 1, "[sound]"),
        ("[picture]\ntimer = yes", 2, "timer = true"),
        ("[keys]\njump = [\"Spcae\"]", 2, "`space`"),
        ("[keys]\njump = [\"Escape\"]", 2, "can be bound"),
        ("[keys]\njump = []", 2, "left for jump"),
        ("[keys]\njump = \"K\"\nglide = \"K\"", 2, "both jump and glide"),
        ("[keys]\njoin = \"G\"", 2, "could not leave"),
        ("\n", 1, "is empty"),
        ("version = \"one\"", 1, "whole number"),
    ];
    for (text, line, words) in cases {
        let Err(Unusable::Damaged(problem)) = parse(text) else { panic!("{text} was accepted") };
        assert_eq!(problem.place, Place::Line(line), "{problem}");
        assert!(problem.to_string().contains(words), "{problem}");
    }
}

#[test]
fn a_newer_version_is_not_taken_for_damage() {
    assert_eq!(parse("version = 2\n[weather]\nrain = true"), Err(Unusable::Newer));
}

proptest! {
    #[test]
    fn a_mangled_file_is_refused_or_reads_back_the_same(at: prop::sample::Index, cut in 0..40usize, put in "\\PC{0,6}") {
        let mut text = Options::default().text().replace('×', "x");
        let start = at.index(text.len() - cut);
        text.replace_range(start..start + cut, &put);
        if let Ok(options) = parse(&text) {
            prop_assert_eq!(parse(&options.text()), Ok(options));
        }
    }
}
