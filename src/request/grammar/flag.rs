//! The flags that several commands or games have.
#![allow(missing_docs, reason = "each has its help")]

#[derive(Clone, Copy, Debug)]
pub struct Flag {
    pub name: &'static str,
    /// What the help calls its value, if it takes one.
    pub value: Option<&'static str>,
    /// Whether the value may be several words.
    pub is_list: bool,
    /// Whether it may be given more than once.
    pub repeats: bool,
    pub help: &'static str,
}

impl Flag {
    pub const fn switch(name: &'static str, help: &'static str) -> Self {
        Self { name, value: None, is_list: false, repeats: false, help }
    }

    pub const fn word(name: &'static str, value: &'static str, help: &'static str) -> Self {
        Self { value: Some(value), ..Self::switch(name, help) }
    }

    pub const fn list(name: &'static str, value: &'static str, help: &'static str) -> Self {
        Self { is_list: true, ..Self::word(name, value, help) }
    }

    pub const fn repeated(self) -> Self {
        Self { repeats: true, ..self }
    }

    /// With the help that fits one command.
    pub const fn about(self, help: &'static str) -> Self {
        Self { help, ..self }
    }
}

pub const THREADS: Flag = Flag::word("--threads", "N", "Use N threads (default: all cores)");
pub const STATS: Flag =
    Flag::switch("--stats", "Say on standard error how many the table answered");
pub const TABLES: Flag = Flag::word("--tables", "DIR", "Use the tables in DIR");
pub const LIVE: Flag = Flag::switch("--live", "Use no table");
pub const JSON: Flag = Flag::switch("--json", "Write JSON");
pub const SEED: Flag =
    Flag::word("--seed", "S", "Make another choice: a number, or random (default: 0)");
pub const TIME_LIMIT: Flag =
    Flag::word("--time-limit", "SECONDS", "Give up on a position after this long, with its bounds");
pub const BATCH: Flag = Flag::switch("--batch", "Answer each line of FILE in JSON");
pub const SAMPLE: Flag = Flag::word("--sample", "N", "Take N random deals");
pub const COUNT: Flag = Flag::word("--count", "N", "Write N cases (default: 10, or 19 for seven)");
pub const ALL: Flag = Flag::switch("--all", "Write every case that the table covers");
pub const JUDGE: Flag = Flag::switch("--judge", "Keep to cases that the judge may send");

pub const HAND: Flag = Flag::list("--hand", "CARDS", "Your cards");
pub const AGAINST: Flag = Flag::list("--against", "CARDS", "The other hand");
pub const LED: Flag = Flag::list("--led", "CARD", "The opponent's lead, which is in neither hand");
pub const PLAYED: Flag = Flag::list("--played", "CARDS", "The cards of both so far, in order");
pub const SECOND: Flag = Flag::switch("--second", "Let the program lead");

pub const DECK: Flag =
    Flag::list("--deck", "COUNTS", "Counts of F and 1 to 7 to draw (default: the rest of 40)");
pub const BOUNDS: Flag = DECK.about("These are the largest counts of F and 1 to 7");
pub const CHART: Flag = Flag::switch("--chart", "The whole strategy: the move for each total");
pub const RANKS: Flag = Flag::word("--ranks", "N", "Values 1 to N, at most 13 (default: 5)");
pub const REST: Flag = AGAINST.about("The other hand, of any deck (default: the rest of the deck)");
pub const TRUMP: Flag = Flag::word("--trump", "T", "The trump suit: S, H, D or C, or NT for none");
pub const ANY_TRUMP: Flag = TRUMP.about("S, H, D or C, or NT for none (default: a random suit)");
pub const TRICKS: Flag = Flag::word("--tricks", "N", "Cards in a hand, at most 26 (default: 13)");

pub const RULES: Flag = Flag::word("--rules", "NAME", "spanish (the default) or italian");
pub const DOUBLE: Flag =
    Flag::word("--double", "WHEN", "Which 7.5 is paid double: always, two-cards or never");
pub const SWAP: Flag =
    Flag::word("--swap", "yes|no", "Whether the player may swap his hidden card");
pub const WILD: Flag = Flag::word("--wild", "yes|no", "Whether one face, the matta, is wild");
pub const MAX_BET: Flag =
    Flag::word("--max-bet", "N", "The largest bet, from 1 (the default) to 100");
pub const ROYAL: Flag =
    Flag::word("--royal", "yes|no", "Whether a 7.5 of two cards beats the bank's of more");
pub const SEEN: Flag = Flag::list("--seen", "CARDS", "Cards that both know to be out of the deck");
pub const BET: Flag = Flag::word("--bet", "N|min|max", "The bet that was made, if the bets differ");
pub const BANK: Flag = Flag::list("--bank", "CARDS", "The bank's cards, if you are the bank");
pub const AS_BANK: Flag = Flag::switch("--bank", "Be the bank");

pub const PUZZLE: Flag =
    Flag::switch("--puzzle", "Deal an ending of up to 16 tricks that only one lead wins");
pub const RECORD: Flag = Flag::list(
    "--record",
    "TEXT",
    "All that you have seen: HAND / UP LEAD REPLY [DRAWN] / ... / UP [LEAD]",
);
pub const LEVEL: Flag = Flag::word(
    "--level",
    "NAME",
    "easy, normal or best (the default). In play also beginner or casual",
);
pub const SAMPLES: Flag =
    Flag::word("--samples", "N", "Imagine N deals for a move (default: 1000)");
pub const SCORE: Flag =
    Flag::word("--score", "last|all", "Count the last 13 tricks (the default), or all 26");
pub const EVERY_TRICK: Flag = ALL.about("List every trick too");
pub const NEXT: Flag =
    Flag::switch("--next", "For an unfinished position: the cards that can come next");

pub const MOVES: Flag = Flag::list("--played", "MOVES", "Start after these moves of both sides");
pub const HINT: Flag = Flag::switch("--hint", "Give the advice at every turn");
pub const WITH_REVIEW: Flag =
    Flag::switch("--review", "Give the whole review, in JSON that of the moves so far");
pub const WAIT: Flag = Flag::switch("--wait", "With --json: make no move for the program");
pub const NO_HINT: Flag = WAIT.about("With --next: give no hint, and so reply at once");
pub const FINISH: Flag = Flag::switch("--finish", "With --json: play for both sides to the end");
pub const RIVAL: Flag =
    Flag::word("--rival", "CARD", "Say why the best card is better than this one");
pub const WHY: Flag = Flag::switch("--why", "In JSON too, give all that explains the answer");
pub const CORRECT: Flag =
    Flag::word("--correct", "N", "With --next: the cards that can replace card N");
pub const CASES: Flag = Flag::switch("--cases", "Write each case as JSON, in place of its answer");
pub const FILE: Flag = Flag::word("--file", "N", "Which file of tests it is about (default: 1)");
pub const INPUT: Flag = Flag::switch("--input", "Write the input that is to be answered");
pub const STANDS_ON: Flag =
    Flag::word("--stands-on", "TOTAL", "The players are no experts, and draw up to this total");
pub const PLAYERS: Flag =
    Flag::word("--players", "N", "With --next: the players against the bank (default: 1)");
pub const SEAT: Flag = Flag::word("--seat", "N|bank", "With --next: your place (default: 1)");
pub const HABIT: Flag = Flag::word(
    "--habit",
    "NAME",
    "With --puzzle: one in which this habit, such as poor-prize, costs tricks",
);
