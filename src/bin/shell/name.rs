//! The games as the command line names them. A name need not have a table.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Name {
    Seven,
    Orko,
    Whist,
    Siete,
    German,
}

impl Name {
    pub const ALL: &[Self] = &[Self::Seven, Self::Orko, Self::Whist, Self::Siete, Self::German];
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}
