//! The screens of Orko and whist, and the table that German whist shares with them.

pub mod advice;
pub mod cards;
pub mod labels;
pub mod review;
pub mod stats;
pub mod table;

use cardbase::request::Failure;
use cardbase::request::grammar::Args;
use cardbase::request::reply::Tricks;

pub fn text<G: labels::Labels>(reply: &Tricks<G>, args: &Args) -> Result<String, Failure> {
    Ok(match reply {
        Tricks::Advice(advice) => advice::text(advice, &G::position(args)?),
        Tricks::Review(review) => review::text(review),
    })
}
