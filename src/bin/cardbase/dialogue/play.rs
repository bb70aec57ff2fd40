//! The turns of a game between a person and the program, and one game after another.
//!
//! Through a pipe there is one game, and every move of it is asked for, so that a list of moves
//! always means the same.

use cardbase::Game;
use cardbase::request::grammar::Args;
use cardbase::request::grammar::flag::*;
use cardbase::request::reply::{GameState, GameView, TrickView};
use cardbase::request::{Deal, Failure, Request, Result, Wanted, deal, json};
use cardbase::text::{WIDTH, counted, joined, words, wrapped};
use cardbase::whist::german::View;

use super::keyboard::{Keyboard, Typed};
use super::save::{RESUME, SAVE, Saved};
use crate::screens::{self, paragraph, play as screen, sentence};
use crate::shell::output::{fault, say, shown};
use crate::terminal::Terminal;

const ANOTHER: &str = "Another game? Type yes or no, or undo to take back your last choice.";
const WAITING: Wanted = Wanted { hint: false, review: false, wait: true, finish: false };

/// One game.
struct Match<'a> {
    terminal: &'a Terminal,
    keyboard: &'a mut Keyboard,
    deal: Deal,
    game: GameState,
    /// How many moves came before each of the person's choices.
    choices: Vec<usize>,
    saved: Option<Saved>,
}

#[derive(PartialEq)]
enum Step {
    Moved,
    Undone,
    Quit,
}

/// Plays to the end of the last game or of the input.
pub fn play(mut args: Args) -> Result {
    let (mut saved, mut terminal) = (Saved::asked(&mut args)?, Terminal::new(args)?);
    if terminal.args.has(JSON) {
        terminal.args.forbid(&[SAVE], "--json")?;
        return say(json(&start(&terminal, None, saved.as_ref(), Wanted::of(&terminal.args))?.1));
    }
    terminal.args.forbid(&[WAIT, FINISH, RIVAL], "a dialogue; add --json")?;
    let (mut keyboard, mut finished, mut seed) = (Keyboard::new(), Vec::new(), None);
    loop {
        let mut now = Match::new(&terminal, &mut keyboard, seed, saved.take())?;
        let opening = format!("\nGame {}.", finished.len() + 1);
        say(if finished.is_empty() { screen::rules(&now.game) } else { opening })?;
        screen::story(&now.game).iter().try_for_each(say)?;
        if now.play(&mut finished)? == Step::Quit {
            return Ok(());
        }
        saved = now.saved.map(Saved::for_next_game);
        seed = now.game.seed.parse().ok().map(|seed: u64| seed.wrapping_add(1));
        // Open cards that are given make the first game only, as they would always play alike.
        let given =
            if now.game.game == Game::Seven { &[MOVES][..] } else { &[MOVES, HAND, AGAINST, LED] };
        terminal.args = terminal.args.without(given);
    }
}

/// Deals the game, and makes the moves of `--played` or of the record that is resumed.
fn start(
    terminal: &Terminal,
    seed: Option<u64>,
    saved: Option<&Saved>,
    wanted: Wanted,
) -> Result<(Deal, GameState)> {
    let mut moves = terminal.args.moves();
    let deal = terminal.solve(|request| deal(request, seed))?;
    if let Some((path, view)) = saved.and_then(|it| it.resumed.as_ref()) {
        moves.extend(view.played().map(|card| card.to_string()));
        let game = terminal.solve(|request| deal.play(request, &moves, WAITING));
        if !game.is_ok_and(|game| record(&game) == Some(view)) {
            return Err(fault(path, "the record has been changed, and does not fit its deal"));
        }
    }
    let game = terminal.solve(|request| deal.play(request, &moves, wanted))?;
    Ok((deal, game))
}

fn record(game: &GameState) -> Option<&View> {
    if let GameView::Whist(TrickView { record, .. }) = &game.table { record.as_ref() } else { None }
}

impl<'a> Match<'a> {
    fn new(
        terminal: &'a Terminal,
        keyboard: &'a mut Keyboard,
        seed: Option<u64>,
        saved: Option<Saved>,
    ) -> Result<Self> {
        let (deal, game) = start(terminal, seed, saved.as_ref(), WAITING)?;
        let mut new = Self { terminal, keyboard, deal, game, choices: Vec::new(), saved };
        new.choices.extend(new.game.undo);
        new.save().map(|()| new)
    }

    /// Plays it to its review, and asks about another. `finished` has the reviewed games of the run.
    fn play(&mut self, finished: &mut Vec<GameState>) -> Result<Step> {
        loop {
            // Even after a failure it says how to replay.
            let reviewed = self.take_turns().and_then(|()| self.review());
            let width = if self.keyboard.is_terminal { WIDTH - 2 } else { usize::MAX };
            let command = wrapped(&format!("cardbase play {}", self.words()), width).join(" \\\n");
            let told = say(format_args!("\nTo play this game again:\n{command}"));
            let reviewed = reviewed.and_then(|reviewed| told.map(|()| reviewed))?;
            let goes_on = self.keyboard.is_terminal && self.game.over;
            finished.extend(goes_on.then_some(reviewed));
            screen::score(finished).into_iter().try_for_each(say)?;
            match if goes_on { self.offer_another(finished.last())? } else { Step::Quit } {
                Step::Undone => finished.pop(),
                step => return Ok(step),
            };
        }
    }

    /// Those after `cardbase play` that deal this game again, as a shell reads them.
    fn words(&self) -> String {
        let args =
            self.terminal.args.without(&[SEED, MOVES, HINT, SAVE, RESUME, TABLES, LIVE, THREADS]);
        let is_dealt = self.game.game == Game::Seven || !args.has(HAND);
        let mut all = vec![self.game.game.to_string()];
        all.extend(is_dealt.then(|| format!("--seed {}", self.game.seed)));
        for (name, value) in &args.flags {
            let value = joined(words(&value.to_string_lossy()), " ");
            let is_plain = value.chars().all(|it| it.is_alphanumeric() || " .".contains(it));
            let value = if is_plain { value } else { format!("\"{value}\"") };
            all.push(format!("{name} {value}").trim_end().into());
        }
        all.join(" ")
    }

    fn save(&mut self) -> Result {
        let words = self.words();
        self.saved
            .iter_mut()
            .zip(record(&self.game))
            .try_for_each(|(saved, view)| saved.write(&words, view))
    }

    fn ask(&self, moves: &[String], wanted: Wanted) -> Result<GameState> {
        self.terminal.solve(|request| self.deal.play(request, moves, wanted))
    }

    /// Goes on to the game after these moves, and tells what is new in it.
    fn go_to(&mut self, moves: &[String], wanted: Wanted) -> Result {
        let told = screen::story(&self.game).len();
        self.game = self.ask(moves, wanted)?;
        self.save()?;
        screen::story(&self.game).iter().skip(told).try_for_each(say)
    }

    fn make(&mut self, typed: &str) -> Result {
        self.go_to(&[&self.game.played[..], &[typed.into()]].concat(), WAITING)?;
        screen::verdict_on_lead(&self.game).into_iter().try_for_each(say)
    }

    fn take_turns(&mut self) -> Result {
        loop {
            self.go_to(&self.game.played.clone(), Wanted::default())?;
            match screen::forced(&self.game).filter(|_| self.keyboard.is_terminal) {
                _ if self.game.over => return Ok(()),
                Some((reason, only)) => {
                    say(format_args!("\n{reason}")).and_then(|()| self.make(&only))?
                }
                None if self.choose()? == Step::Quit => return Ok(()),
                None => {}
            }
        }
    }

    /// Asks until something is typed that changes the game.
    fn choose(&mut self) -> Result<Step> {
        let (view, before) = (format!("\n{}", screen::view(&self.game)), self.game.played.len());
        say(&view)?;
        self.terminal.args.has(HINT).then(|| self.hint()).transpose()?;
        loop {
            let has_queens = matches!(self.game.table, GameView::Whist(_));
            match self.keyboard.ask(&screen::question(&self.game), has_queens)? {
                Typed::Help => say(format_args!("{}\n{view}", screen::rules(&self.game)))?,
                Typed::Hint => self.hint()?,
                Typed::Undo if self.undo()? => return Ok(Step::Undone),
                Typed::Nothing | Typed::Undo => {}
                Typed::Quit => return Ok(Step::Quit),
                Typed::Why(card) => self.why(card)?,
                Typed::Other(Ok(word)) if word.eq_ignore_ascii_case("seen") => {
                    say(screen::seen(&self.game))?
                }
                Typed::Other(typed) => {
                    match typed.map_err(|it| Failure::Move(0, it)).and_then(|it| self.make(&it)) {
                        Err(Failure::Move(_, cause)) => {
                            say(paragraph(&(sentence(&cause.to_string()) + ".")))?
                        }
                        made => {
                            self.choices.push(before);
                            return made.map(|()| Step::Moved);
                        }
                    }
                }
            }
        }
    }

    fn hint(&self) -> Result {
        say(screen::hint(&self.ask(&self.game.played, Wanted { hint: true, ..WAITING })?))
    }

    /// The hint, with the reason why this card is not the best.
    fn why(&self, card: String) -> Result {
        let (mut args, wanted) = (self.terminal.args.clone(), Wanted { hint: true, ..WAITING });
        args.flags.push((RIVAL.name, card.into()));
        match self
            .terminal
            .solve(|it| self.deal.play(Request { args: &args, ..it }, &self.game.played, wanted))
        {
            Err(Failure::State(cause)) => say(paragraph(&(sentence(&cause.to_string()) + "."))),
            game => say(screen::hint(&game?)),
        }
    }

    /// Whether there was a move to take back.
    fn undo(&mut self) -> Result<bool> {
        let Some(moves) = self.choices.pop() else {
            return say("There is no move to take back.").map(|()| false);
        };
        self.game = self.ask(&self.game.played[..moves], WAITING)?;
        say("Your last choice is taken back.").map(|()| true)
    }

    fn review(&self) -> Result<GameState> {
        let game = self.ask(&self.game.played, Wanted { review: true, ..WAITING })?;
        let mistakes = game.losses.as_ref().map_or(0, Vec::len) as u64;
        let mistakes =
            if mistakes == 0 { "no mistakes".into() } else { counted(mistakes, "mistake") };
        // The review of German whist counts them itself.
        let count = (game.game != Game::German).then(|| format!("You made {mistakes}."));
        let mut parts = Vec::from_iter(count);
        parts.extend(game.review.as_ref().map(screens::text).filter(|text| !text.is_empty()));
        let how =
            if self.keyboard.is_terminal && game.over { "type review" } else { "give --review" };
        let is_asked = self.terminal.args.has(WITH_REVIEW);
        parts.extend(game.review.as_ref().and_then(|it| screens::on_request(it, is_asked, how)));
        let file = self.saved.as_ref().and_then(|saved| saved.own.as_ref());
        parts.extend(file.map(|(path, _)| format!("The record is in {}.", shown(path))));
        say(format_args!("\n{}", parts.join("\n\n"))).map(|()| game)
    }

    fn offer_another(&mut self, reviewed: Option<&GameState>) -> Result<Step> {
        loop {
            match self.keyboard.ask(ANOTHER, false)? {
                Typed::Help => say(screen::rules(&self.game))?,
                Typed::Undo if self.undo()? => return Ok(Step::Undone),
                Typed::Quit => return Ok(Step::Quit),
                Typed::Other(Ok(word)) => match &*word.to_lowercase() {
                    "review" => {
                        let review = reviewed.and_then(|game| game.review.as_ref());
                        review
                            .and_then(|it| screens::on_request(it, true, ""))
                            .iter()
                            .try_for_each(say)?
                    }
                    "y" | "yes" => return Ok(Step::Moved),
                    "n" | "no" => return Ok(Step::Quit),
                    _ => {}
                },
                _ => {}
            }
        }
    }
}
