//! `cardbase seven`, `cardbase orko` and `cardbase whist`.

use std::fs::File;
use std::io::{self, IsTerminal, Write};

use cardbase::{Input, JudgeError, Stats, orko, seven, whist};

use crate::flag::{LIVE, RANKS, TABLES, THREADS, TIME_LIMIT};
use crate::games::orko::ranks;
use crate::options::{self, Syntax};
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::output::tell;
use crate::shell::progress::Progress;
use crate::shell::syntax::Flag;
use crate::source::{Source, note_title};

const STATS: Flag = Flag::switch("--stats", "Say on standard error how many the table answered");

pub const SEVEN: Syntax = Syntax {
    about: "Answers Seven and a half: the chance of winning by drawing, and by standing.",
    usage: "seven [FILE] [OPTIONS]",
    flags: &[THREADS, LIVE, STATS, TABLES],
    notes: "\
With no FILE, or -, it reads standard input: the number of cases (optional),
then for each a first card (F or 1 to 7) and the counts of F and 1 to 7 left.

Example:
  echo \"7 12 4 4 4 4 4 4 3\" | cardbase seven",
    ..Syntax::PLAIN
};

pub const ORKO: Syntax = Syntax {
    about: "Answers Orko: the tricks that the leader takes.",
    usage: "orko [FILE] [OPTIONS]",
    flags: &[RANKS, THREADS, TIME_LIMIT, LIVE, STATS, TABLES],
    notes: "\
With no FILE, or -, it reads standard input: a line with the leader's half of
the deck for each deal, then a line of stars (optional).

Example:
  echo \"G1 G3 B2 R2 Y1 R3 R5 Y2 Y3 G5\" | cardbase orko",
    ..Syntax::PLAIN
};

pub const WHIST: Syntax = Syntax {
    about: "Answers whist for two: the tricks that a hand takes, with both hands open.",
    usage: "whist [FILE] [OPTIONS]",
    flags: &[THREADS, TIME_LIMIT, LIVE, STATS, TABLES],
    notes: "\
With no FILE, or -, it reads standard input. Each line is
TRUMP / HAND / AGAINST, and HAND leads. If the opponent has led a card, add
/ LED. TRUMP is S, H, D, C or NT, and a hand is AS KS 10h, ♠AK ♥T or AK.T..

Example:
  echo \"S / AH KH / 2H 2S\" | cardbase whist",
    ..Syntax::PLAIN
};

pub fn seven(args: &Args) -> Result<(), Failure> {
    let solver: seven::Solver = options::solver(args)?;
    run(args, false, |input, output| solver.judge(input, output))
}

pub fn orko(args: &Args) -> Result<(), Failure> {
    let solver: orko::Solver = options::solver(args)?;
    let (ranks, control) = (ranks(args)?, options::control(args)?);
    run(args, ranks.get() >= 9, |input, output| solver.judge_with(ranks, control, input, output))
}

pub fn whist(args: &Args) -> Result<(), Failure> {
    let (solver, control): (whist::Solver, _) = (options::solver(args)?, options::control(args)?);
    run(args, true, |input, output| solver.answer_lines(control, input, output))
}

/// `is_slow` if a case can take long enough to want progress shown.
fn run(
    args: &Args,
    is_slow: bool,
    judge: impl Fn(Input<File>, &mut dyn Write) -> Result<Stats, JudgeError>,
) -> Result<(), Failure> {
    let source = Source::new(args.operand());
    let file = source.open().map_err(|error| source.unreadable(&error))?;
    let is_interactive = source.is_standard_input() && file.is_terminal();
    let input =
        if is_interactive { Input::typed(file) } else { Input::file(file) }.on_title(note_title);
    let stats = if is_interactive || !is_slow {
        judge(input, &mut io::stdout().lock())
    } else {
        judge(input, &mut Counting { progress: Progress::new("solving".into()), answered: 0 })
    };
    let stats = stats.map_err(|error| source.failure(error))?;
    if args.has(STATS) {
        tell(format_args!(
            "{} from the table, {} from search",
            stats.from_table, stats.from_search
        ));
    }
    Ok(())
}

/// Standard output, with a line of progress kept below the answers.
struct Counting {
    progress: Progress,
    answered: usize,
}

impl Write for Counting {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.answered += bytes.split(|&byte| byte == b'\n').count() - 1;
        let state = format!("deal {}", self.answered + 1);
        self.progress.around(|| io::stdout().write_all(bytes).map(|()| state))?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}
