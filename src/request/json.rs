//! Writes JSON for serde, on one line.

use std::fmt::{self, Debug, Display, Error, Write};

use serde::ser::{self, Impossible, Serialize, Serializer};

/// The value as JSON. A number has the shortest digits that read back the same. It is `null` if the
/// value has bytes or an enum with data under a tag, as no reply does.
pub fn json(value: &impl Serialize) -> String {
    let mut writer = Writer { text: String::with_capacity(512), is_first: true };
    value.serialize(&mut writer).map_or("null".into(), |()| writer.text)
}

struct Writer {
    text: String,
    /// Whether the list or object that is open has no item yet.
    is_first: bool,
}

/// What is written to it becomes the inside of a string.
impl Write for Writer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|character| match character {
            '"' | '\\' => write!(self.text, "\\{character}"),
            _ if character.is_control() => write!(self.text, "\\u{:04x}", u32::from(character)),
            _ => self.text.write_char(character),
        })
    }
}

impl Writer {
    fn plain(&mut self, value: impl Debug) -> fmt::Result {
        write!(self.text, "{value:?}")
    }

    fn bracket(&mut self, bracket: char) -> Result<&mut Self, Error> {
        self.is_first = matches!(bracket, '[' | '{');
        self.text.write_char(bracket).map(|()| self)
    }

    fn item(&mut self, item: &(impl Serialize + ?Sized)) -> fmt::Result {
        self.text += if std::mem::take(&mut self.is_first) { "" } else { ", " };
        item.serialize(self)
    }

    fn value(&mut self, value: &(impl Serialize + ?Sized)) -> fmt::Result {
        self.text += ": ";
        value.serialize(self)
    }
}

/// Serde asks for some forty methods, and each here is one expression.
macro_rules! methods {
    ($self:ident -> $result:ty: $($name:ident$(<$T:ident>)?($($arg:tt: $type:ty),*) = $body:expr;)*) => {
        $(fn $name$(<$T: Serialize + ?Sized>)?($self, $($arg: $type),*) -> $result { $body })*
    };
}

type Name = &'static str;
type Never = Impossible<(), Error>;

impl Serializer for &mut Writer {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeTupleStruct = Never;
    type SerializeTupleVariant = Never;
    type SerializeStructVariant = Never;

    methods! { self -> fmt::Result:
        serialize_bool(truth: bool) = self.plain(truth);
        serialize_i8(number: i8) = self.plain(number);
        serialize_i16(number: i16) = self.plain(number);
        serialize_i32(number: i32) = self.plain(number);
        serialize_i64(number: i64) = self.plain(number);
        serialize_u8(number: u8) = self.plain(number);
        serialize_u16(number: u16) = self.plain(number);
        serialize_u32(number: u32) = self.plain(number);
        serialize_u64(number: u64) = self.plain(number);
        serialize_f32(number: f32) = self.serialize_f64(number.into());
        serialize_f64(number: f64) = if number.is_finite() { self.plain(number) } else { self.serialize_none() };
        serialize_char(letter: char) = self.collect_str(&letter);
        serialize_str(text: &str) = self.collect_str(text);
        serialize_bytes(_: &[u8]) = Err(Error);
        serialize_none() = self.text.write_str("null");
        serialize_unit() = self.serialize_none();
        serialize_unit_struct(_: Name) = self.serialize_none();
        serialize_unit_variant(_: Name, _: u32, variant: Name) = self.collect_str(variant);
        serialize_some<T>(value: &T) = value.serialize(self);
        serialize_newtype_struct<T>(_: Name, value: &T) = value.serialize(self);
        serialize_newtype_variant<T>(_: Name, _: u32, _: Name, _: &T) = Err(Error);
    }
    methods! { self -> Result<Self, Error>:
        serialize_seq(_: Option<usize>) = self.bracket('[');
        serialize_tuple(_: usize) = self.bracket('[');
        serialize_map(_: Option<usize>) = self.bracket('{');
        serialize_struct(_: Name, _: usize) = self.bracket('{');
    }
    methods! { self -> Result<Never, Error>:
        serialize_tuple_struct(_: Name, _: usize) = Err(Error);
        serialize_tuple_variant(_: Name, _: u32, _: Name, _: usize) = Err(Error);
        serialize_struct_variant(_: Name, _: u32, _: Name, _: usize) = Err(Error);
    }

    fn collect_str<T: Display + ?Sized>(self, text: &T) -> fmt::Result {
        self.text.push('"');
        write!(self, "{text}").and_then(|()| self.text.write_char('"'))
    }
}

/// The same for the four traits of lists and objects.
macro_rules! container {
    ($self:ident, $trait:ident, $end:literal: $($name:ident($($arg:ident: $type:ty),*) = $body:expr;)*) => {
        impl ser::$trait for &mut Writer {
            type Ok = ();
            type Error = Error;
            $(fn $name<T: Serialize + ?Sized>(&mut $self, $($arg: $type),*) -> fmt::Result { $body })*
            methods! { $self -> fmt::Result: end() = $self.bracket($end).map(drop); }
        }
    };
}

container! { self, SerializeSeq, ']': serialize_element(item: &T) = self.item(item); }
container! { self, SerializeTuple, ']': serialize_element(item: &T) = self.item(item); }
container! { self, SerializeStruct, '}':
    serialize_field(name: Name, value: &T) = self.item(name).and_then(|()| self.value(value));
}
container! { self, SerializeMap, '}':
    serialize_key(name: &T) = self.item(name);
    serialize_value(value: &T) = self.value(value);
}
