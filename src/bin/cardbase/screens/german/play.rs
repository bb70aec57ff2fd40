//! What a person is told in a game against the program.

use cardbase::games::Whist;
use cardbase::whist::Hand;
use cardbase::whist::german::{Score, View};

use crate::screens::tricks::Labels;
use crate::screens::tricks::cards::{painted, side_by_side};

pub fn rules(score: Score) -> String {
    let aim = match score {
        Score::Last => "Only the 13 tricks after that count, and seven of them win.",
        Score::All => "All 26 tricks count, and 14 of them win.",
    };
    format!(
        "German whist. In a trick, one player leads a card. The other must follow with a
card of that suit, or may play any card if there is none. The higher trump takes
the trick, or else the higher card of the suit led, and its player leads next.
The winner of a trick also takes the face-up card of the stock, and the loser
the next card, face down. After 13 tricks the stock is gone.
{aim}

Type a card, such as AS or 10H. {}
Brackets mark the cards that you may play. Type seen for the cards that have
gone, and those that the opponent is known to hold.",
        Whist::LEGEND
    )
}

/// A line on who got which card of the stock after the last trick, if any did.
pub fn draws(view: &View) -> String {
    let trick = view.tricks().len().saturating_sub(1);
    match [view.up(trick), view.drawn(trick)].map(|card| card.map(|card| painted(card, 0))) {
        [Some(up), Some(drawn)] => format!("\nThe opponent gets {up}, and you draw {drawn}."),
        [Some(up), None] => format!("\nYou get {up}, and the opponent draws a card."),
        _ => String::new(),
    }
}

pub fn seen(view: &View) -> String {
    let columns = [("Gone", view.played().collect()), ("The opponent holds", view.known_against())];
    let unseen = view.hand().len() - usize::from(view.led().is_some()) - view.known_against().len();
    let rest = if unseen > 0 {
        format!("\nHe also holds {unseen} that you have not seen.")
    } else {
        String::new()
    };
    side_by_side(columns, Hand::default()).join("\n") + &rest
}
