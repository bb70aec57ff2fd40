//! Prints advice for Orko.

use cardbase::games::Orko;
use cardbase::orko::{Advice, Card, Colour, Hand, Position, Side, Trick};

use super::paint::{Ink, paint};
use crate::json::Json;
use crate::options::{self, Solvers};
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::progress::Progress;

/// Cards on a line, so that it fits 80 columns.
const CARDS_PER_LINE: usize = 13;

pub fn advice(args: &Args) -> Result<String, Failure> {
    let position = position(args)?;
    let solvers = Solvers::open(args)?;
    let progress = Progress::new("solving".into());
    let advice = solvers
        .get::<Orko>()?
        .advise_with_progress(&position, &|fraction| progress.show_fraction(fraction));
    Ok(if args.has("--json") {
        json(&position, &advice).to_string()
    } else {
        text(&position, &advice)
    })
}

fn position(args: &Args) -> Result<Position, Failure> {
    let ranks = options::ranks(args)?;
    let cards = args
        .text("--hand")
        .ok_or_else(|| Failure::Usage("advise orko needs --hand CARDS".into()))?;
    let hand = ranks.read_hand(&cards)?;
    let led = args.text("--led").map(|card| ranks.read_card(&card)).transpose()?;
    Ok(match args.text("--against") {
        Some(cards) => Position::new(hand, ranks.read_hand(&cards)?, led)?,
        None => Position::deal(ranks, hand, led)?,
    })
}

pub fn text(position: &Position, advice: &Advice) -> String {
    let mut lines = hands(position);
    lines.push(String::new());
    if let Some(led) = position.led() {
        lines.push(format!("The opponent has led {}.", painted(led, 0)));
    }
    let left = advice.line.len();
    let tricks = if left == 1 { "trick" } else { "tricks" };
    lines.push(format!("You take {} of {left} {tricks}.", paint(Ink::Bold, advice.tricks)));
    if left > 0 {
        lines.extend([String::new(), "Tricks  If you play".into()]);
        lines.extend(moves(advice));
        lines.extend([String::new(), "Trick  Leader    Lead  Reply  Winner    Your tricks".into()]);
        lines.extend(best_line(&advice.line));
    }
    lines.join("\n")
}

/// A row for each colour, with the hands side by side.
fn hands(position: &Position) -> Vec<String> {
    let values = |hand: Hand, colour| {
        let values: Vec<_> =
            hand.of_colour(colour).cards().map(|card| card.value().to_string()).collect();
        if values.is_empty() { "-".into() } else { values.join(" ") }
    };
    let mine = Colour::ALL.map(|colour| values(position.hand(), colour));
    let width = mine.iter().map(String::len).fold("You".len(), usize::max);
    let rows = Colour::ALL.into_iter().zip(mine).map(|(colour, mine)| {
        paint(
            ink(colour),
            format!("{colour}  {mine:width$}   {}", values(position.against(), colour)),
        )
    });
    [format!("   {:width$}   Opponent", "You")].into_iter().chain(rows).collect()
}

/// The legal cards, grouped by their tricks, best first.
fn moves(advice: &Advice) -> Vec<String> {
    let mut moves = advice.moves.clone();
    moves.sort_by_key(|option| std::cmp::Reverse(option.tricks));
    let rows =
        moves.chunk_by(|a, b| a.tricks == b.tricks).flat_map(|equal| equal.chunks(CARDS_PER_LINE));
    rows.map(|row| {
        let cards: Vec<_> = row.iter().map(|option| painted(option.card, 0)).collect();
        format!("{:6}  {}", row[0].tricks, cards.join(" "))
    })
    .collect()
}

fn best_line(line: &[Trick]) -> impl Iterator<Item = String> {
    let name = |side| if side == Side::Hand { "you" } else { "opponent" };
    let mut taken = 0;
    (1..).zip(line).map(move |(number, trick)| {
        taken += u8::from(trick.winner == Side::Hand);
        let (lead, reply) = (painted(trick.lead, 4), painted(trick.reply, 5));
        format!(
            "{number:5}  {:8}  {lead}  {reply}  {:8}  {taken}",
            name(trick.leader),
            name(trick.winner)
        )
    })
}

fn painted(card: Card, width: usize) -> String {
    paint(ink(card.colour()), format!("{card:width$}"))
}

fn ink(colour: Colour) -> Ink {
    match colour {
        Colour::Red => Ink::Red,
        Colour::Yellow => Ink::Yellow,
        Colour::Green => Ink::Green,
        Colour::Blue => Ink::Blue,
    }
}

fn json(position: &Position, advice: &Advice) -> Json {
    let moves = advice.moves.iter().map(|option| {
        Json::object([("card", Json::text(option.card)), ("tricks", Json::number(option.tricks))])
    });
    let cards = advice.line.iter().flat_map(|trick| [trick.lead, trick.reply]);
    let to_be_played = cards.filter(|&card| Some(card) != position.led());
    Json::object([
        ("tricks", Json::number(advice.tricks)),
        ("moves", Json::list(moves)),
        ("line", Json::list(to_be_played.map(Json::text))),
    ])
}
