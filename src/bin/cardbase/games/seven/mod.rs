//! Seven and a half's side of the command line.

mod flags;
mod session;

use cardbase::games::{
    CaseFilter, Problem, Seven, SevenFilter, SevenProblem, dealer_endings, words,
};
use cardbase::seven::{self, Card, Round, Solver};

use self::flags::{deck, hand_and_deck, whole_deck};
use super::interface::{CasesCli, ContestCli, VerifyCli};
use crate::dialogue::batch::{self, Adviser, Refusal};
use crate::flag::{CHART, DECK, HAND, JUDGE, PLAYED, TABLES, THREADS};
use crate::json::Json;
use crate::screens::screen;
use crate::screens::seven::{advice, dealer, review, strategy};
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::output::{say, tell};
use crate::{dialogue, options};

/// Chances are given unrounded, so they come from no table. A bad one is an error all the same.
fn note_unused_tables(args: &Args) -> Result<(), Failure> {
    options::solver::<Seven>(args)?;
    if args.has(TABLES) {
        tell("these chances do not depend on --tables; --deck chooses the deck");
    }
    Ok(())
}

impl CasesCli for Seven {
    const USUAL_CASES: u64 = SevenProblem::MOST_CASES as u64;

    fn filter(args: &Args) -> Result<impl CaseFilter<Self>, Failure> {
        Ok(SevenFilter { deck: deck(args)?, for_judge: args.has(JUDGE) })
    }
}

impl VerifyCli for Seven {
    const METHOD: &str = "live search";

    fn command_for(case: &str) -> String {
        format!("echo \"{case}\" | cardbase seven")
    }
}

pub fn advise(args: &Args) -> Result<(), Failure> {
    note_unused_tables(args)?;
    if batch::is_asked(args, &[HAND, DECK, CHART])? {
        return batch::answer(args, &Batch);
    }
    args.forbid(&[THREADS], "seven")?;
    if args.has(CHART) {
        args.forbid(&[HAND], "--chart")?;
        let deck = whole_deck(args)?;
        let all = seven::strategy(&deck)?;
        return say(screen(
            args,
            || strategy::chart_json(&all),
            || strategy::chart_text(&deck, &all),
        ));
    }
    let Some((hand, deck)) = hand_and_deck(args)? else {
        let deck = whole_deck(args)?;
        let chart = seven::chart(&deck)?;
        let text = || advice::first_cards_text(&deck, &chart);
        return say(screen(args, || advice::first_cards_json(&chart), text));
    };
    let advice = seven::advise(&hand, &deck);
    say(screen(args, || advice::json(&hand, &advice), || advice::text(&hand, &deck, &advice)))
}

pub fn play(args: &Args) -> Result<(), Failure> {
    note_unused_tables(args)?;
    dialogue::play(args, |deal| session::SevenSession::new(args, deal.seed))
}

pub fn review(args: &Args) -> Result<(), Failure> {
    args.forbid_rest()?;
    note_unused_tables(args)?;
    let cards = Card::read_all(&options::required(args, PLAYED)?)?;
    let round = Round::replay(whole_deck(args)?, cards)
        .map_err(|error| Failure::Fault(format!("impossible game: {error}")))?;
    let review = seven::review(&round);
    say(screen(args, || review::json(&review), || review::text(&round, &review, true)))
}

pub fn stats(args: &Args) -> Result<(), Failure> {
    note_unused_tables(args)?;
    let deck = whole_deck(args)?;
    let all = seven::strategy(&deck)?;
    say(screen(args, || strategy::stats_json(&all), || strategy::stats_text(&deck, &all)))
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
            _ => advice::text(&hand, &case.deck, &seven::advise(&hand, &case.deck)),
        }
    }
}

/// `sota rey` is a hand, and so is `sota reyy`. `A list of hands` is a title.
pub fn may_be_hand(line: &str) -> bool {
    let cards = words(line).filter(|word| Card::read_all(word).is_ok());
    let is_english = |word: &str| ["a", "as"].contains(&&*word.to_lowercase());
    2 * cards.clone().count() >= words(line).count() && !cards.clone().all(is_english)
}

struct Batch;

impl Adviser for Batch {
    fn lines_per_job(&self) -> usize {
        32
    }

    fn may_be_position(&self, line: &str) -> bool {
        may_be_hand(line)
    }

    fn advise(&self, line: &str) -> Result<Json, Refusal> {
        let (hand, deck) = seven::read_position(line).map_err(Refusal::State)?;
        Ok(advice::json(&hand, &seven::advise(&hand, &deck)))
    }
}
