//! The things that a designer places, and their properties.

use glam::Vec2;

use crate::camera::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ThingId(pub u32);

#[derive(Clone, Debug, PartialEq)]
pub struct Thing {
    /// The object's id in Tiled, for messages.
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

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Spawn,
    Exit,
    Checkpoint,
    Seed,
    Firefly,
    Sign(Sign),
    Key(Lock),
    Gate(Lock),
    Door(Door),
    Lift(Travel),
    Crumble,
    Cracked,
    Mushroom(Mushroom),
    Updraft(Updraft),
    Beetle(Beetle),
    Moth(Travel),
    Burr(Burr),
    CameraZone(CameraZone),
    CameraBounds(CameraBounds),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sign {
    /// `{jump}` and the other buttons' names show as the player's own bindings.
    pub text: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lock {
    pub colour: KeyColour,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum KeyColour {
    #[default]
    Amber,
    Teal,
    Rose,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Door {
    /// A map beside this one, or the name of a shipped level.
    pub level: String,
}

/// How a lift or a moth moves along its `path`, or along itself if it is a polyline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Travel {
    /// Pixels a second, on average.
    pub speed: f32,
    /// Seconds of rest at each end of an open path.
    pub pause: f32,
    /// The share of a round trip that is already done when the level starts.
    pub phase: f32,
}

impl Default for Travel {
    fn default() -> Self {
        Self { speed: 40.0, pause: 0.5, phase: 0.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mushroom {
    /// Pixels that a plain bounce rises.
    pub height: f32,
}

impl Default for Mushroom {
    fn default() -> Self {
        Self { height: 72.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Updraft {
    /// Pixels a second at which a glider rises.
    pub speed: f32,
}

impl Default for Updraft {
    fn default() -> Self {
        Self { speed: 110.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beetle {
    /// Pixels a second.
    pub speed: f32,
    /// The most pixels that it walks each way, if no wall or edge turns it first.
    pub range: f32,
}

impl Default for Beetle {
    fn default() -> Self {
        Self { speed: 28.0, range: 64.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Burr {
    /// Pixels that it hops.
    pub height: f32,
    /// Seconds of rest between hops.
    pub pause: f32,
    /// The share of a rest and a hop that is already done when the level starts.
    pub phase: f32,
}

impl Default for Burr {
    fn default() -> Self {
        Self { height: 56.0, pause: 0.9, phase: 0.0 }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct CameraZone {
    /// Where zones overlap, the highest wins.
    pub priority: i32,
    /// Seconds that it takes to come and to go.
    pub blend: f32,
    /// Holds the view across at the `focus` object, or else at the zone's centre.
    pub lock_x: bool,
    pub lock_y: bool,
    /// How far the view is drawn toward that same point, from 0 to 1.
    pub pull: f32,
    /// Below 1 shows more.
    pub zoom: f32,
    /// Lines of a camera file, which override the preset's.
    pub settings: String,
}

impl Default for CameraZone {
    fn default() -> Self {
        let settings = String::new();
        Self {
            priority: 0,
            blend: 1.0,
            lock_x: false,
            lock_y: false,
            pull: 0.0,
            zoom: 1.0,
            settings,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CameraBounds {
    /// Pixels that the view may show beyond the shape.
    pub margin: f32,
}
