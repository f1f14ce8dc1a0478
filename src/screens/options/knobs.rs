//! Every setting but the bindings: its names, what it does, and where it is kept.

use strum::IntoEnumIterator;

use super::dial::Unit;
use super::{Dial, Options};
use crate::camera::Preset;
use crate::play::{DelveOptions, Resolution};

/// A page of the options, and a table of the file.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Group {
    Sound,
    Picture,
    Comfort,
    Dungeons,
    Assists,
    Controls,
}

pub struct Knob {
    pub group: Group,
    /// Its name in the file. The menu shows the same words.
    pub key: &'static str,
    pub hint: &'static str,
    pub dial: fn(&mut Options) -> Dial<'_>,
}

impl Group {
    pub fn knobs(self) -> impl Iterator<Item = &'static Knob> {
        KNOBS.iter().filter(move |knob| knob.group == self)
    }

    pub fn hint(self) -> &'static str {
        match self {
            Self::Sound => "How loud the music and the effects are.",
            Self::Picture => "Full screen, scrolling, the camera, the timer and your ghost.",
            Self::Comfort => "How much the view shakes, sways and zooms.",
            Self::Dungeons => "The first-person view, the mouse and the right stick.",
            Self::Assists => "Make the game gentler. Nothing is locked away for using them.",
            Self::Controls => "Keys, pad buttons and the stick.",
        }
    }
}

const fn knob(
    group: Group,
    key: &'static str,
    hint: &'static str,
    dial: fn(&mut Options) -> Dial<'_>,
) -> Knob {
    Knob { group, key, hint, dial }
}

fn level(value: &mut f32) -> Dial<'_> {
    Dial::share(value, 0.0..=1.0, 0.1)
}

#[rustfmt::skip]
pub const KNOBS: &[Knob] = {
    use Group::*;
    &[
        knob(Sound, "master", "Everything.", |it| level(&mut it.volumes.master)),
        knob(Sound, "music", "The tunes.", |it| level(&mut it.volumes.music)),
        knob(Sound, "effects", "Steps, jumps and chimes.", |it| level(&mut it.volumes.effects)),

        knob(Picture, "full_screen", "Fill the monitor.", |it| Dial::Switch(&mut it.full_screen)),
        knob(Picture, "scrolling", "Smooth moves by the monitor's pixels, and pixel-locked by those of the art.",
            |it| Dial::choice(&mut it.pixel_locked, [false, true], |locked| if locked { "pixel-locked" } else { "smooth" })),
        knob(Picture, "camera", "Fernfall looks to where you will land. Release pans in a fall. Jam only follows.",
            |it| Dial::choice(&mut it.camera, Preset::ALL, Preset::name)),
        knob(Picture, "timer", "Show the time as you play.", |it| Dial::Switch(&mut it.timer)),
        knob(Picture, "ghost", "Race your best run, from the next start of a level.", |it| Dial::Switch(&mut it.ghost)),

        knob(Comfort, "shake", "The tremble of a blow or a hard landing.", |it| level(&mut it.comfort.shake)),
        knob(Comfort, "displacement", "The push of the view, out and back.", |it| level(&mut it.comfort.displacement)),
        knob(Comfort, "tilt", "The sway of walking in a dungeon. At 0 the horizon stays level.", |it| level(&mut it.comfort.tilt)),
        knob(Comfort, "zoom", "Brief zooms for emphasis.", |it| level(&mut it.comfort.zoom)),

        knob(Dungeons, "field_of_view", "How wide the view is, from side to side.",
            |it| Dial::Slider { value: &mut it.dungeon.field_of_view, range: DelveOptions::FIELDS_OF_VIEW, step: 5.0, unit: Unit::Degrees }),
        knob(Dungeons, "resolution", "How finely a dungeon is drawn. It is never finer than the window.",
            |it| Dial::choice(&mut it.dungeon.resolution, Resolution::iter(), Into::into)),
        knob(Dungeons, "sensitivity", "How far the mouse and the right stick turn the view.",
            |it| Dial::share(&mut it.dungeon.sensitivity, DelveOptions::SENSITIVITIES, 0.1)),
        knob(Dungeons, "invert", "Pushing forward looks down.", |it| Dial::Switch(&mut it.dungeon.invert)),
        knob(Dungeons, "aim_retention", "The middle of the view stays on its target through a shake or a lean.",
            |it| Dial::Switch(&mut it.dungeon.aim_retention)),

        knob(Assists, "game_speed", "Slows everything alike, so jumps stay the same. Assisted times are kept apart.",
            |it| Dial::share(&mut it.speed, 0.5..=1.0, 0.05)),
        knob(Assists, "no_damage", "Thorns and foes do no harm. Assisted times are kept apart.", |it| Dial::Switch(&mut it.no_damage)),

        knob(Controls, "stick_deadzone", "Raise it if the hero walks while your thumb is off the stick.",
            |it| Dial::share(&mut it.deadzone, 0.1..=0.6, 0.05)),
    ]
};
