//! The cards and totals that Seven and a half and siete y media share.

pub mod card;
pub mod names;
pub mod values;
