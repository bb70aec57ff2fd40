//! The screens of Orko and whist, and the table that German whist shares with them.

pub mod advice;
pub mod cards;
pub mod labels;
pub mod play;
pub mod review;
pub mod stats;

use cardbase::request::reply::Tricks;

pub fn text<G: labels::Labels>(reply: &Tricks<G>) -> String {
    match reply {
        Tricks::Advice(advice) => advice::text(advice),
        Tricks::Review(review) => review::text(review),
    }
}
