//! Reads JSON objects, and lists of them, into elements in a single pass over their text.

use std::fmt;

use serde::Deserializer;
use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::{Converter, reshape};
use crate::level::prepare::element::{Element, Fault};

/// An object, which becomes a `tag`.
pub struct Tag<'c, 'a> {
    pub converter: &'c mut Converter<'a>,
    pub tag: &'static str,
    pub depth: usize,
    /// The offset to give it if it is empty, and so has no key to tell its place.
    pub near: usize,
}

/// A list of such objects.
pub struct List<'c, 'a>(pub Tag<'c, 'a>);

pub fn read<'a, T: DeserializeSeed<'a>>(text: &'a str, seed: T) -> serde_json::Result<T::Value> {
    let mut json = serde_json::Deserializer::from_str(text);
    // The tally has its own limit, with a better message.
    json.disable_recursion_limit();
    let value = seed.deserialize(&mut json)?;
    json.end().map(|()| value)
}

impl Converter<'_> {
    fn or_stop<T, E: de::Error>(
        &mut self,
        step: impl FnOnce(&mut Self) -> Result<T, Fault>,
    ) -> Result<T, E> {
        step(self).map_err(|fault| E::custom(&self.fault.insert(fault).cause))
    }
}

impl<'a> Visitor<'a> for Tag<'_, 'a> {
    type Value = Element<'a>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the members of one {}", self.tag)
    }

    fn visit_map<A: MapAccess<'a>>(self, mut members: A) -> Result<Element<'a>, A::Error> {
        let Self { converter, tag, depth, near } = self;
        let mut next = members.next_key::<&RawValue>()?;
        let brace = next.and_then(|key| converter.text[..converter.offset(key)].rfind('{'));
        let near = brace.unwrap_or(near);
        let mut element = Element::new(tag, near);
        converter.or_stop(|it| it.tally.count(depth, near))?;
        while let Some(raw) = next {
            let key = converter.or_stop(|it| it.tally.count(depth, near).and(it.text_of(raw)))?;
            let depth = depth + 1;
            let listed = match &*key {
                "layers" => Some("layer"),
                "objects" => Some("object"),
                "chunks" => Some("chunk"),
                _ => None,
            };
            if let Some(tag) = listed {
                let list = List(Tag { converter, tag, depth, near });
                element.children.append(&mut members.next_value_seed(list)?);
            } else if key == "data"
                && let Some(cells) = converter.cells_after(raw)
            {
                // A `RawValue` would go over the million numbers twice.
                members.next_value::<IgnoredAny>()?;
                element.children.push(cells);
            } else {
                let value = members.next_value()?;
                converter.or_stop(|it| it.add_member(&mut element, key, value, depth))?;
            }
            next = members.next_key()?;
        }
        reshape::as_tmx(&mut element);
        Ok(element)
    }
}

impl<'a> Visitor<'a> for List<'_, 'a> {
    type Value = Vec<Element<'a>>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a list of {}s", self.0.tag)
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        let Tag { converter, tag, depth, near } = self.0;
        let next = || items.next_element_seed(Tag { converter, tag, depth, near }).transpose();
        std::iter::from_fn(next).collect()
    }

    // Some tools write an empty list as `null` or `{}`.
    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(Vec::new())
    }

    fn visit_map<A: MapAccess<'a>>(self, members: A) -> Result<Self::Value, A::Error> {
        IgnoredAny.visit_map(members).map(|_| Vec::new())
    }
}

impl<'a> DeserializeSeed<'a> for Tag<'_, 'a> {
    type Value = Element<'a>;

    fn deserialize<D: Deserializer<'a>>(self, json: D) -> Result<Self::Value, D::Error> {
        json.deserialize_map(self)
    }
}

impl<'a> DeserializeSeed<'a> for List<'_, 'a> {
    type Value = Vec<Element<'a>>;

    fn deserialize<D: Deserializer<'a>>(self, json: D) -> Result<Self::Value, D::Error> {
        json.deserialize_any(self)
    }
}
