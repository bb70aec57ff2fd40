//! Deserialises through the checks of the constructors.

use std::fmt::Display;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::base::error::StateError;

/// Stands in for a value that is serialised as it is displayed.
#[derive(Serialize)]
#[serde(transparent)]
pub struct Text(String);

impl<T: Display> From<T> for Text {
    fn from(value: T) -> Self {
        Self(value.to_string())
    }
}

pub fn displayed<S: Serializer>(
    value: &Option<impl Display>,
    output: S,
) -> Result<S::Ok, S::Error> {
    value.as_ref().map(Text::from).serialize(output)
}

/// Reads the argument of the constructor `new`, and calls it.
pub fn checked<'de, D: Deserializer<'de>, Raw: Deserialize<'de>, T>(
    source: D,
    new: impl FnOnce(Raw) -> Result<T, StateError>,
) -> Result<T, D::Error> {
    new(Raw::deserialize(source)?).map_err(Error::custom)
}

/// Reads what [`Text`] wrote.
pub fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err = StateError>>(
    source: D,
) -> Result<T, D::Error> {
    checked(source, |text: String| text.parse())
}

pub fn chance<'de, D: Deserializer<'de>>(source: D) -> Result<f64, D::Error> {
    checked(source, |chance: f64| match chance {
        0.0..=1.0 => Ok(chance),
        _ => Err(StateError::impossible(format!("a chance is from 0 to 1, not {chance}"))),
    })
}
