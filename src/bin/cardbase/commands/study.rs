//! The commands for people who play and study the games. Each game does them in its own way.

use cardbase::games::{Orko, Whist};

use crate::flag::*;
use crate::games::{german, orko, seven, siete, tricks, whist};
use crate::options::Syntax;
use crate::shell::name::Name;
use crate::shell::syntax::{Operands, Part};

pub const ADVISE: Syntax = Syntax {
    about: "Says what to play in any position, and why.",
    usage: "advise",
    operands: Operands::GameAndFile,
    flags: &[JSON, THREADS, LIVE, TABLES],
    parts: &[
        Part {
            game: Name::Seven,
            run: seven::advise,
            usage: ["[--hand CARDS | --chart] [OPTIONS]", "--hand F 3"],
            flags: &[
                HAND.about("Your cards: 3 F, A K or as rey. Without it: each first card"),
                DECK,
                CHART,
                BATCH.about("Answer each line HAND [/ DECK] in JSON"),
            ],
        },
        Part {
            game: Name::Orko,
            run: tricks::advise::<Orko>,
            usage: ["--hand CARDS [OPTIONS]", "--hand R1 R3 G2 --against R4 G1 --led R2"],
            flags: &[
                HAND.about("The cards of the player to move: R1 3G, or R 1 3 Y - G 2"),
                REST,
                LED,
                RANKS,
                TIME_LIMIT,
                BATCH.about("Answer each line HAND [/ AGAINST [/ LED]] in JSON"),
            ],
        },
        Part {
            game: Name::Whist,
            run: tricks::advise::<Whist>,
            usage: [
                "--trump T --hand CARDS --against CARDS [OPTIONS]",
                "--trump S --hand AH KH --against 2H 2S",
            ],
            flags: &[
                TRUMP,
                HAND.about("The cards of the player to move: AS KS 10h, or AK.T.."),
                AGAINST,
                LED,
                TIME_LIMIT,
                BATCH.about("Answer each line TRUMP / HAND / AGAINST [/ LED] in JSON"),
            ],
        },
        Part {
            game: Name::Siete,
            run: siete::advise,
            usage: ["[--hand CARDS | --against CARDS --bank CARDS]", "--hand 4 F"],
            flags: &[
                HAND.about("The player's cards in order, with x before the hidden one unless it is the first: F x3 2. With no cards: a chart to learn"),
                AGAINST.about("The player's cards as the bank sees them: F x 2"),
                BANK, BET, RULES, DOUBLE, SWAP, WILD, MAX_BET,
                BATCH.about("Answer each line [BET] PLAYER [/ BANK] in JSON"),
            ],
        },
        Part {
            game: Name::German,
            run: german::advise,
            usage: ["--record TEXT [OPTIONS]", "--record AJT5.A.AK.KQ9643 / 3S KH"],
            flags: &[RECORD, SCORE, LEVEL, SAMPLES, SEED, BATCH.about("Answer each line, a record, in JSON")],
        },
    ],
    notes: "\
--batch reads the file that you name, or else standard input.
Colour is used on a terminal, unless NO_COLOR is set.",
};

pub const PLAY: Syntax = Syntax {
    about: "Plays a game against you, and then reviews it.",
    usage: "play",
    flags: &[SEED.about("Deal the game with this number (default: a new game)"), LIVE, TABLES],
    parts: &[
        Part {
            game: Name::Seven,
            run: seven::play,
            usage: ["[OPTIONS]", ""],
            flags: &[HAND, DECK],
        },
        Part {
            game: Name::Orko,
            run: tricks::play::<Orko>,
            usage: ["[OPTIONS]", "--ranks 3 --second"],
            flags: &[HAND, REST, RANKS, SECOND, TIME_LIMIT, THREADS],
        },
        Part {
            game: Name::Whist,
            run: tricks::play::<Whist>,
            usage: ["[OPTIONS]", "--tricks 5"],
            flags: &[ANY_TRUMP, TRICKS, HAND, AGAINST, SECOND, PUZZLE, TIME_LIMIT, THREADS],
        },
        Part {
            game: Name::Siete,
            run: siete::play,
            usage: ["[OPTIONS]", "--rules italian --bank"],
            flags: &[AS_BANK, RULES, DOUBLE, SWAP, WILD, MAX_BET],
        },
        Part {
            game: Name::German,
            run: german::play,
            usage: ["[OPTIONS]", "--level easy --save game.txt"],
            flags: &[LEVEL, SAMPLES, SCORE, SECOND, SAVE, THREADS],
        },
    ],
    notes: "The game tells you its rules, and what you can type.",
    ..Syntax::PLAIN
};

pub const REVIEW: Syntax = Syntax {
    about: "Goes over a game, marks each mistake, and shows what was better.",
    usage: "review",
    operands: Operands::GameAndFile,
    flags: &[JSON, LIVE, TABLES],
    parts: &[
        Part {
            game: Name::Seven,
            run: seven::review,
            usage: ["--played CARDS [OPTIONS]", "--played 5 F 3"],
            flags: &[PLAYED.about("The cards that you got, in order"), DECK],
        },
        Part {
            game: Name::Orko,
            run: tricks::review::<Orko>,
            usage: ["--played CARDS [OPTIONS]", "--hand R1 R3 --against R2 G1 --played R1 R2"],
            flags: &[PLAYED, HAND, REST, RANKS, TIME_LIMIT, THREADS],
        },
        Part {
            game: Name::Whist,
            run: tricks::review::<Whist>,
            usage: ["--trump T --played CARDS [OPTIONS]", "--trump S --played 2S QH AH KH"],
            flags: &[PLAYED, TRUMP, HAND, AGAINST, TIME_LIMIT, THREADS],
        },
        Part {
            game: Name::German,
            run: german::review,
            usage: ["[FILE] [OPTIONS]", "game.txt"],
            flags: &[
                RECORD.about("The record, in place of a FILE that has a trick on each line"),
                SCORE,
                SAMPLES,
                SEED,
                THREADS,
            ],
        },
    ],
    notes: "\
With --played, the first card of a trick game tells who led. With no hands
given, they are taken from a whole game's cards, and you are the first leader.",
};

pub const STATS: Syntax = Syntax {
    about: "Describes the whole game under perfect play: how often it ends in each way.",
    usage: "stats",
    flags: &[JSON, LIVE, TABLES],
    parts: &[
        Part { game: Name::Seven, run: seven::stats, usage: ["[OPTIONS]", ""], flags: &[DECK] },
        Part {
            game: Name::Orko,
            run: orko::stats,
            usage: ["[--sample N] [OPTIONS]", "--ranks 13 --sample 200"],
            flags: &[RANKS, SAMPLE, SEED, TIME_LIMIT, THREADS],
        },
        Part {
            game: Name::Whist,
            run: whist::stats,
            usage: ["--sample N [OPTIONS]", "--sample 100000"],
            flags: &[ANY_TRUMP, TRICKS, SAMPLE, SEED, TIME_LIMIT, THREADS],
        },
        Part {
            game: Name::Siete,
            run: siete::stats,
            usage: ["[OPTIONS]", "--max-bet 5"],
            flags: &[RULES, DOUBLE, SWAP, WILD, MAX_BET],
        },
    ],
    ..Syntax::PLAIN
};
