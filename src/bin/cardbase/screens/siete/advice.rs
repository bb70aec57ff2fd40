//! What to do in one position, and what a hand's choices cost.

use cardbase::request::reply::{SieteAdvice, SietePlay, SieteReview};
use cardbase::siete::{Belief, Choice, Rules};
use cardbase::text::choices;

use super::{bets, heading, verb};
use crate::screens::paint::{Ink, paint};
use crate::screens::text::{paragraph, sentence};

/// A move with a smaller share would be played no times in 100.
const LEAST_SHARE: f64 = 0.005;

pub fn text(reply @ SieteAdvice { position, advice, .. }: &SieteAdvice, rules: Rules) -> String {
    let who = if position.is_banks_turn() { "the bank" } else { "the player" };
    let (heading, verdict) = (heading(rules), verdict(reply, rules));
    format!("{heading}\n\nYou are {who}, with a total of {}.\n{verdict}", advice.total)
}

/// What to play and how often, what that gains, and what each other move would.
pub fn verdict(SieteAdvice { position, advice, .. }: &SieteAdvice, rules: Rules) -> String {
    let (mut played, others): (Vec<&Choice>, Vec<_>) =
        advice.moves.iter().partition(|choice| choice.share >= LEAST_SHARE);
    played.sort_by(|a, b| b.share.total_cmp(&a.share));
    let amount = |choice: &Choice, decimals| bets(rules, choice.gain, decimals);
    let is_close = |it: &&Choice| played.iter().any(|best| amount(best, 2) == amount(it, 2));
    let decimals = 2 + usize::from(others.iter().any(is_close));
    let outcome = |choice: &Choice| {
        format!("{} {}", if choice.gain < 0.0 { "lose" } else { "win" }, amount(choice, decimals))
    };
    let way = ["You", "Either way you", "With each you"][played.len().clamp(1, 3) - 1];
    let first = played.first().map(|choice| outcome(choice)).unwrap_or_default();
    let words = paragraph(&format!("{}. {way} {first} on average.", sentence(&mix(&played))));
    let others =
        others.iter().map(|it| format!("\nIf you {}, you {}.", verb(it.play), outcome(it)));
    let hidden = position.hides_a_card().then(|| format!("\n{}", hidden(&advice.hidden)));
    paint(Ink::Bold, words) + &String::from_iter(others.chain(hidden))
}

/// What the bank takes the hidden card to be, from the likeliest.
fn hidden(all: &[Belief]) -> String {
    let mut likely = Vec::from_iter(all.iter().filter(|it| it.chance >= LEAST_SHARE));
    likely.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    let cards = likely.iter().map(|it| format!("{} ({:.0}%)", it.card, 100.0 * it.chance));
    paragraph(&format!("If he plays well, his hidden card is {}.", choices(&Vec::from_iter(cards))))
}

/// `stand 6 times in 10, and otherwise hit`.
fn mix(played: &[&Choice]) -> String {
    let Some((last, others @ [_, ..])) = played.split_last() else {
        return played.iter().map(|choice| verb(choice.play)).collect();
    };
    let whole = if last.share < 0.1 { 100.0 } else { 10.0 };
    let often = |it: &&Choice| match (it.share * whole).round() {
        1.0 => format!("{} once in {whole}, ", verb(it.play)),
        times => format!("{} {times} times in {whole}, ", verb(it.play)),
    };
    format!("{}and otherwise {}", String::from_iter(others.iter().map(often)), verb(last.play))
}

pub fn review(review: &SieteReview) -> String {
    let line = |&SietePlay { total, chose, best, lost, .. }: &SietePlay| {
        format!(
            "With {total}, to {} cost {lost:.3} bets on average. Better: {}",
            verb(chose),
            verb(best)
        )
    };
    Vec::from_iter(review.plays.iter().filter(|play| play.lost > 0.0).map(line)).join("\n")
}
