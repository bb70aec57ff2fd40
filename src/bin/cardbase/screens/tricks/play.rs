//! What a person is told in a trick game against the program.

use cardbase::request::reply::TrickView;
use cardbase::text::counted;
use cardbase::tricks::{Card, Hand, Side};

use super::cards::{painted, side_by_side, trumps};
use super::labels::Labels;
use crate::screens::text::paragraph;

/// The aim, the rules and how to type a card, with one of the game's own as the example.
pub fn rules<G: Labels>(table: &TrickView<G>) -> String {
    let (title, suit) = (G::TITLE, G::SUIT_WORD);
    let aim = match (&table.record, table.counting) {
        (None, _) => format!("{title}. Take as many tricks as you can. Both hands are open."),
        (_, 13) => "German whist. Only the last 13 tricks count, and seven of them win.".into(),
        _ => "German whist. All 26 tricks count, and 14 of them win.".into(),
    };
    let trumps = table.trump.map_or("", |_| " A trump beats any other suit.");
    let stock = table.record.as_ref().map_or("", |_| {
        " In the first 13 tricks the winner also gets the face-up card of the stock, and the loser the \
         next card, face down."
    });
    let rules = paragraph(&format!(
        "In a trick, one player leads a card. The other must follow with a card of that {suit}, or may \
         play any card if there is none. The higher card of the {suit} led takes the trick, and whoever \
         takes it leads next.{trumps}{stock}"
    ));
    let example = table.hand.first().map(|card| format!(", such as {card}")).unwrap_or_default();
    let marks = "Brackets mark the cards that you may play, and seen lists those that have gone.";
    format!("{aim}\n{rules}\n\nType a card{example}. {}\n{marks}", G::LEGEND)
}

/// The score, the stock and the hands.
pub fn view<G: Labels>(table: &TrickView<G>, legal: &[String]) -> String {
    let legal = legal.iter().flat_map(|card| card.parse()).collect();
    let (number, [yours, theirs], is_german) =
        (table.tricks.len() + 1, table.taken, table.record.is_some());
    let all = table.length;
    let mut lines = vec![match table.stock > 0 && table.counting < all {
        true => format!("Trick {number} of {all}. Only the last 13 count."),
        false => {
            format!("Trick {number} of {all}. You have taken {yours}, and the opponent {theirs}.")
        }
    }];
    let stock = match table.up {
        Some(up) => format!("   Face up: {}   Stock: {} cards", painted(up, 0), table.stock),
        None => if is_german { "   The stock is gone" } else { "" }.into(),
    };
    lines.extend(G::HAS_TRUMPS.then(|| trumps::<G>(table.trump) + &stock));
    let against = (
        if is_german { "" } else { "Opponent" },
        table.against.iter().flatten().copied().collect(),
    );
    lines.extend(side_by_side([("You", table.hand.iter().copied().collect()), against], legal));
    lines.join("\n")
}

pub fn question<G: Labels>(table: &TrickView<G>) -> String {
    let reply = |led| format!("Which card do you play to the opponent's {}?", G::card_label(led));
    table.led.map_or("Which card do you lead?".into(), reply)
}

pub fn seen<G: Labels>(table: &TrickView<G>) -> String {
    let gone = table.tricks.iter().flat_map(|it| [it.trick.lead, it.trick.reply]).chain(table.led);
    let known: Hand<G> = table.against.iter().flatten().copied().collect();
    let mut lines =
        side_by_side([("Gone", gone.collect()), ("The opponent holds", known)], Hand::default());
    let unseen = table.against.len() - known.len();
    lines.extend((unseen > 0).then(|| format!("He also holds {unseen} that you have not seen.")));
    lines.join("\n")
}

/// A report of each card that has been played.
pub fn story<G: Labels>(table: &TrickView<G>) -> Vec<String> {
    let who = |side| if side == Side::Hand { "You" } else { "The opponent" };
    let led = |side, card: Card<G>| {
        format!(
            "{}{} led {}.",
            if side == Side::Hand { "" } else { "\n" },
            who(side),
            painted(card, 0)
        )
    };
    let mut lines = Vec::new();
    for played in &table.tricks {
        let trick = played.trick;
        let how = if trick.is_ruffed(table.trump) { " with a trump" } else { "" };
        let draws = match [played.up, played.drew].map(|card| card.map(|it| painted(it, 0))) {
            [Some(up), Some(drew)] => format!("\nThe opponent gets {up}, and you draw {drew}."),
            [Some(up), None] => format!("\nYou get {up}, and the opponent draws a card."),
            _ => String::new(),
        };
        let (player, reply, winner) =
            (who(trick.leader.other()), painted(trick.reply, 0), who(trick.winner));
        lines.push(led(trick.leader, trick.lead));
        lines.push(format!("{player} played {reply}. {winner} took the trick{how}.{draws}"));
    }
    lines.extend(table.led.map(|card| led(table.leader, card)));
    lines
}

/// Of a game that is over.
pub fn result([yours, theirs]: [u8; 2]) -> String {
    let verdict = ["The opponent wins, by", "The game is drawn, at", "You win, by"];
    let (most, least) = (counted(yours.max(theirs).into(), "trick"), yours.min(theirs));
    format!("{} {most} to {least}.", verdict[(yours.cmp(&theirs) as i8 + 1) as usize])
}
