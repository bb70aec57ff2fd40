//! Seven and a half's side of the command line.

mod flags;
mod session;

use std::io::Write;

use cardbase::games::{
    CaseFilter, Problem, Seven, SevenFilter, SevenProblem, dealer_endings, words,
};
use cardbase::seven::{self, Card, Round, Solver};

use self::flags::{deck, hand_and_deck, whole_deck};
use super::interface::{ContestCli, GameCli, Judge};
use crate::dialogue::batch::{Adviser, Refusal};
use crate::dialogue::session::{Deal, Session};
use crate::json::Json;
use crate::options;
use crate::screens::seven::{advice, dealer, review, strategy};
use crate::screens::{Reader, padded_percent, screen};
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::output::tell;
use crate::shell::syntax::{Operands, Syntax};

/// Chances are given unrounded, so they come from no table.
fn note_unused_tables(args: &Args) {
    if args.has("--tables") {
        tell("these chances do not depend on --tables; --deck chooses the deck");
    }
}

impl GameCli for Seven {
    const ANSWER: Syntax = Syntax {
        help: "\
Answers Seven and a half: the chance of winning by drawing, and by standing.

Usage: cardbase seven [FILE] [OPTIONS]

With no FILE, or -, it reads standard input: the number of cases (optional),
then for each a first card (F or 1 to 7) and the counts of F and 1 to 7 left.

  --threads N   Share many cases among N threads (default: all cores)
  --live        Use no table
  --stats       Say on standard error how many cases the table answered
  --tables DIR  Use the tables in DIR

Example:
  echo \"7 12 4 4 4 4 4 4 3\" | cardbase seven",
        operands: Operands::One,
    };
    const USUAL_CASES: u64 = SevenProblem::MOST_CASES as u64;

    fn judge(_: &Args, solver: &Solver) -> Result<(impl Judge, bool), Failure> {
        Ok((|input, output: &mut dyn Write| solver.judge(input, output), false))
    }

    fn filter(args: &Args) -> Result<impl CaseFilter<Self>, Failure> {
        Ok(SevenFilter { deck: deck(args)?, for_judge: args.has("--judge") })
    }

    fn command_for(case: &str) -> String {
        format!("echo \"{case}\" | cardbase seven")
    }

    fn advice(args: &Args, _: &Solver) -> Result<String, Failure> {
        args.forbid(&["--threads"], "seven")?;
        note_unused_tables(args);
        let reader = Reader::of_output();
        if args.has("--chart") {
            args.forbid(&["--hand"], "--chart")?;
            let deck = whole_deck(args)?;
            let all = seven::strategy(&deck)?;
            return Ok(screen(
                args,
                || strategy::chart_json(&all),
                || strategy::chart_text(&deck, &all, reader),
            ));
        }
        let Some((hand, deck)) = hand_and_deck(args)? else {
            let deck = whole_deck(args)?;
            let chart = seven::chart(&deck)?;
            let text = || advice::first_cards_text(&deck, &chart, reader);
            return Ok(screen(args, || advice::first_cards_json(&chart), text));
        };
        let advice = seven::advise(&hand, &deck);
        // Scripts read these digits from a pipe.
        let figure = if reader == Reader::Person {
            padded_percent
        } else {
            |chance: f64| chance.to_string()
        };
        Ok(screen(
            args,
            || advice::json(&hand, &advice),
            || advice::text(&hand, &deck, &advice, figure, reader),
        ))
    }

    fn batch(args: &Args, _: &Solver) -> Result<impl Adviser, Failure> {
        note_unused_tables(args);
        Ok(Batch)
    }

    fn session(args: &Args, _: &Solver, deal: Deal) -> Result<impl Session, Failure> {
        if deal.is_first {
            note_unused_tables(args);
        }
        session::SevenSession::new(args, deal.seed)
    }

    fn review(args: &Args, _: &Solver) -> Result<String, Failure> {
        note_unused_tables(args);
        let cards = Card::read_all(&options::required(args, "--played")?)?;
        let round = Round::replay(whole_deck(args)?, cards)
            .map_err(|error| Failure::Fault(format!("impossible game: {error}")))?;
        let review = seven::review(&round);
        Ok(screen(
            args,
            || review::json(&review),
            || review::text(&round, &review, Reader::of_output()),
        ))
    }

    fn stats(args: &Args, _: &Solver) -> Result<String, Failure> {
        note_unused_tables(args);
        let deck = whole_deck(args)?;
        let all = seven::strategy(&deck)?;
        Ok(screen(
            args,
            || strategy::stats_json(&all),
            || strategy::stats_text(&deck, &all, Reader::of_output()),
        ))
    }
}

impl ContestCli for Seven {
    type Problem = SevenProblem;

    fn problem(args: &Args) -> Result<SevenProblem, Failure> {
        deck(args).map(SevenProblem)
    }

    fn explain(solver: &Solver, case: &seven::Case, got: &str) -> String {
        let (hand, stand) = (case.first.into(), solver.answer(case).stand.to_string());
        match got.split_whitespace().nth(1) {
            // Drawing ends in standing, so a wrong chance of standing is the first thing to mend.
            Some(printed) if printed != stand => {
                dealer::text(&hand, &case.deck, &dealer_endings(&hand, &case.deck))
            }
            _ => advice::text(
                &hand,
                &case.deck,
                &seven::advise(&hand, &case.deck),
                padded_percent,
                Reader::Program,
            ),
        }
    }
}

struct Batch;

impl Adviser for Batch {
    fn lines_per_job(&self) -> usize {
        32
    }

    /// `sota rey` is a hand, and so is `sota reyy`. `A list of hands` is a title.
    fn may_be_position(&self, line: &str) -> bool {
        let cards = words(line).filter(|word| Card::read_all(word).is_ok());
        let is_english = |word: &str| ["a", "as"].contains(&&*word.to_lowercase());
        2 * cards.clone().count() >= words(line).count() && !cards.clone().all(is_english)
    }

    fn advise(&self, line: &str) -> Result<Json, Refusal> {
        let (hand, deck) = seven::read_position(line).map_err(Refusal::State)?;
        Ok(advice::json(&hand, &seven::advise(&hand, &deck)))
    }
}
