//! The turns of a game between a person and the program, and one game after another.
//!
//! Through a pipe there is one game, and every move of it is asked for, so that a list of moves
//! always means the same.

use cardbase::games::fresh_seed;

use super::keyboard::{Keyboard, Typed};
use super::session::{Deal, Reviewed, Session, Turn};
use crate::flag::SEED;
use crate::options;
use crate::screens::{counted, paragraph};
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::output::{WIDTH, say, wrapped};

const COMMANDS: &str = "You can also type hint, undo, help or quit.";

struct Player<S> {
    keyboard: Keyboard,
    session: S,
    /// The game before each of the person's choices.
    earlier: Vec<S>,
}

#[derive(Clone, Copy, Default)]
struct Score {
    games: u64,
    won: u64,
    given_away: f64,
    gain: f64,
}

enum Step {
    Moved,
    Undone,
    Quit,
}

/// Plays to the end of the last game or of the input.
pub fn play<S: Session>(
    args: &Args,
    deal: impl Fn(Deal) -> Result<S, Failure>,
) -> Result<(), Failure> {
    let seed = if args.has(SEED) { options::seed(args)? } else { fresh_seed() };
    let session = deal(Deal { seed, number: 1 })?;
    let mut player = Player { keyboard: Keyboard::new(), session, earlier: Vec::new() };
    let mut score = Score::default();
    player.help()?;
    loop {
        // Even after a failure it says how to replay.
        let reviewed = player.take_turns().and_then(|()| player.review());
        let told = player.tell_replay();
        let reviewed = reviewed.and_then(|reviewed| told.map(|()| reviewed))?;
        if !player.keyboard.is_terminal || player.session.turn().is_some() {
            return if score.games > 0 { score.tell::<S>() } else { Ok(()) };
        }
        let with_this_game = score.with(&reviewed);
        with_this_game.tell::<S>()?;
        match player.offer_another()? {
            Step::Moved => score = with_this_game,
            Step::Undone => continue,
            Step::Quit => return Ok(()),
        }
        player.session =
            deal(Deal { seed: seed.wrapping_add(score.games), number: score.games + 1 })?;
        player.earlier.clear();
        say(format_args!("\nGame {}.", score.games + 1))?;
    }
}

impl Score {
    fn with(self, game: &Reviewed) -> Self {
        let (given_away, gain) = (self.given_away + game.given_away, self.gain + game.gain);
        Self { games: self.games + 1, won: self.won + u64::from(game.is_won), given_away, gain }
    }

    fn tell<S: Session>(self) -> Result<(), Failure> {
        let (games, loss) = (counted(self.games, "game"), S::describe_loss(self.given_away));
        say(format_args!("\nScore: you have won {} of {games}, and given away {loss}.", self.won))?;
        S::describe_gain(self.gain).map_or(Ok(()), say)
    }
}

impl<S: Session> Player<S> {
    fn help(&self) -> Result<(), Failure> {
        say(format_args!("{}\n{COMMANDS}", self.session.rules()))
    }

    /// At a terminal, a long command goes on over several lines as a shell allows.
    fn tell_replay(&self) -> Result<(), Failure> {
        let command = format!("cardbase play {}", self.session.replay());
        let width = if self.keyboard.is_terminal { WIDTH - 2 } else { usize::MAX };
        say(format_args!("\nTo play this game again:\n{}", wrapped(&command, width).join(" \\\n")))
    }

    fn take_turns(&mut self) -> Result<(), Failure> {
        self.session.advance()?;
        while let Some(turn) = self.session.turn() {
            match turn.forced.as_ref().filter(|_| self.keyboard.is_terminal) {
                Some((reason, only_move)) => {
                    let report = self.session.make(only_move).unwrap_or_else(|refusal| refusal);
                    say(format_args!("\n{reason}\n{report}"))?;
                }
                None if matches!(self.choose(&turn)?, Step::Quit) => break,
                None => {}
            }
            self.session.advance()?;
        }
        Ok(())
    }

    /// Asks until something is typed that changes the game.
    fn choose(&mut self, turn: &Turn) -> Result<Step, Failure> {
        let (before, show) = (self.session.clone(), || say(format_args!("\n{}", turn.view)));
        show()?;
        loop {
            match self.keyboard.ask(&turn.question, S::HAS_QUEENS)? {
                Typed::Nothing => {}
                Typed::Help => self.help().and_then(|()| show())?,
                Typed::Hint => say(self.session.hint()?)?,
                Typed::Undo if self.undo()? => return Ok(Step::Undone),
                Typed::Undo => {}
                Typed::Quit => return Ok(Step::Quit),
                Typed::Other(typed) => {
                    if let Some(text) = typed.as_ref().ok().and_then(|it| self.session.show(it)) {
                        say(text)?;
                        continue;
                    }
                    match typed
                        .map_err(|why| format!("That is no move: {why}."))
                        .and_then(|text| self.session.make(&text))
                    {
                        Ok(report) => {
                            self.earlier.push(before);
                            return say(report).map(|()| Step::Moved);
                        }
                        Err(refusal) => say(paragraph(&refusal))?,
                    }
                }
            }
        }
    }

    /// Whether there was a move to take back.
    fn undo(&mut self) -> Result<bool, Failure> {
        let Some(earlier) = self.earlier.pop() else {
            return say("There is no move to take back.").map(|()| false);
        };
        self.session = earlier;
        say("Your last choice is taken back.").map(|()| true)
    }

    fn review(&self) -> Result<Reviewed, Failure> {
        let reviewed = self.session.review()?;
        match &reviewed.mistakes[..] {
            [] => say("\nYou made no mistakes.")?,
            all => say(format_args!(
                "\nYou made {}:\n{}",
                counted(all.len() as u64, "mistake"),
                all.join("\n")
            ))?,
        }
        say(format_args!("\n{}", reviewed.text)).map(|()| reviewed)
    }

    fn offer_another(&mut self) -> Result<Step, Failure> {
        loop {
            match self.keyboard.ask(
                "Another game? Type yes or no, or undo to take back your last choice.",
                false,
            )? {
                Typed::Help => self.help()?,
                Typed::Undo if self.undo()? => return Ok(Step::Undone),
                Typed::Quit => return Ok(Step::Quit),
                Typed::Other(Ok(word)) => match &*word.to_lowercase() {
                    "y" | "yes" => return Ok(Step::Moved),
                    "n" | "no" => return Ok(Step::Quit),
                    _ => {}
                },
                _ => {}
            }
        }
    }
}
