//! Writes JSON.

use std::fmt::{self, Display, Write};

/// A finished JSON value.
pub struct Json(String);

impl Json {
    pub fn null() -> Self {
        Self("null".into())
    }

    /// An integer, a finite float or a truth value. `Debug` gives the shortest digits that read
    /// back the same.
    pub fn number(number: impl fmt::Debug) -> Self {
        Self(format!("{number:?}"))
    }

    pub fn text(text: impl Display) -> Self {
        let mut json = String::from('"');
        for character in text.to_string().chars() {
            match character {
                '"' | '\\' => json.extend(['\\', character]),
                _ if character.is_control() => _ = write!(json, "\\u{:04x}", u32::from(character)),
                _ => json.push(character),
            }
        }
        Self(json + "\"")
    }

    pub fn list(items: impl IntoIterator<Item = Json>) -> Self {
        Self::joined(['[', ']'], items, |json, item| json.push_str(&item.0))
    }

    pub fn object(fields: impl IntoIterator<Item = (&'static str, Json)>) -> Self {
        Self::joined(['{', '}'], fields, |json, (name, value)| {
            json.extend(["\"", name, "\": ", &value.0]);
        })
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    fn joined<T>(
        [open, close]: [char; 2],
        items: impl IntoIterator<Item = T>,
        write: impl Fn(&mut String, T),
    ) -> Self {
        let mut json = String::with_capacity(128);
        json.push(open);
        for item in items {
            json.push_str(if json.len() > 1 { ", " } else { "" });
            write(&mut json, item);
        }
        json.push(close);
        Self(json)
    }
}

impl Display for Json {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
