//! Seven and a half's side of the study commands.

mod sitting;

use cardbase::games::Seven;
use cardbase::seven::{self, Card, Deck, Hand, Round, Solver};

use super::Study;
use super::batch::{Adviser, Refusal};
use super::play::Sitting;
use crate::json::Json;
use crate::options;
use crate::screens::screen;
use crate::screens::seven::{advice, review, strategy};
use crate::shell::args::Args;
use crate::shell::failure::Failure;

/// No search of this game is long enough to need them.
const SEARCH_FLAGS: &[&str] = &["--time-limit", "--threads"];

impl Study for Seven {
    fn advice(args: &Args, _: &Solver) -> Result<String, Failure> {
        args.forbid(SEARCH_FLAGS, "seven")?;
        if args.has("--chart") {
            args.forbid(&["--hand"], "--chart")?;
            let deck = whole_deck(args)?;
            let all = seven::strategy(&deck)?;
            return Ok(screen(
                args,
                || strategy::chart_json(&all),
                || strategy::chart_text(&deck, &all),
            ));
        }
        let Some((hand, deck)) = hand_and_deck(args)? else {
            let deck = whole_deck(args)?;
            let chart = seven::chart(&deck)?;
            let text = || advice::first_cards_text(&deck, &chart);
            return Ok(screen(args, || advice::first_cards_json(&chart), text));
        };
        let advice = seven::advise(&hand, &deck);
        Ok(screen(args, || advice::json(&hand, &advice), || advice::text(&hand, &deck, &advice)))
    }

    fn batch(args: &Args, _: &Solver) -> Result<impl Adviser, Failure> {
        args.forbid(&["--time-limit"], "seven").map(|()| Batch)
    }

    fn sit_down(args: &Args, _: &Solver) -> Result<impl Sitting, Failure> {
        args.forbid(SEARCH_FLAGS, "seven")?;
        sitting::Seat::new(args)
    }

    fn review(args: &Args, _: &Solver) -> Result<String, Failure> {
        args.forbid(&[SEARCH_FLAGS, &["--hand"]].concat(), "seven")?;
        let cards = Card::read_all(&options::required(args, "--played")?)?;
        let round = Round::replay(whole_deck(args)?, cards)
            .map_err(|error| Failure::Fault(format!("impossible game: {error}")))?;
        let review = seven::review(&round);
        Ok(screen(args, || review::json(&review), || review::text(&round, &review)))
    }

    fn stats(args: &Args, _: &Solver) -> Result<String, Failure> {
        args.forbid(&[SEARCH_FLAGS, &["--seed"]].concat(), "seven")?;
        let deck = whole_deck(args)?;
        let all = seven::strategy(&deck)?;
        Ok(screen(args, || strategy::stats_json(&all), || strategy::stats_text(&deck, &all)))
    }
}

/// The deck before the first card.
fn whole_deck(args: &Args) -> Result<Deck, Failure> {
    Ok(options::deck(args)?.unwrap_or(Deck::FULL))
}

/// `--hand`, if it is given, and the deck that is left beside it.
fn hand_and_deck(args: &Args) -> Result<Option<(Hand, Deck)>, Failure> {
    let (deck, Some(cards)) = (options::deck(args)?, args.text("--hand")) else { return Ok(None) };
    let hand = cards.parse()?;
    Ok(Some((hand, deck.map_or_else(|| Deck::FULL.without(&hand), Ok)?)))
}

struct Batch;

impl Adviser for Batch {
    fn lines_per_job(&self) -> usize {
        32
    }

    fn advise(&self, line: &str) -> Result<Json, Refusal> {
        let (hand, deck) = seven::read_position(line).map_err(Refusal::State)?;
        Ok(advice::json(&hand, &seven::advise(&hand, &deck)))
    }
}
