//! Reads classes and properties, and warns of those that the game cannot use.

use std::collections::BTreeSet;
use std::fmt;

use strum::IntoEnumIterator;
use tiled::{Properties, PropertyValue};

use super::Builder;
use crate::level::property::Property;
use crate::level::{Kind, Mode, Surface, plain_name};
use crate::problem::{Place, nearest};

#[derive(Clone)]
pub enum Class {
    /// It has none, or one that the game does not know.
    Plain,
    Surface(Surface),
    Thing(Kind),
}

/// Whether properties that the game does not know are the map's own business.
#[derive(Clone, Copy, PartialEq)]
pub enum Strangers {
    /// Unless they are a slip of the finger away from one that it knows.
    Allowed,
    Reported,
}

impl Builder<'_> {
    /// The class called `name`. A thing has its default properties.
    pub(super) fn class(&mut self, name: &str, place: &Place) -> Class {
        let plain = plain_name(name);
        if plain.is_empty() {
            return Class::Plain;
        } else if let Ok(surface) = plain.parse() {
            return Class::Surface(surface);
        }
        match plain.parse::<Kind>() {
            Ok(kind) if kind.needs_dungeon() && self.level.about.mode != Mode::Dungeon => {
                let cause = format!("the class \"{plain}\" does nothing outside a dungeon");
                self.warn(place, cause, "Clear it, or set the map's \"mode\" property to dungeon");
            }
            Ok(kind) => return Class::Thing(kind),
            Err(_) => {
                let name = format!("{:.60}", name.trim());
                let cause = format!("the class \"{name}\" is unknown, and does nothing");
                // Worked out only if it is shown: a stranger's map may have thousands.
                let remedy = fmt::from_fn(|f| {
                    let things = Kind::iter().map(|kind| kind.class());
                    let near = nearest(&name, things.chain(Surface::iter().map(Into::into)));
                    let near = near.unwrap_or_default();
                    write!(f, "The nearest known class is \"{near}\": use that, or clear it")
                });
                self.warn(place, cause, remedy);
            }
        }
        Class::Plain
    }

    /// Gives `kind` the properties of its `tile`, then its `own`. Returns the object that it names.
    pub(super) fn read_thing(
        &mut self,
        kind: &mut Kind,
        tile: Option<&Properties>,
        own: Option<&Properties>,
        place: &Place,
    ) -> Option<u32> {
        let mut target = None;
        for (given, strangers) in [(tile, Strangers::Allowed), (own, Strangers::Reported)] {
            let Some(given) = given else { continue };
            let target_name = kind.target().map(|(name, _)| name);
            let mut wanted = kind.properties();
            let names = wanted.iter().map(|property| property.name).chain(target_name);
            self.check_names(&names.collect::<Vec<_>>(), given, strangers, place);
            self.read_values(&mut wanted, given, place);
            if let Some((name, value)) = target_name.and_then(|name| given.get_key_value(name)) {
                target = self.object_id(name, value, place);
            }
        }
        // Tiled writes 0 for no object.
        target.filter(|&id| id != 0)
    }

    pub(super) fn read(
        &mut self,
        mut wanted: Vec<Property>,
        given: &Properties,
        strangers: Strangers,
        place: &Place,
    ) {
        let names: Vec<_> = wanted.iter().map(|property| property.name).collect();
        self.check_names(&names, given, strangers, place);
        self.read_values(&mut wanted, given, place);
    }

    fn read_values(&mut self, wanted: &mut [Property], given: &Properties, place: &Place) {
        for property in wanted {
            let Some(value) = given.get(property.name) else { continue };
            if !matches!(value, PropertyValue::StringValue(text) if property.set(text)) {
                let (name, expected, kept) =
                    (property.name, property.expects(), property.value.json());
                let cause = format!("\"{name}\" is {}, which is not {expected}", describe(value));
                self.warn(
                    place,
                    cause,
                    format!("Change its value or type. Until then it is {kept}"),
                );
            }
        }
    }

    fn object_id(&mut self, name: &str, value: &PropertyValue, place: &Place) -> Option<u32> {
        let id = match value {
            PropertyValue::ObjectValue(id) => Some(*id),
            // Tiled had no object properties before 1.4.
            PropertyValue::StringValue(text) => text.trim().parse().ok(),
            _ => None,
        };
        if id.is_none() {
            let cause = format!("\"{name}\" is {}, which is not an object", describe(value));
            self.warn(place, cause, "Give the property the type \"object\", and pick one");
        }
        id
    }

    fn check_names(
        &mut self,
        known: &[&str],
        given: &Properties,
        strangers: Strangers,
        place: &Place,
    ) {
        let unknown = given.keys().filter(|name| !known.contains(&name.as_str()));
        for name in unknown.map(|name| format!("{name:.60}")).collect::<BTreeSet<_>>() {
            let near = nearest(&name, known);
            let is_slip = near.is_some_and(|near| strsim::damerau_levenshtein(&name, near) == 1);
            if is_slip || strangers == Strangers::Reported {
                let remedy = near.map_or("Remove it: this class has none".to_owned(), |near| {
                    format!("The nearest known property is \"{near}\": use that, or remove it")
                });
                let cause = format!("the property \"{name}\" is unknown, and does nothing");
                self.warn(place, cause, remedy);
            }
        }
    }
}

fn describe(value: &PropertyValue) -> String {
    match value {
        PropertyValue::StringValue(text) => format!("\"{text:.60}\""),
        PropertyValue::ObjectValue(_) => "an object".to_owned(),
        _ => "a class or a list".to_owned(),
    }
}
