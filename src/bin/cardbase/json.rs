//! Writes JSON.

use std::fmt::{self, Display};

/// A finished JSON value.
pub struct Json(String);

impl Json {
    pub fn null() -> Self {
        Self("null".into())
    }

    /// An integer or a finite float. `Debug` gives the shortest digits that read back the same.
    pub fn number(number: impl fmt::Debug) -> Self {
        Self(format!("{number:?}"))
    }

    pub fn text(text: impl Display) -> Self {
        let escape = |character: char| match character {
            '"' | '\\' => format!("\\{character}"),
            '\n' => "\\n".into(),
            _ if character.is_control() => format!("\\u{:04x}", u32::from(character)),
            _ => character.into(),
        };
        Self(format!("\"{}\"", text.to_string().chars().map(escape).collect::<String>()))
    }

    pub fn list(items: impl IntoIterator<Item = Json>) -> Self {
        Self(format!("[{}]", items.into_iter().map(|item| item.0).collect::<Vec<_>>().join(", ")))
    }

    pub fn object(fields: impl IntoIterator<Item = (&'static str, Json)>) -> Self {
        let fields = fields.into_iter().map(|(name, value)| format!("\"{name}\": {value}"));
        Self(format!("{{{}}}", fields.collect::<Vec<_>>().join(", ")))
    }
}

impl Display for Json {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
