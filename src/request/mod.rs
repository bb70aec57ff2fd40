//! One way in to all five games: the words of a command and its input give a typed [`Reply`], which
//! displays as the JSON that the command prints.
//!
//! The terminal, C, Python and the page all stand on this. It opens no file and prints nothing.
//!
//! ```
//! use cardbase::request::Reply;
//!
//! let reply = cardbase::request(&["play", "german", "--seed", "7", "--level", "easy"], "")?;
//! assert!(reply.to_string().starts_with(r#"{"game": "german", "seed": "7", "played": []"#));
//! let Reply::Game(game) = reply else { unreachable!() };
//! assert_eq!(game.legal.len(), 13);
//! # Ok::<(), cardbase::request::Failure>(())
//! ```

mod answers;
mod batch;
pub mod commands;
mod context;
mod failure;
mod games;
mod grade;
pub mod grammar;
mod json;
mod play;
pub mod reply;

use std::io::Read;
use std::sync::{Arc, LazyLock};

pub use self::context::{Request, Streams};
pub use self::failure::{Failure, Result};
pub use self::games::deal;
pub use self::games::tricks::OpenGame;
use self::grammar::{Args, flag};
pub use self::json::json;
pub use self::play::{Deal, Wanted};
pub use self::reply::Reply;
use crate::games::Solvers;
use crate::judge::Input;

/// Does a command with the embedded tables. Any thread may call.
///
/// # Errors
///
/// As for [`Solvers::request`].
pub fn request(words: &[impl AsRef<str>], input: impl AsRef<[u8]>) -> Result<Reply> {
    static EMBEDDED: LazyLock<Solvers> = LazyLock::new(Solvers::default);
    EMBEDDED.request(words, input.as_ref(), |_| ())
}

impl Solvers {
    /// Does `advise`, `play`, `review`, `stats`, `grade`, `info`, `seven`, `orko` or `whist`. `on_note` gets
    /// what the command says on standard error, such as that a line was skipped as a title.
    ///
    /// # Errors
    ///
    /// The command would fail, or its words name a file. A faulty line of a batch is only noted.
    pub fn request(
        &self,
        words: &[impl AsRef<str>],
        input: &[u8],
        on_note: impl Fn(&str) + Send + Sync + 'static,
    ) -> Result<Reply> {
        let words = Vec::from_iter(words.iter().map(AsRef::as_ref));
        self.request_from(&words, Box::new(input), &|_| (), Arc::new(on_note))
    }

    pub(crate) fn request_from(
        &self,
        words: &[&str],
        input: Box<dyn Read + '_>,
        progress: &(dyn Fn(f64) + Sync),
        on_note: Arc<dyn Fn(&str) + Send + Sync>,
    ) -> Result<Reply> {
        let mut words = words.iter().copied();
        let syntax = commands::named(words.next().unwrap_or(""))?;
        let mut flags = words.clone().filter_map(|word| word.split('=').next());
        if let Some(flag) = flags.find(|flag| ["--tables", "--save", "--resume"].contains(flag)) {
            let refusal = format!("{flag} does not go with a request, which opens no file");
            return Err(Failure::Usage(refusal));
        }
        let args = match Args::parse("cardbase", syntax, words.map(Into::into)) {
            Err(Failure::Help(text)) => return Ok(Reply::Text(text)),
            args => args?,
        };
        if args.operands.iter().skip(syntax.whole.is_none().into()).any(|word| word != "-") {
            return Err(Failure::Usage(
                "a request opens no file; give it the text as input".into(),
            ));
        }
        let own = (args.has(flag::LIVE) || args.has(flag::THREADS))
            .then(|| self.as_asked(&args))
            .transpose()?;
        let (solvers, mut output) = (own.as_ref().unwrap_or(self), Vec::new());
        let request = Request { args: &args, solvers, progress, on_note: &on_note };
        let streams = Streams { input: Input::new(input), is_whole: true, output: &mut output };
        match args.handler(syntax)?(request, streams) {
            Ok(Reply::Written) => {}
            Err(Failure::Line(summary)) if args.has(flag::BATCH) => request.note(summary),
            reply => return reply,
        }
        Ok(Reply::Text(String::from_utf8_lossy(&output).trim_end().into()))
    }
}
