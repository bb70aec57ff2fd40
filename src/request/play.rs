//! A game against the program, which is nothing but a deal and a list of moves.

use std::fmt::Display;

use super::context::Request;
use super::failure::{Failure, Result};
use super::grammar::Args;
use super::grammar::flag::{FINISH, HINT, WAIT, WITH_REVIEW};
use super::reply::{GameState, GameView, Reply};
use crate::base::StateError;
use crate::table::Game;
use crate::tricks::Side;

/// What `play` needs of a game. [`Side::Hand`] is the user.
pub trait InProgress: Clone + 'static {
    type Move: Copy + Display;
    const GAME: Game;
    /// Whether nothing is hidden, so that the user may be told all about the program's turn.
    const IS_OPEN: bool = false;

    fn turn(&self) -> Option<Side>;

    /// The moves of the side whose turn it is.
    fn legal(&self) -> Vec<Self::Move>;

    /// What that side knows, as a line of a batch.
    fn position(&self) -> String;

    fn read(&self, typed: &str) -> Result<Self::Move, StateError>;

    fn play(&mut self, play: Self::Move) -> Result<(), StateError>;

    /// The program's move.
    fn choose(&self, request: Request) -> Result<Self::Move>;

    /// Of a game that is over: what the user got, and by how much that is ahead of a draw.
    fn result(&self) -> [i32; 2];

    fn table(&self) -> GameView;

    /// In a puzzle, whether the first lead was the right one.
    fn solved(&self) -> Option<bool> {
        None
    }

    /// Whether no play can change who wins, as far as the user can see.
    fn is_settled(&self) -> bool {
        false
    }

    fn hint(&self, request: Request) -> Result<Reply>;

    /// The review, and what each of the user's mistakes cost.
    fn review(&self, request: Request) -> Result<(Reply, Vec<f64>)>;
}

/// `--hint`, `--review`, `--wait` and `--finish`.
#[derive(Clone, Copy, Debug, Default)]
#[allow(missing_docs)]
pub struct Wanted {
    pub hint: bool,
    pub review: bool,
    pub wait: bool,
    pub finish: bool,
}

impl Wanted {
    /// As the flags ask.
    pub fn of(args: &Args) -> Self {
        Self {
            hint: args.has(HINT),
            review: args.has(WITH_REVIEW),
            wait: args.has(WAIT),
            finish: args.has(FINISH),
        }
    }
}

type Replay = dyn Fn(Request, &[String], Wanted) -> Result<GameState>;

/// A game that has been dealt. It keeps no moves.
pub struct Deal(Box<Replay>);

impl Deal {
    pub(super) fn new(seed: u64, start: impl InProgress) -> Self {
        Self(Box::new(move |request, moves, wanted| {
            replay(request, seed, start.clone(), moves, wanted)
        }))
    }

    /// Makes the moves of both sides, and lets the program move until it is the user's turn.
    ///
    /// # Errors
    ///
    /// A move is illegal, or the program's move, the hint or the review fails.
    pub fn play(&self, request: Request, moves: &[String], wanted: Wanted) -> Result<GameState> {
        self.0(request, moves, wanted)
    }
}

fn replay<G: InProgress>(
    request: Request,
    seed: u64,
    mut game: G,
    moves: &[String],
    wanted: Wanted,
) -> Result<GameState> {
    let (mut played, mut chosen) = (Vec::new(), Vec::new());
    loop {
        let (number, turn) = (played.len() + 1, game.turn());
        let play = match moves.get(played.len()) {
            Some(typed) => game.read(typed),
            None if turn.is_some() && wanted.finish => Ok(game.choose(request)?),
            None if turn == Some(Side::Against) && !wanted.wait => Ok(game.choose(request)?),
            None => break,
        };
        if turn == Some(Side::Hand) && game.legal().len() > 1 && number <= moves.len() {
            chosen.push(played.len());
        }
        let play = play.and_then(|play| game.play(play).map(|()| play.to_string()));
        played.push(play.map_err(|cause| match turn {
            // The cause could tell of his cards.
            Some(Side::Against) if !G::IS_OPEN => Failure::Move(
                number,
                StateError::impossible("the other side cannot make that move"),
            ),
            _ => Failure::Move(number, cause),
        })?);
    }
    let (turn, end) = (game.turn(), game.turn().is_none().then(|| game.result()));
    let is_shown = turn.is_some_and(|side| side == Side::Hand || G::IS_OPEN);
    let (review, losses) = wanted.review.then(|| game.review(request)).transpose()?.unzip();
    Ok(GameState {
        game: G::GAME,
        seed: seed.to_string(),
        played,
        legal: game.legal().iter().filter(|_| is_shown).map(ToString::to_string).collect(),
        position: is_shown.then(|| game.position()),
        over: end.is_some(),
        result: end.map(|[result, _]| result),
        winner: end.filter(|&[_, lead]| lead != 0).map(|[_, lead]| user_if(lead > 0)),
        turn,
        undo: chosen.last().copied(),
        chosen,
        solved: game.solved(),
        settled: turn == Some(Side::Hand) && game.is_settled(),
        table: game.table(),
        hint: (wanted.hint && is_shown).then(|| game.hint(request)).transpose()?,
        review,
        losses,
    })
}

pub fn user_if(is_user: bool) -> Side {
    if is_user { Side::Hand } else { Side::Against }
}
