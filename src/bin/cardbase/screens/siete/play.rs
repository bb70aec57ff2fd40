//! What a person is told in a hand of Seven and a half or of siete y media.

use cardbase::request::reply::{Event, PointView};
use cardbase::siete::{Card, Move};
use cardbase::tricks::Side;

use super::heading;
use crate::screens::paint::{Ink, paint};
use crate::screens::seven::{WHOSE_RULES, deck_rows};
use crate::screens::text::sentence;
use cardbase::text::joined;

const SEVEN: &str = "\
Seven and a half. Draw cards for a high total, but over 7.5 you are bust and
lose. A number card counts its number, and a face card, F, one half. When you
stand, the dealer draws until ahead of you. You win if the dealer goes bust.";
const SIETE: &str = "\
A number card counts its number, and a face card, F, one half.
The player's first card is hidden. He may hit, taking cards face up, until he
stands. Then the bank draws until it stands. Over 7.5 loses at once, and
otherwise the higher total wins. A tie goes to the bank.";
const SWAP: &str = "\nTo swap is to show the hidden card, and take the next one face down.";
const WILD: &str = "\nThe wild card, W, counts as whichever card gives the best total.";

pub fn rules(game: &PointView) -> String {
    let Some(rules) = game.rules else {
        return format!(
            "{SEVEN}\n{WHOSE_RULES}\n\nType h (hit) to draw a card, or s (stand) to stop."
        );
    };
    let [swap, wild] =
        [(rules.swap(), SWAP), (rules.wild(), WILD)].map(|(has, text)| if has { text } else { "" });
    let swaps = if rules.swap() && !game.bank { ", w (swap)" } else { "" };
    let who = if game.bank { "bank" } else { "player" };
    let keys = format!("You are the {who}. Type h (hit){swaps} or s (stand).");
    format!("{}\n{SIETE}{swap}{wild}\n\n{keys}\nBrackets mark the hidden card.", heading(rules))
}

fn other(game: &PointView) -> &'static str {
    game.rules.map_or("dealer", |_| if game.bank { "player" } else { "bank" })
}

/// Both hands, with the player's first.
pub fn view(game: &PointView) -> String {
    let row = |who: &str, cards: Vec<Option<Card>>, total: Option<f64>, is_player: bool| {
        let name = |(at, card): (usize, &Option<Card>)| {
            let name = card.map_or("?".into(), |card| card.to_string());
            if is_player && game.down == Some(at) { format!("[{name}]") } else { name }
        };
        let names = joined(cards.iter().enumerate().map(name), " ");
        let total = total.map(|total| format!(", a total of {total}")).unwrap_or_default();
        (!cards.is_empty()).then(|| format!("{who:7}{}{total}", paint(Ink::Bold, names)))
    };
    let yours =
        row("You", game.hand.iter().copied().map(Some).collect(), game.totals[0], !game.bank);
    let theirs = row(&sentence(other(game)), game.against.clone(), game.totals[1], game.bank);
    let rows = if game.bank { [theirs, yours] } else { [yours, theirs] };
    joined(game.deck.iter().map(deck_rows).chain(rows.into_iter().flatten()), "\n")
}

/// A report of each move, as far as the person has seen it.
pub fn story(game: &PointView) -> Vec<String> {
    let report = |&Event { player, play, card, total, .. }: &Event| {
        let who = if player == Side::Hand { "You".into() } else { format!("The {}", other(game)) };
        let card = card.map_or("a card".into(), |card| card.to_string());
        let end = match total {
            Some(total) if total > 7.5 => format!(", for {total}, which is over 7.5"),
            total => total.map(|total| format!(", for a total of {total}")).unwrap_or_default(),
        };
        match play {
            Move::Hit => format!("{who} drew {card}{end}."),
            Move::Swap => format!("{who} showed the hidden card, and took {card} face down{end}."),
            Move::Min => format!("{who} bet 1."),
            Move::Max => format!("{who} bet {}.", game.rules.map_or(1, |rules| rules.max_bet())),
            _ => format!("{who} stood."),
        }
    };
    game.events.iter().map(report).collect()
}

/// Of a hand that is over.
pub fn result(game: &PointView, result: i32) -> String {
    match (game.rules, result) {
        (Some(_), ..0) => format!("{}\nYou lose {}.", view(game), -result),
        (Some(_), _) => format!("{}\nYou win {result}.", view(game)),
        (None, 0) => "The dealer wins.".into(),
        _ if game.totals[1].is_some_and(|total| total > 7.5) => "You win.".into(),
        _ => "The deck has run out. You win.".into(),
    }
}
