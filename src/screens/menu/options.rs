//! The pages of options, made from the tables of knobs and bindings.

use strum::IntoEnumIterator;

use super::choices::Choice;
use super::{Contents, HAS_PADS, Item, Menu, Page};
use crate::scene::menus::Value;
use crate::screens::options::{Dial, Group};
use crate::screens::{Bindings, Options, Scheme};

pub(super) fn groups(can_start_over: bool) -> Contents {
    let item = |group: Group| {
        Item::new(in_words(group.into()), Choice::Open(Page::Knobs(group))).hinted(group.hint())
    };
    let start_over = Item::new("Start over", Choice::Open(Page::StartOver))
        .hinted("Forget your progress, and begin again from the top of the tree.");
    Contents::of("Options", Group::iter().map(item).chain(can_start_over.then_some(start_over)))
}

pub(super) fn knobs(group: Group, mut options: Options) -> Contents {
    let schemes = Scheme::iter().filter(|_| group == Group::Controls).map(|scheme| {
        let (name, hint) = describe(scheme);
        Item::new(name, Choice::Open(Page::Bindings(scheme))).hinted(hint)
    });
    let knobs = group.knobs().map(|knob| {
        let value = match (knob.dial)(&mut options) {
            Dial::Switch(on) => Value::Switch(*on),
            Dial::Choice { names, chosen, .. } => Value::Choice(in_words(names[chosen])),
            Dial::Slider { value, range, unit, .. } => {
                let share = (*value - range.start()) / (range.end() - range.start());
                Value::Slider(share, unit.show(*value))
            }
        };
        Item::new(in_words(knob.key), Choice::Turn(knob)).showing(value).hinted(knob.hint)
    });
    Contents::of(in_words(group.into()), schemes.chain(knobs))
}

pub(super) fn bindings(scheme: Scheme, bindings: &Bindings, menu: &Menu) -> Contents {
    let rows = bindings.of(scheme).map(|binding| {
        let value = match menu.listening {
            Some((action, _)) if action == binding.action => Value::Feat("Press…".into()),
            _ => Value::Keys(binding.switches.iter().map(|switch| switch.label()).collect()),
        };
        let item = Item::new(in_words(binding.action.name()), Choice::Rebind(binding.action));
        item.showing(value).hinted("Choose it, then press what you want it to be.")
    });
    let reset = Item::new("Reset these", Choice::Reset(scheme)).hinted("Go back to how they came.");
    Contents::of(describe(scheme).0, rows.chain([reset]))
}

fn describe(scheme: Scheme) -> (&'static str, &'static str) {
    match scheme {
        Scheme::Keys => ("Keyboard", "The arrows, Enter and Esc always work in the menus."),
        Scheme::PartnerKeys => {
            ("Second at the keyboard", "These are theirs from when they join until they leave.")
        }
        Scheme::Pad if !HAS_PADS => {
            ("Pads", "This build hears no pads. Build it with --features gamepad.")
        }
        Scheme::Pad => ("Pads", "The D-pad, A, B and Start always work in the menus."),
        Scheme::DungeonKeys => ("Keyboard in dungeons", "The mouse looks about too."),
        Scheme::DungeonPad => ("Pads in dungeons", "The right stick looks about."),
    }
}

/// `game_speed` becomes "Game speed".
fn in_words(name: &str) -> String {
    let mut words = name.replace('_', " ");
    words.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    words
}
