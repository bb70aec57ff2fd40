//! German whist.

use super::tricks::{meant, seen_by};
use crate::base::{Random, StateError};
use crate::request::batch::Batch;
use crate::request::context::{Request, Streams};
use crate::request::failure::{Failure, Result};
use crate::request::grammar::Args;
use crate::request::grammar::flag::*;
use crate::request::play::{InProgress, user_if};
use crate::request::reply::*;
use crate::table::Game;
use crate::whist::german::{
    Advice, German, Habit, Novice, Play, Player, Record, Role, Round, Score, View, may_be_record,
};
use crate::whist::{Card, Hand, Position, Side, Trick, Whist};

/// What the flags ask of a player.
#[derive(Clone, Copy)]
struct Setting {
    score: Option<Score>,
    samples: u32,
    seed: u64,
    novice: Option<Novice>,
}

impl Setting {
    fn new(args: &Args, seed: u64) -> Result<Self> {
        let names = [&Novice::LEVELS.map(|it| it.0)[..], &Player::LEVELS.map(|it| it.0)].concat();
        let level = args.choice(LEVEL, &names)?;
        let novice = Novice::LEVELS.into_iter().find(|it| Some(it.0) == level).map(|it| it.1);
        let level = Player::LEVELS.into_iter().find(|&(name, _)| Some(name) == level);
        let samples = match args.number(SAMPLES, 1..=Player::MOST_SAMPLES)? {
            Some(samples) => args.forbid(&[LEVEL], "--samples").map(|()| samples)?,
            None => level.map_or(Player::SAMPLES, |(_, samples)| samples),
        };
        Ok(Self { score: args.choice(SCORE, &[Score::Last, Score::All])?, samples, seed, novice })
    }

    fn player(self, request: Request<'_>) -> Result<Player<'_>> {
        if self.novice.is_some() {
            return Err(Failure::Usage("this --level only plays, and gives no advice".into()));
        }
        let weights = request.solver::<German>()?;
        weights.table.as_ref().ok_or(Failure::NoTable(Game::German))?;
        let player = Player::new(request.solver()?).with_weights(weights);
        Ok(player.with_seed(self.seed).with_samples(self.samples)?)
    }

    /// The record with the score that the flags ask for, unless it has another.
    fn scored(self, record: Record) -> Result<Record> {
        match (record.score, self.score) {
            (Some(own), Some(asked)) if own != asked => Err(Failure::Usage(format!(
                "--score {asked} does not go with a record that says \"score {own}\""
            ))),
            (own, asked) => Ok(record.with_score(own.or(asked))),
        }
    }

    fn record(self, request: Request, streams: Streams) -> Result<Record> {
        let text = request.args.text(RECORD);
        let is_whole = !request.args.has(NEXT);
        self.scored(match &text {
            Some(line) if !line.contains('\n') => Record::parse(line, is_whole)?,
            Some(lines) => Record::read(lines.as_bytes(), is_whole, &request.on_title())?,
            None => Record::read(streams.input.reader, is_whole, &request.on_title())?,
        })
    }
}

fn table(view: &View) -> TrickView<Whist> {
    let (you, score, known) = (view.side(), view.score().unwrap_or_default(), view.known_against());
    let played = |(at, trick): (usize, &Trick)| PlayedTrick {
        trumped: trick.is_ruffed(Some(view.trump())),
        trick: seen_by(you, trick),
        up: view.up(at),
        drew: view.drawn(at),
    };
    let mut against = Vec::from_iter(known.listed().into_iter().map(Some));
    against.resize(view.cards_against(), None);
    TrickView {
        hand: view.hand().listed(),
        against,
        trump: Some(view.trump()),
        led: view.led(),
        leader: user_if(view.leader() == you),
        tricks: view.tricks().iter().enumerate().map(played).collect(),
        taken: [you, you.other()].map(|side| view.taken(side, score)),
        counting: score.tricks(),
        up: view.up(view.tricks().len()),
        stock: view.stock(),
        record: Some(view.clone()),
        length: 26,
    }
}

/// The advice, whose reason is about `--rival` if that is given.
fn hint(request: Request, player: Player, view: &View, usual: Option<Card>) -> Result<Advice> {
    let rival =
        request.args.text(RIVAL).map(|card| meant(view.legal_cards(), &card)).transpose()?;
    Ok(rival.or(usual).map_or_else(|| player.advise(view), |card| player.compare(view, card))?)
}

fn advice(request: Request, player: Player, view: &View, rival: Option<Card>) -> Result<Reply> {
    let advice = hint(request, player, view, rival)?;
    let sentence = advice.reason.sentence(|card| card.to_string());
    Ok(Reply::GermanAdvice(GermanAdvice { advice, sentence, table: table(view).into() }))
}

pub fn advise(request @ Request { args, .. }: Request, streams: Streams) -> Result<Reply> {
    let setting = Setting::new(args, request.seed()?)?;
    if args.has(BATCH) {
        args.forbid(&[RECORD, NEXT, PUZZLE, HABIT, RIVAL, CORRECT], "--batch")?;
        let player = setting.player(request)?;
        let advise = &|line: &str| {
            advice(request, player, &setting.scored(Record::parse(line, true)?)?.view()?, None)
        };
        return Batch { lines_per_job: 1, may_be_position: may_be_record, advise }
            .answer(request, streams);
    }
    if args.has(PUZZLE) {
        args.forbid(&[RECORD, NEXT, CORRECT, WAIT], "--puzzle")?;
        let player = setting.player(request)?.with_seed(0);
        let (score, habit) = (setting.score.unwrap_or_default(), args.choice(HABIT, Habit::ALL)?);
        let (view, card) = player.puzzle(score, habit, &mut Random::new(setting.seed))?;
        return advice(request, player, &view, card);
    }
    args.forbid(&[HABIT], "a record; add --puzzle")?;
    let record = setting.record(request, streams)?;
    if !args.has(NEXT) {
        args.forbid(&[CORRECT, WAIT], "advice; add --next")?;
        return advice(request, setting.player(request)?, &record.view()?, None);
    }
    let (cards, steps) = (record.cards(), record.steps());
    let corrected = args.number(CORRECT, 1..=cards.len())?;
    let roles =
        Vec::from_iter(cards.iter().zip(&steps).map(|(&card, before)| (card, before.role(card))));
    let (from, later) =
        corrected.map_or((&record, &[][..]), |at| (&steps[at - 1], &roles[at - 1..]));
    let next = from.next(later).into_iter().map(|(card, made)| NextRecord {
        card,
        dropped: cards.len().saturating_sub(made.cards().len()),
        record: made.to_string(),
    });
    let entered = roles.iter().zip(&steps).map(|(&(card, due), before)| Entered {
        card,
        due,
        trick: before.view.as_ref().map_or(usize::from(before.dealt.len() == 13), |view| {
            view.tricks().len() + usize::from(before.due() != Some(Role::Drawn))
        }),
    });
    let wants_hint = record.due() == Some(Role::Play) && corrected.is_none() && !args.has(WAIT);
    let (view, table) =
        (record.view.as_ref().filter(|_| wants_hint), record.view.as_ref().map(table));
    let end = table.as_ref().map(|it| it.taken).filter(|_| record.due().is_none());
    let other = if record.score == Some(Score::All) { Score::Last } else { Score::All };
    Ok(Reply::GermanNext(Box::new(GermanNext {
        due: record.due(),
        next: next.collect(),
        undo: steps.last().map(Record::to_string),
        dealt: Hand::of_distinct(&record.dealt).listed(),
        table,
        winner: end.filter(|[own, his]| own != his).map(|[own, his]| user_if(own > his)),
        counting: record.score.unwrap_or_default().tricks(),
        rescored: record.clone().with_score(Some(other)).to_string(),
        hint: view.map(|view| hint(request, setting.player(request)?, view, None)).transpose()?,
        record: record.to_string(),
        leaders: record
            .led_by(Side::Hand)
            .zip(record.led_by(Side::Against))
            .map(|(a, b)| [a, b].map(|it| it.to_string())),
        entered: entered.collect(),
    })))
}

fn reviewed(request: Request, player: Player, view: &View) -> GermanReview {
    let earlier = view.earlier();
    let plays =
        player.review_in_full(view, request.progress).into_iter().map(|(play, seen, advice)| {
            Judged {
                play: Play { player: user_if(play.player == view.side()), ..play },
                hand: seen.hand().listed(),
                up: seen.up(seen.tricks().len()),
                weight: Weight::of(play.mistake, play.lost, play.lost_win == 1.0),
                worth: advice.worth,
                led: seen.led(),
                moves: advice.moves,
                sentence: advice.reason.sentence(|card| card.to_string()),
                reason: advice.reason,
                table: table(&earlier[seen.played().count()]),
            }
        });
    GermanReview {
        score: view.score().unwrap_or_default(),
        table: table(view).into(),
        plays: plays.collect(),
    }
}

pub fn review(request: Request, streams: Streams) -> Result<Reply> {
    let setting = Setting::new(request.args, request.seed()?)?;
    let view = setting.record(request, streams)?.view()?;
    Ok(Reply::GermanReview(reviewed(request, setting.player(request)?, &view)))
}

#[derive(Clone)]
struct Session {
    opponent: Setting,
    you: Side,
    round: Round,
}

pub fn deal(args: &Args, seed: u64) -> Result<impl InProgress + use<>> {
    let opponent = Setting::new(args, seed)?;
    let round = Round::deal(&mut Random::new(seed)).with_score(opponent.score.unwrap_or_default());
    Ok(Session { opponent, you: user_if(!args.has(SECOND)), round })
}

impl Session {
    fn view(&self) -> &View {
        self.round.view(self.you)
    }

    /// Gives hints and reviews, which an easy opponent must not make worse.
    fn adviser(&self) -> Setting {
        Setting {
            samples: self.opponent.samples.max(Player::SAMPLES),
            seed: 0,
            novice: None,
            ..self.opponent
        }
    }
}

impl InProgress for Session {
    type Move = Card;
    const GAME: Game = Game::German;

    fn turn(&self) -> Option<Side> {
        self.round.turn().map(|side| user_if(side == self.you))
    }

    fn legal(&self) -> Vec<Card> {
        self.round.legal_cards().listed()
    }

    fn position(&self) -> String {
        self.view().to_string()
    }

    fn read(&self, typed: &str) -> Result<Card, StateError> {
        meant(self.view().legal_cards(), typed)
    }

    fn play(&mut self, card: Card) -> Result<(), StateError> {
        self.round.play(card).map(drop)
    }

    fn choose(&self, request: Request) -> Result<Card> {
        let view = self.round.view(self.round.turn().unwrap_or(self.you));
        Ok(match self.opponent.novice {
            Some(novice) => novice.choose(view),
            None => self.opponent.player(request)?.choose(view),
        }?)
    }

    fn result(&self) -> [i32; 2] {
        let [yours, theirs] = table(self.view()).taken.map(i32::from);
        [yours, yours - theirs]
    }

    fn table(&self) -> GameView {
        GameView::Whist(table(self.view()))
    }

    fn is_settled(&self) -> bool {
        let view = self.view();
        let ending =
            || Position::new(Some(view.trump()), view.hand(), view.known_against(), view.led());
        view.stock() == 0 && (table(view).is_decided() || ending().is_ok_and(|it| it.is_settled()))
    }

    fn hint(&self, request: Request) -> Result<Reply> {
        advice(request, self.adviser().player(request)?, self.view(), None)
    }

    fn review(&self, request: Request) -> Result<(Reply, Vec<f64>)> {
        let review = reviewed(request, self.adviser().player(request)?, self.view());
        let mistakes = review
            .plays
            .iter()
            .map(|it| it.play)
            .filter(|play| play.mistake && play.player == Side::Hand);
        let losses = mistakes.map(|play| play.lost.max(0.0)).collect();
        Ok((Reply::GermanReview(review), losses))
    }
}
