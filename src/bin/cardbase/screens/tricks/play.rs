//! What a person is told in a game against the program.

use cardbase::games::choices;
use cardbase::tricks::{Card, Hand, Round, Side, Trick};

use super::cards::{hands, is_won_by_trump, painted};
use super::labels::Labels;
use crate::screens::counted;
use crate::screens::paint::{Ink, paint};
use crate::shell::quote::quote;

pub const PUZZLE: &str =
    "\nThis is a puzzle: you can take most of the tricks, but only one lead will do.";

/// The aim, the rules and how to type a card, with one of the game's own as the example.
pub fn rules<G: Labels>(round: &Round<G>, you: Side) -> String {
    let trumps = match round.start().trump() {
        Some(_) => "\nA trump beats any other suit. If you cannot follow, you may play one or not.",
        None => "",
    };
    let cards = Round::new(round.start()).hand(you).listed();
    let example = cards.first().map(|card| format!(", such as {card}")).unwrap_or_default();
    format!(
        "{}. Take as many tricks as you can. Both hands are open.
In a trick, one player leads a card. The other must follow with a card of that
{suit}, or may play any card if there is none. The higher card of the {suit}
led takes the trick, and whoever takes it leads next.{trumps}

Type a card{example}. {}
Brackets mark the cards that you may play.",
        G::TITLE,
        G::LEGEND,
        suit = G::SUIT_WORD,
    )
}

/// The score and the hands, for the player to move.
pub fn view<G: Labels>(round: &Round<G>, you: Side) -> String {
    let (number, all) = (round.tricks().len() + 1, round.start().tricks());
    let [yours, theirs] = [you, you.other()].map(|side| round.taken(side));
    let hands = hands(&round.position(), round.legal_cards()).join("\n");
    format!("Trick {number} of {all}. You have taken {yours}, and the opponent {theirs}.\n{hands}")
}

pub fn question<G: Labels>(led: Option<Card<G>>) -> String {
    match led {
        Some(led) => format!("Which card do you play to the opponent's {}?", G::card_label(led)),
        None => "Which card do you lead?".into(),
    }
}

/// The reason and the move, if there is no choice.
pub fn forced<G: Labels>(legal: Hand<G>) -> Option<(&'static str, String)> {
    (legal.len() == 1).then(|| ("You have only one card to play.", legal.to_string()))
}

/// Tells of a card that has been played, and of the trick that it has completed.
pub fn report<G: Labels>(
    trump: Option<G::Suit>,
    player: Side,
    card: Card<G>,
    trick: Option<Trick<G>>,
    you: Side,
) -> String {
    let who = |side| if side == you { "You" } else { "The opponent" };
    let card = painted(card, 0);
    let Some(trick) = trick else {
        return format!("{} led {card}.", who(player));
    };
    let how = if is_won_by_trump(&trick, trump) { " with a trump" } else { "" };
    format!("{} played {card}. {} took the trick{how}.", who(player), who(trick.winner))
}

/// The card that has been typed, or the only legal one of a bare rank, or else what to reply.
pub fn meant<G: Labels>(legal: Hand<G>, typed: &str) -> Result<Card<G>, String> {
    let of_rank = G::SUITS.into_iter().filter_map(|suit| format!("{typed}{suit}").parse().ok());
    let of_rank: Hand<G> = of_rank.collect();
    let mut fitting = legal.listed();
    fitting.retain(|&card| of_rank.contains(card));
    let example = legal.cards().next().map(|card| card.to_string()).unwrap_or_default();
    typed.parse().or_else(|_| match (&fitting[..], of_rank.cards().next()) {
        ([only], _) => Ok(*only),
        ([_, ..], _) => Err(format!("Which one? Type {}.", choices(&fitting))),
        ([], Some(card)) => Err(format!(
            "You have no {} that you may play. Type a card, such as {example}, or quit.",
            G::rank_label(card)
        )),
        _ => {
            Err(format!("{} is no move. Type one card, such as {example}, or help.", quote(typed)))
        }
    })
}

/// Why the player to move may not play this card.
pub fn refusal<G: Labels>(round: &Round<G>, card: Card<G>) -> String {
    let (position, label) = (round.position(), G::card_label(card));
    let legal = Vec::from_iter(round.legal_cards().listed().into_iter().map(G::card_label));
    match position.led() {
        Some(led) if position.hand().contains(card) => {
            format!("You must follow {}: {}.", G::suit_name(led.suit()), choices(&legal))
        }
        _ if position.against().contains(card) => format!("{label} is the opponent's card."),
        _ if round.played().any(|played| played == card) => {
            format!("{label} has been played already.")
        }
        _ => format!("You do not have {label}."),
    }
}

/// Who has won a game that is over.
pub fn result([yours, theirs]: [u8; 2]) -> String {
    let score = format!("{} to {}", counted(yours.max(theirs).into(), "trick"), yours.min(theirs));
    match yours.cmp(&theirs) {
        std::cmp::Ordering::Greater => paint(Ink::Green, format!("You win, by {score}.")),
        std::cmp::Ordering::Less => paint(Ink::Red, format!("The opponent wins, by {score}.")),
        std::cmp::Ordering::Equal => format!("The game is drawn, at {score}."),
    }
}
