//! What to do in one position, and what a hand's choices cost.

use cardbase::request::reply::{SietePlay, SieteReview};
use cardbase::siete::{Belief, Choice, Opponent, SeatAdvice, Sure};
use cardbase::text::{WIDTH, choices, joined, wrapped};

use super::{bets, heading, verb};
use crate::screens::paint::{Ink, paint};
use crate::screens::text::{paragraph, sentence};

/// A move with a smaller share would be played no times in 100.
const LEAST_SHARE: f64 = 0.005;

pub fn text(reply: &SeatAdvice) -> String {
    let who = if reply.players.is_empty() { "the player" } else { "the bank" };
    let (heading, verdict) = (heading(reply.rules), verdict(reply));
    format!("{heading}\n\nYou are {who}, with a total of {}.\n{verdict}", reply.advice.total)
}

/// What to play and how often, what that gains, and what each other move would.
pub fn verdict(SeatAdvice { advice, sure, players, rules, .. }: &SeatAdvice) -> String {
    let (mut played, others): (Vec<&Choice>, Vec<_>) =
        advice.moves.iter().partition(|choice| choice.share >= LEAST_SHARE);
    played.sort_by(|a, b| b.share.total_cmp(&a.share));
    let amount = |choice: &Choice, decimals| bets(*rules, choice.gain, decimals);
    let is_close = |it: &&Choice| played.iter().any(|best| amount(best, 2) == amount(it, 2));
    let decimals = 2 + usize::from(others.iter().any(is_close));
    let outcome = |choice: &Choice| {
        format!("{} {}", if choice.gain < 0.0 { "lose" } else { "win" }, amount(choice, decimals))
    };
    let way = ["You", "Either way you", "With each you"][played.len().clamp(1, 3) - 1];
    let first = played.first().map(|it| format!(" {way} {} on average.", outcome(it)));
    let words = paragraph(&format!("{}.{}", sentence(&mix(&played)), first.unwrap_or_default()));
    // The advice is within 0.01 bets of the best move, which rounding may show as the better one.
    let others = others.iter().map(|it| {
        match played.first().is_some_and(|best| it.gain > best.gain - 0.0005) {
            true => format!("\nTo {} is about as good.", verb(it.play)),
            false => format!("\nIf you {}, you {}.", verb(it.play), outcome(it)),
        }
    });
    let rest = match (sure, &advice.hidden[..]) {
        (Sure::Equilibrium, [] | [_]) => String::new(),
        (Sure::Equilibrium, all) => format!(
            "\n{}",
            paragraph(&format!("If he plays well, his hidden card is {}.", likely(all)))
        ),
        _ => opponents(players),
    };
    paint(Ink::Bold, words) + &String::from_iter(others) + &rest
}

fn opponents(players: &[Opponent]) -> String {
    let row = |(number, Opponent { bet, over, hidden, beats, .. }): (usize, &Opponent)| match over {
        true => format!("\n{number:6}  went over"),
        false => {
            let cards = wrapped(&likely(hidden), WIDTH - 23).join(&format!("\n{:23}", ""));
            format!("\n{number:6}  {bet:3}  {:7.0}%  {cards}", 100.0 * beats)
        }
    };
    format!(
        "\n\nPlayer  Bet  You beat  His hidden card{}\n\n{}",
        String::from_iter((1..).zip(players).map(row)),
        paragraph(
            "This is the best reply, and its figures are exact, if the players play as --stands-on says, or without it as our advice does."
        )
    )
}

/// What the bank takes a hidden card to be, from the likeliest.
fn likely(all: &[Belief]) -> String {
    let mut likely = Vec::from_iter(all.iter().filter(|it| it.chance >= LEAST_SHARE));
    likely.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    choices(&Vec::from_iter(
        likely.iter().map(|it| format!("{} ({:.0}%)", it.card, 100.0 * it.chance)),
    ))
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
    joined(review.plays.iter().filter(|play| play.lost > 0.0).map(line), "\n")
}
