//! The turns of a game between a person and the program.

use cardbase::StateError;
use cardbase::games::fresh_seed;

use super::keyboard::Keyboard;
use crate::options;
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::output::say;

/// A person's game against the program. A clone of it is a point to go back to.
pub trait Session: Clone {
    /// What he can type as a move.
    const MOVES: &str;

    /// Makes the program's moves up to his turn, and tells of them.
    fn advance(&mut self) -> Result<(), Failure>;

    /// What he sees on his turn, or `None` once the game is over.
    fn view(&self) -> Option<String>;

    /// Makes the move that he has typed, and gives what there is to tell of it.
    fn make(&mut self, typed: &str) -> Result<Option<String>, StateError>;

    fn hint(&self) -> Result<String, Failure>;

    fn review(&self) -> Result<String, Failure>;

    /// The words after `cardbase play` that deal this game again.
    fn replay(&self) -> String;
}

/// A new game each time, unless `--seed` names one.
pub fn seed(args: &Args) -> Result<u64, Failure> {
    if args.has("--seed") { options::seed(args) } else { Ok(fresh_seed()) }
}

/// Plays to the end of the game or of the input. Even after a failure it says how to replay.
pub fn play(mut session: impl Session) -> Result<(), Failure> {
    let ending =
        take_turns(&mut session).and_then(|()| say(format_args!("\n{}", session.review()?)));
    let told = say(format_args!("\nTo play this game again:\ncardbase play {}", session.replay()));
    ending.and(told)
}

fn take_turns<S: Session>(session: &mut S) -> Result<(), Failure> {
    let (mut keyboard, mut earlier) = (Keyboard::new(), Vec::new());
    session.advance()?;
    while let Some(view) = session.view() {
        say(view)?;
        let before = session.clone();
        match take_turn(session, &mut keyboard, !earlier.is_empty())? {
            Step::Moved => earlier.push(before),
            Step::Undo => *session = earlier.pop().unwrap_or(before),
            Step::Quit => break,
        }
        session.advance()?;
    }
    Ok(())
}

enum Step {
    Moved,
    Undo,
    Quit,
}

/// Asks until something is typed that changes the game.
fn take_turn<S: Session>(
    session: &mut S,
    keyboard: &mut Keyboard,
    can_undo: bool,
) -> Result<Step, Failure> {
    while let Some(typed) = keyboard.ask(&format!("Type {}, or hint, undo or quit.", S::MOVES))? {
        match typed.as_deref().unwrap_or_default().to_lowercase().as_str() {
            "quit" | "exit" | "q" => break,
            "undo" if can_undo => return say("Your last move is taken back.").map(|()| Step::Undo),
            "undo" => say("There is no move to take back.")?,
            "hint" => say(session.hint()?)?,
            _ => match typed.and_then(|text| session.make(&text)) {
                Ok(news) => return news.map_or(Ok(()), say).map(|()| Step::Moved),
                Err(why) => say(format_args!("That is no move: {why}."))?,
            },
        }
    }
    Ok(Step::Quit)
}
