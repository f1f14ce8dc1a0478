//! The things that a designer places, and their properties.
//!
//! What is declared here is all that the loader, its warnings, the Tiled project and the reference
//! in `docs/levels.md` know of a class, down to its description.

use glam::Vec2;
use strum::{EnumIter, EnumMessage, EnumProperty, EnumString, IntoStaticStr};

use super::property::{Property, choice, properties};
use crate::camera::Rect;
use crate::picture::{Colour, rgb};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ThingId(pub u32);

#[derive(Clone, Debug, PartialEq)]
pub struct Thing {
    /// The object's id in Tiled, for messages; 0 if it is painted in a tile layer.
    pub object: u32,
    pub kind: Kind,
    /// The box around the object. Things of a fixed size stand on the middle of its bottom edge.
    pub area: Rect,
    /// The object's own corners, if it is a polygon, a polyline, an ellipse or is turned.
    pub outline: Option<Route>,
    /// The object that its `path` or `focus` property names: its corners, or else its centre.
    pub target: Option<Route>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    /// Never empty.
    pub points: Vec<Vec2>,
    /// A closed route is travelled round and round; an open one, there and back.
    pub closed: bool,
}

/// A class with a `width` and a `height` is a rectangle to resize, which starts at that size.
#[derive(
    Clone, Debug, PartialEq, EnumIter, EnumMessage, EnumProperty, EnumString, IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    /// Where the middle of the player's feet starts.
    Spawn,
    /// Ends the level.
    Exit,
    /// A lantern. Once it is lit, the player comes back to it.
    Checkpoint,
    /// A small thing to collect.
    Seed,
    /// A hidden thing to collect.
    Firefly,
    /// Shows its text to a player who is near.
    Sign(Sign),
    /// Opens the gates of its colour.
    Key(Lock),
    /// A rectangle that is solid until its key is found.
    #[strum(props(width = 16, height = 48))]
    Gate(Lock),
    /// Leads into another map. In a dungeon, it slides open for whoever comes near.
    Door(Door),
    /// A platform that carries the player along a path.
    #[strum(props(width = 48, height = 6))]
    Lift(Travel),
    /// A rectangle that gives way soon after it is stood on.
    #[strum(props(width = 32, height = 16))]
    Crumble,
    /// A rectangle that a dive breaks.
    #[strum(props(width = 32, height = 16))]
    Cracked,
    /// Bounces the player, and higher from a dive.
    Mushroom(Mushroom),
    /// A rectangle of air that lifts a glider.
    #[strum(props(width = 32, height = 96, colour = "#97d9c2"))]
    Updraft(Updraft),
    /// A foe that walks to and fro.
    Beetle(Beetle),
    /// A foe that flies along a path, or hovers without one.
    Moth(Travel),
    /// A spiky foe that hops on the spot.
    Burr(Burr),
    /// Changes the camera while the player is inside.
    #[strum(props(width = 320, height = 180, colour = "#2060ff"))]
    CameraZone(CameraZone),
    /// A rectangle or polygon that the view stays inside.
    #[strum(props(width = 640, height = 360, colour = "#9c48ad"))]
    CameraBounds(CameraBounds),
    /// In a dungeon: a coloured light that walls block. A tile of this class glows.
    #[strum(props(dungeon = true))]
    Light(Light),
    /// In a dungeon: a billboard that is more than a picture on the floor.
    #[strum(props(dungeon = true))]
    Prop(Prop),
    /// In a dungeon: bars across a cell, which stop the player but not light or sight.
    #[strum(props(dungeon = true))]
    Grate(Grate),
    /// In a dungeon: the treasure.
    #[strum(props(dungeon = true))]
    Relic,
    /// In a dungeon: a foe that drifts along a path, and chases a player whom it sees.
    #[strum(props(dungeon = true))]
    Wisp(Wisp),
    /// In a dungeon: a spyglass to look through.
    #[strum(props(dungeon = true))]
    Lookout(Lookout),
}

impl Kind {
    /// Its name in Tiled.
    pub fn class(&self) -> &'static str {
        self.into()
    }

    /// Whether it fills the rectangle that it is drawn as, rather than having a size of its own.
    pub fn is_resizable(&self) -> bool {
        self.get_int("width").is_some()
    }

    pub fn needs_dungeon(&self) -> bool {
        self.get_bool("dungeon").is_some()
    }

    pub(super) fn properties(&mut self) -> Vec<Property<'_>> {
        match self {
            Self::Spawn | Self::Exit | Self::Checkpoint | Self::Seed | Self::Firefly => Vec::new(),
            Self::Crumble | Self::Cracked | Self::Relic => Vec::new(),
            Self::Grate(grate) => grate.properties(),
            Self::Sign(sign) => sign.properties(),
            Self::Key(lock) | Self::Gate(lock) => lock.properties(),
            Self::Door(door) => door.properties(),
            Self::Lift(travel) | Self::Moth(travel) => travel.properties(),
            Self::Mushroom(mushroom) => mushroom.properties(),
            Self::Updraft(updraft) => updraft.properties(),
            Self::Beetle(beetle) => beetle.properties(),
            Self::Burr(burr) => burr.properties(),
            Self::CameraZone(zone) => zone.properties(),
            Self::CameraBounds(bounds) => bounds.properties(),
            Self::Light(light) => light.properties(),
            Self::Prop(prop) => prop.properties(),
            Self::Wisp(wisp) => wisp.properties(),
            Self::Lookout(lookout) => lookout.properties(),
        }
    }

    /// The name and description of the object property that becomes [`Thing::target`].
    pub(super) fn target(&self) -> Option<(&'static str, &'static str)> {
        match self {
            Self::Lift(_) | Self::Moth(_) | Self::Wisp(_) => {
                Some(("path", "A polyline to travel there and back, or a polygon to go round."))
            }
            Self::CameraZone(_) => Some(("focus", "The point to lock on or pull toward.")),
            _ => None,
        }
    }
}

choice! {
    pub enum KeyColour { Amber, Teal, Rose }
}

choice! {
    pub enum KeyNeeded { None, Amber, Teal, Rose }
}

impl KeyNeeded {
    pub fn colour(self) -> Option<KeyColour> {
        match self {
            Self::None => None,
            Self::Amber => Some(KeyColour::Amber),
            Self::Teal => Some(KeyColour::Teal),
            Self::Rose => Some(KeyColour::Rose),
        }
    }
}

properties! {
    pub struct Sign {
        /// What it says. `{jump}` and the other buttons' names show as the player's own bindings.
        text: String = String::new();
    }

    #[derive(Copy)]
    pub struct Lock {
        /// Pairs keys with gates.
        colour: KeyColour = KeyColour::Amber;
    }

    pub struct Door {
        /// A map beside this one, or the name of a shipped level.
        level: String = String::new();
        /// In a dungeon: the key that it needs.
        key: KeyNeeded = KeyNeeded::None;
    }

    /// How a lift or a moth moves along its `path`, or along itself if it is a polyline.
    #[derive(Copy)]
    pub struct Travel {
        /// Pixels a second, on average.
        speed: f32 = 40.0, 1.0..=600.0;
        /// Seconds of rest at each end of an open path.
        pause: f32 = 0.5, 0.0..=60.0;
        /// The share of a round trip that is already done when the level starts.
        phase: f32 = 0.0, 0.0..=1.0;
    }

    #[derive(Copy)]
    pub struct Mushroom {
        /// Pixels that a plain bounce rises.
        height: f32 = 72.0, 1.0..=1000.0;
    }

    #[derive(Copy)]
    pub struct Updraft {
        /// Pixels a second at which a glider rises.
        speed: f32 = 110.0, 1.0..=600.0;
    }

    #[derive(Copy)]
    pub struct Beetle {
        /// Pixels a second.
        speed: f32 = 28.0, 0.0..=600.0;
        /// The most pixels that it walks each way, if no wall or edge turns it first.
        range: f32 = 64.0, 0.0..=1000.0;
    }

    #[derive(Copy)]
    pub struct Burr {
        /// Pixels that it hops.
        height: f32 = 56.0, 0.0..=1000.0;
        /// Seconds of rest between hops.
        pause: f32 = 0.9, 0.0..=60.0;
        /// The share of a rest and a hop that is already done when the level starts.
        phase: f32 = 0.0, 0.0..=1.0;
    }

    pub struct CameraZone {
        /// Where zones overlap, the highest wins.
        priority: i32 = 0;
        /// Seconds that it takes to come and to go.
        blend: f32 = 1.0, 0.0..=60.0;
        /// Holds the view across at the `focus` object, or else at the zone's centre.
        lock_x: bool = false;
        /// Holds the view's height at that same point.
        lock_y: bool = false;
        /// How far the view is drawn toward that same point.
        pull: f32 = 0.0, 0.0..=1.0;
        /// Below 1 shows more.
        zoom: f32 = 1.0, 0.25..=4.0;
        /// Lines of a camera file, which override the preset's.
        settings: String = String::new();
    }

    #[derive(Copy)]
    pub struct CameraBounds {
        /// Pixels that the view may show beyond the shape.
        margin: f32 = 0.0, -1000.0..=1000.0;
    }

    #[derive(Copy)]
    pub struct Light {
        /// The colour that it casts.
        colour: Colour = rgb(0xfcb43f);
        /// Cells that it reaches.
        radius: f32 = 5.0, 0.5..=16.0;
        /// At 1, white light shows what is beside it in the picture's own colours.
        strength: f32 = 1.2, 0.0..=4.0;
        /// Whether its tile hangs from the ceiling.
        hangs: bool = false;
    }

    #[derive(Copy)]
    pub struct Prop {
        /// Whether it stops the player.
        solid: bool = false;
        /// Whether it hangs from the ceiling.
        hangs: bool = false;
        /// Whether it keeps its own colours in the dark.
        glows: bool = false;
    }

    #[derive(Copy)]
    pub struct Grate {
        /// Whether it stops the player. An arch does not.
        solid: bool = true;
    }

    #[derive(Copy)]
    pub struct Wisp {
        /// Cells a second along its path.
        speed: f32 = 1.0, 0.0..=10.0;
        /// Cells within which it notices the player.
        sight: f32 = 3.5, 0.0..=16.0;
    }

    #[derive(Copy)]
    pub struct Lookout {
        /// Degrees clockwise from east.
        facing: f32 = 0.0, -360.0..=360.0;
    }
}
