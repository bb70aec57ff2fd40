//! The commands that a request can name, with their flags and help.

use super::context::{Request, Streams};
use super::failure::{Failure, Result};
use super::games::{german, orko, seven, siete, tricks, whist};
use super::grammar::flag::*;
use super::grammar::{Operands, Part, Syntax, suggestion};
use super::reply::Reply;
use super::{answers, games, grade};
use crate::base::StateError;
use crate::base::text::choices;
use crate::orko::Orko;
use crate::table::Game;
use crate::whist::Whist;

/// A command that gives a reply.
pub type Command = Syntax<fn(Request, Streams) -> Result<Reply>>;

/// All of them.
pub const ALL: [&Command; 9] =
    [&SEVEN, &ORKO, &WHIST, &ADVISE, &PLAY, &REVIEW, &STATS_OF_GAME, &GRADE, &INFO];

pub(super) fn named(name: &str) -> Result<&'static Command> {
    let names = ALL.map(|command| command.name);
    let unknown = StateError::unexpected(name, choices(&names));
    let known = ALL.into_iter().find(|command| command.name.eq_ignore_ascii_case(name.trim()));
    known.ok_or_else(|| Failure::Usage(format!("{unknown}{}", suggestion(name, names))))
}

const SEVEN: Command = Syntax {
    about: "Answers Seven and a half: the chance of winning by drawing, and by standing.",
    name: "seven",
    whole: Some(("[FILE] [OPTIONS]", answers::seven)),
    flags: &[THREADS, LIVE, STATS, CASES, TABLES],
    notes: "\
With no FILE, or -, it reads standard input: the number of cases (optional),
then for each a first card (F or 1 to 7) and the counts of F and 1 to 7 left.

Example:
  echo \"7 12 4 4 4 4 4 4 3\" | cardbase seven",
    ..Syntax::PLAIN
};

const ORKO: Command = Syntax {
    about: "Answers Orko: the tricks that the leader takes.",
    name: "orko",
    whole: Some(("[FILE] [OPTIONS]", answers::orko)),
    flags: &[RANKS, THREADS, TIME_LIMIT, LIVE, STATS, CASES, TABLES],
    notes: "\
With no FILE, or -, it reads standard input: a line with the leader's half of
the deck for each deal, then a line of stars (optional).

Example:
  echo \"G1 G3 B2 R2 Y1 R3 R5 Y2 Y3 G5\" | cardbase orko",
    ..Syntax::PLAIN
};

const WHIST: Command = Syntax {
    about: "Answers whist for two: the tricks that a hand takes, with both hands open.",
    name: "whist",
    whole: Some(("[FILE] [OPTIONS]", answers::whist)),
    flags: &[THREADS, TIME_LIMIT, LIVE, STATS, CASES, TABLES],
    notes: "\
With no FILE, or -, it reads standard input. Each line is
TRUMP / HAND / AGAINST, and HAND leads. If the opponent has led a card, add
/ LED. TRUMP is S, H, D, C or NT, and a hand is AS KS 10h, ♠AK ♥T or AK.T..

Example:
  echo \"S / AH KH / 2H 2S\" | cardbase whist",
    ..Syntax::PLAIN
};

/// `advise`.
pub const ADVISE: Command = Syntax {
    about: "Says what to play in any position, and why.",
    name: "advise",
    operands: Operands::GameAndFile,
    flags: &[JSON, THREADS, LIVE, TABLES],
    parts: &[
        Part::new(
            Game::Seven,
            seven::advise,
            ["[--hand CARDS | --chart] [OPTIONS]", "--hand F 3"],
            &[
                HAND.about("Your cards: 3 F, A K or as rey. Without it: each first card"),
                DECK,
                CHART,
                WHY,
                BATCH.about("Answer each line HAND [/ DECK] in JSON"),
            ],
        ),
        Part::new(
            Game::Orko,
            tricks::advise::<Orko>,
            ["--hand CARDS [OPTIONS]", "--hand R1 R3 G2 --against R4 G1 --led R2"],
            &[
                HAND.about("The cards of the player to move: R1 3G, or R 1 3 Y - G 2"),
                REST,
                LED,
                RIVAL,
                WHY,
                RANKS,
                TIME_LIMIT,
                BATCH.about("Answer each line HAND [/ AGAINST [/ LED]] in JSON"),
            ],
        ),
        Part::new(
            Game::Whist,
            tricks::advise::<Whist>,
            [
                "--trump T --hand CARDS --against CARDS [OPTIONS]",
                "--trump S --hand AH KH --against 2H 2S",
            ],
            &[
                TRUMP,
                HAND.about("The cards of the player to move: AS KS 10h, or AK.T.."),
                AGAINST,
                LED,
                RIVAL,
                WHY,
                TIME_LIMIT,
                BATCH.about("Answer each line TRUMP / HAND / AGAINST [/ LED] in JSON"),
            ],
        ),
        Part::new(
            Game::Siete,
            siete::advise,
            ["[--hand CARDS | --against CARDS --bank CARDS]", "--hand 4 F"],
            &[
                HAND.about("The player's cards in order, with x before a later hidden one: F x3 2"),
                AGAINST.about("The player's cards as the bank sees them: F x 2. Give it once for each player").repeated(),
                BANK,
                BET,
                STANDS_ON,
                SEEN,
                CHART.about("A chart to learn, as with no cards"),
                NEXT,
                NO_HINT,
                RECORD.about("With --next: all that has happened, as its last reply gave it"),
                PLAYERS,
                SEAT,
                RULES,
                DOUBLE,
                SWAP,
                WILD,
                ROYAL,
                MAX_BET,
                BATCH.about("Answer each line [BET] PLAYER [/ ... / BANK] in JSON"),
            ],
        ),
        Part::new(
            Game::German,
            german::advise,
            ["[FILE | --record TEXT] [OPTIONS]", "--record AJT5.A.AK.KQ9643 / 3S KH"],
            &[
                RECORD,
                RIVAL,
                PUZZLE.about("Deal a position by --seed in which one card is clearly best"),
                HABIT,
                NEXT,
                CORRECT,
                NO_HINT,
                SCORE,
                LEVEL,
                SAMPLES,
                SEED,
                BATCH.about("Answer each line, a record, in JSON"),
            ],
        ),
    ],
    notes: "\
--batch reads the file that you name, or else standard input.
Colour is used on a terminal, unless NO_COLOR is set.",
    ..Syntax::PLAIN
};

/// `play`, to which a terminal adds its dialogue and its files.
pub const PLAY: Command = Syntax {
    about: "Plays a game against you, and then reviews it.",
    name: "play",
    flags: &[
        SEED.about("Deal the game with this number (default: a new game)"),
        MOVES,
        HINT,
        JSON.about("Hold no dialogue, and write the game so far"),
        WITH_REVIEW,
        WAIT,
        THREADS,
        LIVE,
        TABLES,
    ],
    parts: &[
        Part::new(Game::Seven, games::play, ["[OPTIONS]", ""], &[HAND, DECK]),
        Part::new(
            Game::Orko,
            games::play,
            ["[OPTIONS]", "--ranks 3 --second"],
            &[HAND, REST, LED, RANKS, SECOND, RIVAL, FINISH, TIME_LIMIT],
        ),
        Part::new(
            Game::Whist,
            games::play,
            ["[OPTIONS]", "--tricks 5"],
            &[ANY_TRUMP, TRICKS, HAND, AGAINST, LED, SECOND, PUZZLE, RIVAL, FINISH, TIME_LIMIT],
        ),
        Part::new(
            Game::Siete,
            games::play,
            ["[OPTIONS]", "--rules italian --bank"],
            &[AS_BANK, SEEN, RULES, DOUBLE, SWAP, WILD, ROYAL, MAX_BET],
        ),
        Part::new(
            Game::German,
            games::play,
            ["[OPTIONS]", "--level easy"],
            &[LEVEL, SAMPLES, SCORE, SECOND, RIVAL, FINISH],
        ),
    ],
    notes: "The game tells you its rules, and what you can type.",
    ..Syntax::PLAIN
};

const REVIEW: Command = Syntax {
    about: "Goes over a game, marks each mistake, and shows what was better.",
    name: "review",
    operands: Operands::GameAndFile,
    flags: &[JSON, THREADS, LIVE, TABLES],
    parts: &[
        Part::new(
            Game::Seven,
            seven::review,
            ["--played CARDS [OPTIONS]", "--played 5 F 3"],
            &[PLAYED.about("The cards that you got, in order"), DECK],
        ),
        Part::new(
            Game::Orko,
            tricks::review::<Orko>,
            ["--played CARDS [OPTIONS]", "--hand R1 R3 --against R2 G1 --played R1 R2"],
            &[PLAYED, HAND, REST, RANKS, TIME_LIMIT],
        ),
        Part::new(
            Game::Whist,
            tricks::review::<Whist>,
            ["--trump T --played CARDS [OPTIONS]", "--trump S --played 2S QH AH KH"],
            &[PLAYED, TRUMP, HAND, AGAINST, TIME_LIMIT],
        ),
        Part::new(
            Game::German,
            german::review,
            ["[FILE] [OPTIONS]", "game.txt"],
            &[
                RECORD.about("The record, in place of a FILE that has a trick on each line"),
                EVERY_TRICK,
                SCORE,
                LEVEL,
                SAMPLES,
                SEED,
            ],
        ),
    ],
    notes: "\
With --played, the first card of a trick game tells who led. With no hands
given, they are taken from a whole game's cards, and you are the first leader.",
    ..Syntax::PLAIN
};

const STATS_OF_GAME: Command = Syntax {
    about: "Describes the whole game under perfect play: how often it ends in each way.",
    name: "stats",
    flags: &[JSON, THREADS, LIVE, TABLES],
    parts: &[
        Part::new(Game::Seven, seven::stats, ["[OPTIONS]", ""], &[DECK]),
        Part::new(
            Game::Orko,
            orko::stats,
            ["[--sample N] [OPTIONS]", "--ranks 13 --sample 200"],
            &[RANKS, SAMPLE, SEED, TIME_LIMIT],
        ),
        Part::new(
            Game::Whist,
            whist::stats,
            ["--sample N [OPTIONS]", "--sample 100000"],
            &[ANY_TRUMP, TRICKS, SAMPLE, SEED, TIME_LIMIT],
        ),
        Part::new(
            Game::Siete,
            siete::stats,
            ["[OPTIONS]", "--max-bet 5"],
            &[SEEN, RULES, DOUBLE, SWAP, WILD, ROYAL, MAX_BET],
        ),
    ],
    ..Syntax::PLAIN
};

const GRADE: Command = Syntax {
    about: "Judges what your solution printed for a file of tests, and runs nothing.",
    name: "grade",
    operands: Operands::GameAndFile,
    flags: &[INPUT, FILE, JSON, LIVE, TABLES],
    parts: &[
        Part::new(Game::Seven, grade::seven, ["[FILE | --input]", "--input"], &[]),
        Part::new(Game::Orko, grade::orko, ["[FILE | --input]", "output.txt"], &[]),
    ],
    notes: "\
Write a file of tests with --input, run your solution on it, and give its output
as FILE or on standard input. The exit status is 0 whatever the verdict.",
    ..Syntax::PLAIN
};

const INFO: Command = Syntax {
    name: "info",
    about: "Describes each table: coverage, entries, bytes, format version and checksum.",
    whole: Some(("[OPTIONS]", answers::info)),
    operands: Operands::None,
    flags: &[JSON, TABLES],
    notes: "Example:\n  cardbase info --json",
    ..Syntax::PLAIN
};
