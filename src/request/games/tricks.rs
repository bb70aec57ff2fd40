//! What Orko and whist share.

use std::time::Instant;

use crate::base::text::choices;
use crate::base::{Control, StateError, refuse};
use crate::request::batch::Batch;
use crate::request::context::{Request, Streams};
use crate::request::failure::{Failure, Result};
use crate::request::grammar::Args;
use crate::request::grammar::flag::{
    AGAINST, BATCH, HAND, LED, PLAYED, PUZZLE, RIVAL, SECOND, TRUMP, WHY,
};
use crate::request::play::{InProgress, user_if};
use crate::request::reply::*;
use crate::table::Game;
use crate::tricks::limits::{LONGEST_ENDGAME, MOST_RANKS};
use crate::tricks::notation::read_play;
use crate::tricks::round::start_of_play;
use crate::tricks::{
    Advice, Card, Hand, Notation, Play, Position, Round, Side, Survey, Trick, TrickGame, Variant,
};

/// A longer puzzle can take minutes to find.
const LONGEST_PUZZLE: u8 = 16;
/// At most so many puzzles with an obvious answer are passed over. Beyond the tables each takes far longer.
const MOST_PASSED_OVER: [usize; 2] = [24, 1];

/// A trick game's flags, and the names of its replies.
#[allow(missing_docs)]
pub trait OpenGame: TrickGame {
    const REPLY: fn(Tricks<Self>) -> Reply;
    const VIEW: fn(TrickView<Self>) -> GameView;
    const MAY_BE_POSITION: fn(&str) -> bool;

    /// How many lines of a batch are worth handing to a thread.
    fn lines_per_job(args: &Args) -> Result<usize>;

    fn read_line(args: &Args, line: &str) -> Result<Position<Self>>;

    /// What `--hand`, `--against`, `--led` and the game's own flags describe.
    fn position(args: &Args) -> Result<Position<Self>>;

    /// The trump suit, which the flags must give if the game has one.
    fn trump(_: &Args) -> Result<Option<Self::Suit>> {
        Ok(None)
    }

    /// The random game that the flags ask for.
    fn deal(args: &Args, seed: u64) -> Result<Position<Self>>;
}

fn explained<G: OpenGame>(
    request: Request,
    position: &Position<G>,
    best: Card<G>,
    rival: Card<G>,
) -> Result<Explained<G>> {
    let reason = request.solver::<G>()?.reason(position, best, Some(rival), request.control()?)?;
    Ok(Explained { sentence: reason.sentence(|card| card.to_string()), reason })
}

fn advice<G: OpenGame>(request: Request, position: Position<G>) -> Result<Reply> {
    let (solver, control) = (request.solver::<G>()?, request.control()?);
    let rival =
        request.args.text(RIVAL).map(|card| meant(position.legal_cards(), &card)).transpose()?;
    rival.map(|card| Round::new(position).play(card)).transpose()?;
    let Advice { tricks, moves, line: perfect } = solver.advise_with(&position, control)?;
    let cards = perfect.iter().flat_map(|trick| [trick.lead, trick.reply]);
    let line = Vec::from_iter(cards.skip(position.led().iter().len()));
    let best = line.first().copied();
    let critical =
        request.args.has(WHY).then(|| solver.critical(&position, &line, control)).transpose()?;
    // The best card itself is compared with the best of the rest.
    let others = moves.iter().filter(|it| Some(it.card) != best);
    let usual = others.max_by_key(|it| (it.tricks < tricks, it.tricks)).map(|it| it.card);
    let pair = best.zip(if rival == best { usual } else { rival });
    let explained =
        pair.map(|(best, rival)| explained(request, &position, best, rival)).transpose()?;
    Ok(G::REPLY(Tricks::Advice(TrickAdvice {
        position,
        tricks,
        moves,
        line,
        best,
        critical,
        explained,
    })))
}

pub fn advise<G: OpenGame>(
    request @ Request { args, .. }: Request,
    streams: Streams,
) -> Result<Reply> {
    // A bad table or flag fails the whole batch, and not each line.
    request.solver::<G>().and(request.control())?;
    if !args.has(BATCH) {
        return advice(request, G::position(args)?);
    }
    args.forbid(&[HAND, AGAINST, LED, TRUMP, RIVAL], "--batch")?;
    let advise = &|line: &str| advice(request, G::read_line(args, line)?);
    Batch { lines_per_job: G::lines_per_job(args)?, may_be_position: G::MAY_BE_POSITION, advise }
        .answer(request, streams)
}

pub fn review<G: OpenGame>(request @ Request { args, .. }: Request, _: Streams) -> Result<Reply> {
    let cards = read_play::<G>(&args.cards(PLAYED)?)?;
    let yours = match args.has(HAND) || args.has(AGAINST) {
        true => G::position(args)?,
        false => start_of_play(G::trump(args)?, &cards)?,
    };
    let mut game =
        Session::new(yours, cards.first().is_some_and(|&it| yours.against().contains(it)));
    // A card of a larger deck is refused like any other, with its place in the game.
    let round = Round::replay(game.round.start(), cards);
    game.round = round.map_err(|error| Failure::Fault(format!("illegal play: {error}")))?;
    Ok(game.review(request)?.0)
}

pub fn stats(survey: Survey, exact: bool, has_trumps: Option<bool>) -> Result<Reply> {
    Ok(Reply::TrickStats(TrickStats { mean: survey.mean(), survey, exact, has_trumps }))
}

pub fn deal<G: OpenGame>(
    request @ Request { args, .. }: Request,
    seed: u64,
) -> Result<impl InProgress + use<G>> {
    let yours = match [HAND, AGAINST, LED].into_iter().any(|flag| args.has(flag)) {
        _ if args.has(PUZZLE) => return puzzle(request, seed),
        true => G::position(args)?,
        false => G::deal(args, seed)?,
    };
    Ok(Session::new(yours, args.has(SECOND)))
}

/// A random ending in which just one lead takes most of the tricks, and if possible no obvious one.
fn puzzle<G: OpenGame>(request @ Request { args, .. }: Request, seed: u64) -> Result<Session<G>> {
    args.forbid(&[HAND, AGAINST, LED, SECOND], "--puzzle")?;
    // The time limit is for finding the puzzle, however many endings that takes.
    let deadline = args.time_limit()?.map(|limit| Instant::now() + limit);
    let control = deadline.into_iter().fold(Control::default(), Control::with_deadline);
    // The next game has the next seed, and must not try the same endings.
    let (solver, mut seed) = (request.solver::<G>()?, seed.rotate_left(32));
    let mut passed_over = 0;
    loop {
        let ending = G::deal(args, seed)?;
        let most = ending.tricks() / 2 + 1;
        if !(2..=LONGEST_PUZZLE).contains(&ending.tricks()) {
            let limits = format!("a puzzle has at least 2 tricks, and at most {LONGEST_PUZZLE}");
            return Err(Failure::Usage(limits));
        }
        if solver.answer_with(&ending, control)? == most {
            let leads = solver.advise_with(&ending, control)?.moves;
            if let [only] = Vec::from_iter(leads.iter().filter(|lead| lead.tricks == most))[..] {
                let is_long = usize::from(ending.tricks()) > LONGEST_ENDGAME;
                if passed_over == MOST_PASSED_OVER[usize::from(is_long)]
                    || !is_obvious(&ending, only.card)
                {
                    return Ok(Session {
                        solution: Some(only.card),
                        ..Session::new(ending, false)
                    });
                }
                passed_over += 1;
            }
        }
        seed = seed.wrapping_add(1);
    }
}

/// Whether a lead is an ace, a king, or a card that the opponent has none above in its suit.
fn is_obvious<G: OpenGame>(ending: &Position<G>, lead: Card<G>) -> bool {
    let above = |cards: Hand<G>| cards.cards().filter(|card| card.beats(lead, None)).count();
    above(Hand::deck(MOST_RANKS as u8)) < 2 || above(ending.against()) == 0
}

/// The card that has been typed, or the only legal one of a bare rank.
pub fn meant<G: Notation>(legal: Hand<G>, typed: &str) -> Result<Card<G>, StateError> {
    typed.parse().or_else(|error| {
        let of_rank = G::SUITS.into_iter().filter_map(|suit| format!("{typed}{suit}").parse().ok());
        let of_rank = Vec::from_iter(of_rank);
        match &Vec::from_iter(of_rank.iter().filter(|&&card| legal.contains(card)))[..] {
            [only] => Ok(**only),
            [] if of_rank.is_empty() => Err(error),
            [] => refuse(format!("you have no {} that you may play", typed.to_uppercase())),
            several => Err(StateError::malformed(format!("which one? Type {}", choices(several)))),
        }
    })
}

/// The trick with `you` as [`Side::Hand`].
pub fn seen_by<G: Notation>(you: Side, trick: &Trick<G>) -> Trick<G> {
    Trick { leader: user_if(trick.leader == you), winner: user_if(trick.winner == you), ..*trick }
}

#[derive(Clone)]
struct Session<G: OpenGame> {
    yours: Position<G>,
    you: Side,
    round: Round<G>,
    /// The right lead of a puzzle.
    solution: Option<Card<G>>,
}

impl<G: OpenGame> Session<G> {
    fn new(yours: Position<G>, is_second: bool) -> Self {
        let start = yours.with_other_leader().filter(|_| is_second);
        let (you, round) = (user_if(start.is_none()), Round::new(start.unwrap_or(yours)));
        Self { yours, you, round, solution: None }
    }

    fn cards(&self) -> TrickView<G> {
        let (Self { you, round, .. }, led) = (self, self.round.position().led());
        let played = |trick: &Trick<G>| PlayedTrick {
            trick: seen_by(*you, trick),
            up: None,
            drew: None,
            trumped: trick.is_ruffed(round.start().trump()),
        };
        TrickView {
            hand: round.hand(*you).listed(),
            against: round.hand(you.other()).listed().into_iter().map(Some).collect(),
            trump: round.start().trump(),
            led,
            leader: user_if((round.turn() == Some(*you)) == led.is_none()),
            tricks: round.tricks().iter().map(played).collect(),
            taken: [*you, you.other()].map(|side| round.taken(side)),
            counting: round.start().tricks(),
            up: None,
            stock: 0,
            record: None,
            length: round.start().tricks(),
        }
    }
}

impl<G: OpenGame> InProgress for Session<G> {
    type Move = Card<G>;
    const GAME: Game = <G as Variant>::GAME;
    const IS_OPEN: bool = true;

    fn turn(&self) -> Option<Side> {
        self.round.turn().map(|side| user_if(side == self.you))
    }

    fn legal(&self) -> Vec<Card<G>> {
        self.round.legal_cards().listed()
    }

    fn position(&self) -> String {
        self.round.position().to_string()
    }

    fn read(&self, typed: &str) -> Result<Card<G>, StateError> {
        meant(self.round.legal_cards(), typed)
    }

    fn play(&mut self, card: Card<G>) -> Result<(), StateError> {
        let (legal, you) = (self.round.legal_cards(), self.you);
        let is_gone = self.round.played().any(|gone| gone == card);
        refuse(match self.round.play(card) {
            Ok(_) => return Ok(()),
            Err(error) if is_gone || self.round.turn() != Some(you) => return Err(error),
            _ if self.round.hand(you).contains(card) => {
                format!("you must follow with {}", choices(&legal.listed()))
            }
            _ if self.round.hand(you.other()).contains(card) => {
                format!("{card} is the opponent's card")
            }
            _ => format!("you do not have {card}"),
        })
    }

    fn choose(&self, request: Request) -> Result<Card<G>> {
        let card =
            request.solver::<G>()?.choose_with(&self.round.position(), request.control()?)?;
        Ok(card.expect("a side whose turn it is has a card"))
    }

    fn result(&self) -> [i32; 2] {
        let [yours, theirs] = self.cards().taken.map(i32::from);
        [yours, yours - theirs]
    }

    fn table(&self) -> GameView {
        G::VIEW(self.cards())
    }

    fn solved(&self) -> Option<bool> {
        let lead = self.round.tricks().first().map(|trick| trick.lead);
        Some(self.solution? == lead.or(self.round.position().led())?)
    }

    fn is_settled(&self) -> bool {
        self.cards().is_decided() || self.round.position().is_settled()
    }

    fn hint(&self, request: Request) -> Result<Reply> {
        advice(request, self.round.position())
    }

    fn review(&self, request: Request) -> Result<(Reply, Vec<f64>)> {
        let review = request.solver::<G>()?.review_with(&self.round, request.control()?)?;
        let yours =
            |tricks| if self.you == Side::Hand { tricks } else { self.yours.tricks() - tricks };
        let (mut now, mut plays, mut losses) =
            (Round::new(self.round.start()), Vec::new(), Vec::new());
        for play in review.plays {
            let best = play.best.cards().next().filter(|_| play.lost > 0);
            let explained = best
                .map(|best| explained(request, &now.position(), best, play.card))
                .transpose()?;
            let all = self.yours.tricks();
            let left = if play.player == Side::Hand { play.tricks } else { all - play.tricks };
            let threw_game = 2 * left <= all && 2 * (left + play.lost) > all;
            let weight = Weight::of(play.lost > 0, play.lost.into(), threw_game);
            let play = Play {
                player: user_if(play.player == self.you),
                tricks: yours(play.tricks),
                ..play
            };
            losses.extend(best.filter(|_| play.player == Side::Hand).map(|_| f64::from(play.lost)));
            plays.push(Reviewed { play, weight, explained });
            now.play(play.card)?;
        }
        let (tricks, start, table) = (yours(review.tricks), self.yours, self.cards().into());
        Ok((G::REPLY(Tricks::Review(TrickReview { tricks, plays, start, table })), losses))
    }
}
