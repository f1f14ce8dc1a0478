//! How a property is declared, once, for reading maps, for warnings and for the Tiled project.

use std::ops::RangeInclusive;

use serde_json::Value as Json;
use strum::IntoEnumIterator;

use super::{colour, plain_name};
use crate::picture::Colour;

/// One property of something, as the code that knows no particular class sees it.
pub struct Property<'a> {
    pub name: &'static str,
    pub about: &'static str,
    pub range: Option<RangeInclusive<f32>>,
    pub value: &'a mut dyn Value,
}

impl Property<'_> {
    /// Takes `text` as the value if it is of the right type and in range.
    pub fn set(&mut self, text: &str) -> bool {
        let in_range = |range: &RangeInclusive<f32>| {
            text.trim().parse().is_ok_and(|number| range.contains(&number))
        };
        self.range.as_ref().is_none_or(in_range) && self.value.read(text).is_some()
    }

    /// What it may be, in words.
    pub fn expects(&self) -> String {
        let noun = match self.value.value_type() {
            Type::Bool => "true or false".to_owned(),
            Type::Int => "a whole number".to_owned(),
            Type::Float => "a number".to_owned(),
            Type::String => "text".to_owned(),
            Type::Color => "a colour such as #fcb43f".to_owned(),
            Type::Choice { words, .. } => format!("one of {}", words.join(", ")),
        };
        match &self.range {
            Some(range) => format!("{noun} from {} to {}", range.start(), range.end()),
            None => noun,
        }
    }
}

/// Named as in Tiled's files, where a choice is a string.
#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Type {
    Bool,
    Int,
    Float,
    String,
    Color,
    #[strum(serialize = "string")]
    Choice {
        name: &'static str,
        words: Vec<&'static str>,
    },
}

pub trait Value {
    fn value_type(&self) -> Type;
    /// Becomes `text`, or stays as it is and gives `None`.
    fn read(&mut self, text: &str) -> Option<()>;
    fn json(&self) -> Json;
}

macro_rules! plain_values {
    ($($rust:ty => $tiled:ident),*) => {$(
        impl Value for $rust {
            fn value_type(&self) -> Type {
                Type::$tiled
            }

            fn read(&mut self, text: &str) -> Option<()> {
                plain_name(text).parse().ok().map(|value| *self = value)
            }

            // By way of its text, since 0.9 would widen to 0.8999999761581421.
            fn json(&self) -> Json {
                self.to_string().parse().unwrap_or_default()
            }
        }
    )*};
}

plain_values!(bool => Bool, i32 => Int, f32 => Float);

impl Value for String {
    fn value_type(&self) -> Type {
        Type::String
    }

    fn read(&mut self, text: &str) -> Option<()> {
        text.clone_into(self);
        Some(())
    }

    fn json(&self) -> Json {
        self.as_str().into()
    }
}

impl Value for Colour {
    fn value_type(&self) -> Type {
        Type::Color
    }

    /// Tiled writes a colour that has not been picked as nothing.
    fn read(&mut self, text: &str) -> Option<()> {
        match text.trim() {
            "" => Some(()),
            text => text.parse().ok().map(|read| *self = colour(read)),
        }
    }

    fn json(&self) -> Json {
        let [red, green, blue, alpha] = self.0;
        format!("#{alpha:02x}{red:02x}{green:02x}{blue:02x}").into()
    }
}

/// A flag that means something else again when it is not given.
impl Value for Option<bool> {
    fn value_type(&self) -> Type {
        Type::Bool
    }

    fn read(&mut self, text: &str) -> Option<()> {
        plain_name(text).parse().ok().map(|flag| *self = Some(flag))
    }

    fn json(&self) -> Json {
        self.map_or("unset".into(), Json::from)
    }
}

/// An enum that Tiled offers as a list.
pub trait Choice: Copy + IntoEnumIterator + Into<&'static str> {
    const NAME: &str;
}

impl<T: Choice> Value for T {
    fn value_type(&self) -> Type {
        Type::Choice { name: T::NAME, words: T::iter().map(T::into).collect() }
    }

    fn read(&mut self, text: &str) -> Option<()> {
        let word = plain_name(text);
        T::iter().find(|&choice| choice.into() == word).map(|choice| *self = choice)
    }

    fn json(&self) -> Json {
        (*self).into().into()
    }
}

/// Declares an enum that is a [`Choice`]. Its first variant is its default.
macro_rules! choice {
    ($(#[$meta:meta])* pub enum $name:ident { $first:ident $(, $rest:ident)* $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[derive(strum::EnumIter, strum::IntoStaticStr)]
        #[strum(serialize_all = "snake_case")]
        pub enum $name {
            #[default]
            $first,
            $($rest),*
        }

        impl $crate::level::property::Choice for $name {
            const NAME: &str = stringify!($name);
        }
    };
}

/// Declares structs whose fields are properties: `name: type = default, range;` under one line of
/// documentation, which designers read too.
macro_rules! properties {
    ($($(#[$meta:meta])* pub struct $name:ident {
        $(#[doc = $about:literal] $field:ident: $type:ty = $default:expr $(, $range:expr)?;)*
    })*) => {$(
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $name {
            $(#[doc = $about] pub $field: $type,)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default),* }
            }
        }

        impl $name {
            pub(in $crate::level) fn properties(
                &mut self,
            ) -> Vec<$crate::level::property::Property<'_>> {
                vec![$($crate::level::property::Property {
                    name: stringify!($field),
                    about: $about.trim(),
                    range: None$(.or(Some($range)))?,
                    value: &mut self.$field,
                }),*]
            }
        }
    )*};
}

pub(super) use {choice, properties};
