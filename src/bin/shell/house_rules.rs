//! The flags that give the rules of siete y media, for both programs.

use cardbase::siete::{Double, Rules};

use super::args::Args;
use super::failure::Failure;
use super::syntax::Flag;

pub const RULES: Flag = Flag::word("--rules", "NAME", "spanish (the default) or italian");
pub const DOUBLE: Flag =
    Flag::word("--double", "WHEN", "Which 7.5 is paid double: always, two-cards or never");
pub const SWAP: Flag =
    Flag::word("--swap", "yes|no", "Whether the player may swap his hidden card");
pub const WILD: Flag = Flag::word("--wild", "yes|no", "Whether one face, the matta, is wild");
pub const MAX_BET: Flag =
    Flag::word("--max-bet", "N", "The largest bet, from 1 (the default) to 100");

/// The rules that the flags ask for, if any is given.
pub fn asked(args: &Args) -> Result<Option<Rules>, Failure> {
    let is_yes = |flag| Ok::<_, Failure>(args.choice(flag, &["yes", "no"])?.map(|it| it == "yes"));
    let rules = match args.choice(RULES, &["spanish", "italian"])? {
        Some("italian") => Rules::ITALIAN,
        _ => Rules::SPANISH,
    };
    let double = args.choice(DOUBLE, &[Double::Always, Double::TwoCards, Double::Never])?;
    let rules = rules
        .with_double(double.unwrap_or(rules.double()))
        .with_swap(is_yes(SWAP)?.unwrap_or(rules.swap()))
        .with_wild(is_yes(WILD)?.unwrap_or(rules.wild()))
        .with_max_bet(args.number(MAX_BET, 1..=100)?.unwrap_or(1))?;
    Ok([RULES, DOUBLE, SWAP, WILD, MAX_BET].into_iter().any(|flag| args.has(flag)).then_some(rules))
}
