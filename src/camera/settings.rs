//! Every number that shapes the camera, and the presets that fill them in.
//!
//! A camera file has a `[table]` for each struct here. [`KNOBS`] lists the ranges.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Patch, SettingsError};

/// One setting, as a camera file names it.
#[derive(Debug)]
pub struct Knob {
    /// Such as `deadzone.width`.
    pub key: &'static str,
    /// The values that a file may give it.
    pub range: RangeInclusive<f32>,
    pub(super) value: fn(&mut Settings) -> &mut f32,
}

/// Declares each setting once: its field, its documentation, its key and its range.
macro_rules! settings {
    ($(#[$about:meta] $table:ident: $Table:ident { $($(#[$doc:meta])+ $name:ident: $range:expr,)+ })+) => {
        /// All the settings. [`Default`] is all zeros; start from a [`Preset`].
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        pub struct Settings { $(#[$about] pub $table: $Table,)+ }

        $(#[$about]
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        pub struct $Table { $($(#[$doc])+ pub $name: f32,)+ })+

        /// Every setting.
        pub const KNOBS: &[Knob] = &[$($(Knob {
            key: concat!(stringify!($table), ".", stringify!($name)),
            range: $range,
            value: |settings| &mut settings.$table.$name,
        },)+)+];
    };
}

settings! {
    /// The rectangle of the screen that the whole hitbox stays inside.
    deadzone: Deadzone {
        /// Pixels. It is never smaller than the hitbox.
        width: 0.0..=1000.0,
        /// Pixels.
        height: 0.0..=1000.0,
        /// Pixels from the view's centre down to the deadzone's.
        below_centre: -500.0..=500.0,
    }
    /// How far ahead of the player the camera looks.
    look_ahead: LookAhead {
        /// Pixels below, in a fall at `fall_speed` or more.
        fall: 0.0..=500.0,
        /// Pixels a second.
        fall_speed: 0.0..=2000.0,
        /// Pixels that a flight may rise over the framed floor before the camera looks up.
        headroom: 0.0..=500.0,
        /// Seconds of sideways velocity.
        sideways: 0.0..=3.0,
        /// Seconds of the vertical velocity that a slope or a lift gives.
        ground: 0.0..=3.0,
        /// Seconds over which those two velocities are smoothed.
        smoothing: 0.0..=3.0,
        /// Seconds in which the lead that is not on screen yet is given up, once the player stops.
        settling: 0.0..=3.0,
    }
    /// What the camera asks about the ground.
    ray: Ray {
        /// Pixels straight down. Ground within them leaves the pan as it is; 0 is no ray.
        length: 0.0..=1000.0,
        /// Seconds along the predicted arc. 0 frames the player, and not the floor.
        arc: 0.0..=3.0,
        /// Seconds of running over which the forecast looks for a ledge.
        run_up: 0.0..=3.0,
    }
    /// The upward drift while the player is grounded.
    restoration: Restoration {
        /// Pixels a second.
        speed: 0.0..=1000.0,
        /// Seconds that it takes to slow to a stop.
        ease: 0.0..=3.0,
    }
    /// The smoothing between the deadzone and the view.
    spring: Spring {
        /// Seconds by which the view trails a steady sideways motion; 0 is rigid.
        lag_x: 0.0..=3.0,
        /// The same, up and down.
        lag_y: 0.0..=3.0,
    }
    /// What keeps the player away from the edges of the view.
    edge: Edge {
        /// Pixels to keep clear.
        margin: 0.0..=200.0,
        /// Pixels a second squared; lower brakes earlier and more softly, and 0 not at all.
        braking: 0.0..=20000.0,
    }
    /// Looking up or down while standing.
    peek: Peek {
        /// Pixels.
        distance: 0.0..=500.0,
        /// Seconds that the button is held first.
        delay: 0.0..=3.0,
    }
    /// Going from one room's bounds to another's.
    bounds: Bounds {
        /// Pixels a second.
        speed: 1.0..=5000.0,
    }
    /// Framing several players.
    group: Group {
        /// Pixels from the edge at which the view zooms out, or splits.
        outer_margin: 0.0..=200.0,
        /// Pixels further in that everyone must be before it zooms back in, or joins.
        hysteresis: 0.0..=200.0,
        /// The widest zoom, past which the screen splits.
        widest_zoom: 0.25..=1.0,
        /// Seconds by which the zoom trails.
        zoom_lag: 0.0..=3.0,
        /// Seconds that a split or a join takes.
        split_time: 0.0..=3.0,
    }
}

/// The settings that come with the camera.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Preset {
    /// Looks along the predicted arc and sideways, and follows on a spring.
    #[default]
    Fernfall,
    /// A deadzone, a fall pan behind a ray, and restoration.
    Release,
    /// A deadzone and nothing else.
    Jam,
}

impl Preset {
    /// Every preset, the default first.
    pub const ALL: [Self; 3] = [Self::Fernfall, Self::Release, Self::Jam];

    /// The name that commands and camera files know it by.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fernfall => "fernfall",
            Self::Release => "release",
            Self::Jam => "jam",
        }
    }

    /// The preset of that name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.name().eq_ignore_ascii_case(name.trim()))
    }

    /// Its settings.
    pub fn settings(self) -> Settings {
        let file = match self {
            Self::Fernfall => include_str!("presets/fernfall.toml"),
            Self::Release => include_str!("presets/release.toml"),
            Self::Jam => include_str!("presets/jam.toml"),
        };
        file.parse::<Patch>().expect("the presets are valid").apply(Settings::default())
    }
}

/// Reads a camera file. What it leaves out comes from the preset that `base` names, or the default.
impl FromStr for Settings {
    type Err = SettingsError;

    fn from_str(file: &str) -> Result<Self, SettingsError> {
        Ok(file.parse::<Patch>()?.apply(Preset::default().settings()))
    }
}
