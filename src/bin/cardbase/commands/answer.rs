//! `cardbase seven`, `cardbase orko` and `cardbase whist`.

use std::io::{self, IsTerminal, Write};

use cardbase::{Input, Solver};

use crate::games::GameCli;
use crate::shell::args::Args;
use crate::shell::failure::Failure;
use crate::shell::output::tell;
use crate::shell::progress::Progress;
use crate::source::Source;

pub fn run<G: GameCli>(args: &Args, solver: &Solver<G>) -> Result<(), Failure> {
    let ((judge, is_slow), source) = (G::judge(args, solver)?, Source::new(args.operand()));
    let file = source.open().map_err(|error| source.unreadable(&error))?;
    let is_interactive = source.is_standard_input() && file.is_terminal();
    let input = if is_interactive { Input::typed(file) } else { Input::file(file) };
    let stats = if is_interactive || !is_slow {
        judge(input, &mut io::stdout().lock())
    } else {
        judge(input, &mut Counting { progress: Progress::new("solving".into()), answered: 0 })
    };
    let stats = stats.map_err(|error| source.failure(error))?;
    if args.has("--stats") {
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
