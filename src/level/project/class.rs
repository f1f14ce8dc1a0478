//! The game's types, described as the editor needs them.

use serde_json::Value as Json;
use strum::{EnumMessage, EnumProperty, IntoEnumIterator};

use crate::level::property::{Property, Type};
use crate::level::{About, Kind, Surface};

pub struct Class {
    pub name: &'static str,
    pub about: &'static str,
    pub colour: &'static str,
    pub used_as: &'static [&'static str],
    /// Of a new one, if it is a rectangle.
    pub size: Option<(i64, i64)>,
    pub members: Vec<Member>,
}

pub struct Member {
    pub name: &'static str,
    pub about: &'static str,
    pub type_name: &'static str,
    /// The name and words of its enum.
    pub choice: Option<(&'static str, Vec<&'static str>)>,
    /// What it may be, unless it names an object.
    pub expects: Option<String>,
    pub value: Json,
    /// The same value, as TMX writes it.
    pub default: String,
}

const COLOUR: &str = "#f27b33";

impl Class {
    pub fn all() -> Vec<Self> {
        let map = Self {
            name: "level",
            about: "The map itself. Its properties count with or without this class.",
            colour: COLOUR,
            used_as: &["map"],
            size: None,
            members: About::default().properties().iter().map(Member::of).collect(),
        };
        [map].into_iter().chain(Self::of_objects()).collect()
    }

    pub fn of_objects() -> impl Iterator<Item = Self> {
        let things = Kind::iter().map(|mut kind| {
            let target = kind.target().map(Member::object);
            let members = kind.properties().iter().map(Member::of).chain(target).collect();
            Self::of(kind, members)
        });
        Surface::iter().map(|surface| Self::of(surface, Vec::new())).chain(things)
    }

    fn of(
        variant: impl EnumMessage + EnumProperty + Into<&'static str>,
        members: Vec<Member>,
    ) -> Self {
        Self {
            about: variant.get_documentation().unwrap_or_default(),
            colour: variant.get_str("colour").unwrap_or(COLOUR),
            used_as: &["object", "tile"],
            size: variant.get_int("width").zip(variant.get_int("height")),
            name: variant.into(),
            members,
        }
    }
}

impl Member {
    fn of(property: &Property) -> Self {
        let (value_type, value) = (property.value.value_type(), property.value.json());
        Self {
            name: property.name,
            about: property.about,
            type_name: (&value_type).into(),
            choice: if let Type::Choice { name, words } = value_type {
                Some((name, words))
            } else {
                None
            },
            expects: Some(property.expects()),
            default: value.as_str().map_or_else(|| value.to_string(), str::to_owned),
            value,
        }
    }

    fn object((name, about): (&'static str, &'static str)) -> Self {
        let (value, default) = (0.into(), "0".to_owned());
        Self { name, about, type_name: "object", choice: None, expects: None, value, default }
    }
}
