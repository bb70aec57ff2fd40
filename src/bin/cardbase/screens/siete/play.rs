//! What a person is told in a hand against the program.

use cardbase::games::{SieteRound, choices};
use cardbase::siete::{Advice, Card, Choice, Move, Rules};

use super::{heading, sentence, verb};
use crate::screens::paint::{Ink, paint};
use crate::shell::quote::quote;

const RULES: &str = "\
Siete y media. A number card counts its number, and a face card, F, one half.
The player's first card is hidden. He may hit, taking cards face up, until he
stands. Then the bank draws until it stands. Over 7.5 loses at once, and
otherwise the higher total wins. A tie goes to the bank.";
const SWAP: &str = "\nTo swap is to show the hidden card, and take the next one face down.";
const WILD: &str = "\nThe wild card, W, counts as whichever card gives the best total.";
const BEST_TOTAL: f64 = 7.5;

pub fn rules(rules: Rules, is_bank: bool) -> String {
    let [swap, wild] =
        [(rules.swap(), SWAP), (rules.wild(), WILD)].map(|(has, text)| if has { text } else { "" });
    let (who, swaps) = match is_bank {
        true => ("bank", ""),
        false => ("player", if rules.swap() { ", w (swap)" } else { "" }),
    };
    format!(
        "{RULES}{swap}{wild}\n{}\n\nYou are the {who}. Type h (hit){swaps} or s (stand).\nBrackets mark the hidden card.",
        heading(rules)
    )
}

/// Both hands. Unless it `shows_hidden` card, only a bust or a 7½ gives that away.
pub fn cards(round: &SieteRound, is_bank: bool, shows_hidden: bool) -> String {
    let ((cards, hidden), [player, bank]) = (round.players_cards(), round.totals());
    let mut names = Vec::from_iter(cards.iter().map(Card::to_string));
    let is_seen = shows_hidden || player >= BEST_TOTAL;
    names[hidden] = format!("[{}]", if is_seen { &names[hidden] } else { "?" });
    let [first, second] = if is_bank { ["Player", "You"] } else { ["You", "Bank"] };
    let total = if is_seen { format!(", a total of {player}") } else { String::new() };
    let mut text = format!("{first:7}{}{total}", paint(Ink::Bold, names.join(" ")));
    if let cards @ [_, ..] = round.banks_cards() {
        let names = Vec::from_iter(cards.iter().map(Card::to_string)).join(" ");
        text += &format!("\n{second:7}{}, a total of {bank}", paint(Ink::Bold, names));
    }
    text
}

pub fn question(rules: Rules, advice: &Advice) -> String {
    match advice.best {
        Move::Min | Move::Max => format!("Do you bet 1 (min) or {} (max)?", rules.max_bet()),
        _ => sentence(&choices(&moves(advice))) + "?",
    }
}

fn moves(advice: &Advice) -> Vec<Move> {
    advice.moves.iter().map(|choice| choice.play).collect()
}

/// The move that has been typed, or else what to reply.
pub fn meant(rules: Rules, advice: &Advice, typed: &str) -> Result<Choice, String> {
    let bets = [(1, Move::Min), (rules.max_bet(), Move::Max)];
    let bet = bets.into_iter().find(|&(stake, _)| typed.parse() == Ok(stake));
    let play = typed.parse().ok().or(bet.map(|bet| bet.1));
    let choice = advice.moves.iter().find(|choice| Some(choice.play) == play).copied();
    choice.ok_or_else(|| {
        format!("{} is no move here. Type {}.", quote(typed), choices(&moves(advice)))
    })
}

/// Tells of a move that has been made, as far as the person may know.
pub fn report(
    rules: Rules,
    round: &SieteRound,
    by_bank: bool,
    play: Move,
    is_bank: bool,
) -> String {
    let name = |bank: bool| match bank {
        _ if bank == is_bank => "You",
        true => "The bank",
        false => "The player",
    };
    let ((players, _), banks) = (round.players_cards(), round.banks_cards());
    let (own, total) =
        (if by_bank { banks } else { &players }, round.totals()[usize::from(by_bank)]);
    let card =
        |from_end: usize| own.iter().rev().nth(from_end).map(Card::to_string).unwrap_or_default();
    let is_seen = by_bank || !is_bank || total >= BEST_TOTAL;
    let deed = match play {
        Move::Hit => format!("drew {}", card(0)),
        Move::Swap => {
            let shown = Vec::from_iter((1..own.len()).rev().map(card)).join(" ");
            format!(
                "showed {shown}, and took {} face down",
                if is_seen { card(0) } else { "a card".into() }
            )
        }
        Move::Min => "bet 1".into(),
        Move::Max => format!("bet {}", rules.max_bet()),
        _ => "stood".into(),
    };
    let end = match play {
        Move::Hit | Move::Swap if total > BEST_TOTAL => format!(", for {total}, which is over 7.5"),
        Move::Hit | Move::Swap if is_seen => format!(", for a total of {total}"),
        _ => String::new(),
    };
    let first =
        banks.first().filter(|_| !by_bank).map(|card| format!("\n{} drew {card}.", name(true)));
    format!("{} {deed}{end}.{}", name(by_bank), first.unwrap_or_default())
}

pub fn mistake(advice: &Advice, play: Move, loss: f64) -> String {
    let (total, play, better) = (advice.total, verb(play), verb(advice.best));
    format!("With {total}, to {play} cost {loss:.3} on average. Better: {better}")
}

/// Of a hand in which the person has gained so much.
pub fn result(gain: f64) -> String {
    match gain > 0.0 {
        true => paint(Ink::Green, format!("You win {gain}.")),
        false => paint(Ink::Red, format!("You lose {}.", -gain)),
    }
}
