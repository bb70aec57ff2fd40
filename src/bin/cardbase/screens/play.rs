//! A game in progress, at whichever table it is played.

use cardbase::Game;
use cardbase::request::Reply;
use cardbase::request::reply::{GameState, GameView, TrickAdvice, Tricks};
use cardbase::text::{choices, counted};
use cardbase::tricks::Side;

use super::paint::{Ink, paint};
use super::siete::play as points;
use super::text::sentence;
use super::tricks::advice::{moves, reason};
use super::tricks::play as tricks;
use super::{german, seven, siete};

pub fn rules(game: &GameState) -> String {
    let rules = match &game.table {
        GameView::Points(table) => points::rules(table),
        GameView::Orko(table) => tricks::rules(table),
        GameView::Whist(table) => tricks::rules(table),
    };
    let why = if let GameView::Points(_) = game.table { "" } else { " why and a card," };
    format!("{rules}\nYou can also type hint,{why} undo, help or quit.")
}

pub fn view(game: &GameState) -> String {
    match &game.table {
        GameView::Points(table) => points::view(table),
        GameView::Orko(table) => tricks::view(table, &game.legal),
        GameView::Whist(table) => tricks::view(table, &game.legal),
    }
}

pub fn seen(game: &GameState) -> String {
    match &game.table {
        GameView::Points(table) => points::view(table),
        GameView::Orko(table) => tricks::seen(table),
        GameView::Whist(table) => tricks::seen(table),
    }
}

pub fn question(game: &GameState) -> String {
    match &game.table {
        GameView::Points(table) => match table.rules.filter(|_| game.legal.contains(&"min".into()))
        {
            Some(rules) => format!("Do you bet 1 (min) or {} (max)?", rules.max_bet()),
            None => sentence(&choices(&game.legal)) + "?",
        },
        GameView::Orko(table) => tricks::question(table),
        GameView::Whist(table) => tricks::question(table),
    }
}

/// The reason and the move, if there is nothing to choose.
pub fn forced(game: &GameState) -> Option<(&'static str, String)> {
    match (&game.table, &game.legal[..]) {
        (GameView::Points(table), _) if table.totals[0] == Some(7.5) => {
            Some(("No total is better than 7.5.", "stand".into()))
        }
        (_, [only]) => Some(("You have only one card to play.", only.clone())),
        _ => None,
    }
}

/// All that has happened, with the result once there is one.
pub fn story(game: &GameState) -> Vec<String> {
    let (mut lines, result) = match &game.table {
        GameView::Points(table) => {
            (points::story(table), points::result(table, game.result.unwrap_or(0)))
        }
        GameView::Orko(table) => (tricks::story(table), tricks::result(table.taken)),
        GameView::Whist(table) => (tricks::story(table), tricks::result(table.taken)),
    };
    let ink =
        game.winner.map_or(Ink::Plain, |it| if it == Side::Hand { Ink::Green } else { Ink::Red });
    let (cards, verdict) = result.split_at(result.rfind('\n').map_or(0, |at| at + 1));
    lines.extend(game.over.then(|| format!("{cards}{}", paint(ink, verdict))));
    lines
}

/// What a puzzle says once its lead has been made.
pub fn verdict_on_lead(game: &GameState) -> Option<&'static str> {
    game.solved.filter(|_| game.played.len() == 1).map(|is_right| match is_right {
        true => "That is the right lead. Now take most of the tricks.",
        false => "That lead is wrong: it cannot win. Type undo for another try, or play on.",
    })
}

pub fn hint(game: &GameState) -> String {
    match (&game.hint, &game.table) {
        (Some(Reply::Orko(Tricks::Advice(TrickAdvice { explained: Some(it), .. }))), _) => {
            reason(&it.reason)
        }
        (Some(Reply::Whist(Tricks::Advice(TrickAdvice { explained: Some(it), .. }))), _) => {
            reason(&it.reason)
        }
        (Some(Reply::SevenAdvice(advice)), _) => seven::advice::verdict(&advice.choice),
        (Some(Reply::SieteAdvice(advice)), _) => siete::advice::verdict(advice),
        (Some(Reply::GermanAdvice(advice)), _) => german::advice::hint(advice),
        (Some(Reply::Orko(Tricks::Advice(it))), GameView::Orko(table)) => moves(it, table.taken[0]),
        (Some(Reply::Whist(Tricks::Advice(it))), GameView::Whist(table)) => {
            moves(it, table.taken[0])
        }
        _ => String::new(),
    }
}

/// Of the reviewed games of a run, if there are any.
pub fn score(games: &[GameState]) -> Option<String> {
    let won = games.iter().filter(|game| game.winner == Some(Side::Hand)).count();
    let lost =
        games.iter().flat_map(|game| game.losses.iter().flatten()).fold(0.0, |sum, it| sum + it);
    let gain: i32 = games.iter().flat_map(|game| game.result).sum();
    let loss = match games.first()?.game {
        Game::Seven if lost > 0.0 => format!("chances of {}", seven::review::loss(lost)),
        Game::Seven => "no chances".into(),
        Game::Siete => format!("{lost:.2} bets on average.\nYour winnings are {gain:+}"),
        Game::German => format!("about {lost:.1} tricks"),
        _ => counted(lost as u64, "trick"),
    };
    Some(format!(
        "\nScore: you have won {won} of {}, and given away {loss}.",
        counted(games.len() as u64, "game")
    ))
}
