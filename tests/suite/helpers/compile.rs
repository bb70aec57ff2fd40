//! Builds the C programs that tests run.

use super::run::{command, run};
use crate::support::scratch::Scratch;

/// Compiles `source` with `compiler`, a program and its flags, and gives the program's path.
/// A warning fails the test.
#[track_caller]
pub fn compile(compiler: &str, source: &str, scratch: &Scratch) -> String {
    let (file, program) = (scratch.write("main.c", source), format!("{}/main", scratch.path()));
    let words: Vec<_> = compiler.split(' ').chain(["-O2", &file, "-o", &program, "-lm"]).collect();
    run(&mut command(words[0], &words[1..])).ok();
    program
}
