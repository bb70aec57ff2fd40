//! Deserialises the states of Seven and a half through their constructors.

use serde::{Deserialize, Deserializer};

use super::answer::Percent;
use super::cards::Hand;
use super::round::Round;
use super::state::Deck;
use crate::base::serial::{checked, parsed};

impl<'de> Deserialize<'de> for Hand {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        parsed(source)
    }
}

impl<'de> Deserialize<'de> for Round {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        parsed(source)
    }
}

impl<'de> Deserialize<'de> for Deck {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        checked(source, Self::new)
    }
}

impl<'de> Deserialize<'de> for Percent {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        checked(source, Self::checked)
    }
}
