//! Deserialises through the checks of the constructors.

use std::fmt::Display;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::base::error::{StateError, refuse};

/// Makes serde write a type as it is displayed, and read it by parsing.
macro_rules! as_text {
    ($name:ident $(, $game:ident: $bound:path)?) => {
        impl<$($game: $bound)?> serde::Serialize for $name<$($game)?> {
            fn serialize<S: serde::Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
                output.serialize_str(&self.to_string())
            }
        }

        impl<'de, $($game: $bound)?> serde::Deserialize<'de> for $name<$($game)?> {
            fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                <String as serde::Deserialize>::deserialize(source)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use as_text;

/// Shows each variant of an enum by the name that it has in JSON.
macro_rules! as_name {
    ($($name:ident),*) => {$(
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                serde::Serialize::serialize(self, f)
            }
        }
    )*};
}
pub(crate) use as_name;

pub fn displayed<S: Serializer>(
    value: &Option<impl Display>,
    output: S,
) -> Result<S::Ok, S::Error> {
    value.as_ref().map(ToString::to_string).serialize(output)
}

/// Reads the argument of the constructor `new`, and calls it.
pub fn checked<'de, D: Deserializer<'de>, Raw: Deserialize<'de>, T>(
    source: D,
    new: impl FnOnce(Raw) -> Result<T, StateError>,
) -> Result<T, D::Error> {
    new(Raw::deserialize(source)?).map_err(Error::custom)
}

pub fn chance<'de, D: Deserializer<'de>>(source: D) -> Result<f64, D::Error> {
    checked(source, |chance: f64| match chance {
        0.0..=1.0 => Ok(chance),
        _ => refuse(format!("a chance is from 0 to 1, not {chance}")),
    })
}
