//! Slips in printing the two chances.

use crate::contest::Mistake;
use crate::seven::live;
use crate::seven::state::Case;

/// The slip that explains every number of a wrong output, if one does.
pub fn slip(cases: &[Case], got: &str) -> Option<(Mistake, &'static str)> {
    let words = got.split(|c: char| c == '%' || c.is_whitespace()).filter(|word| !word.is_empty());
    let numbers: Vec<u8> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let (pairs, []) = numbers.as_chunks::<2>() else { return None };
    if pairs.len() != cases.len() {
        return None;
    }
    let rounded = |case: &Case| {
        let answer = live::answer(case);
        [answer.hit.get(), answer.stand.get()]
    };
    let printed = || cases.iter().zip(pairs);
    let is_right = |side: usize| printed().all(|(case, pair)| pair[side] == rounded(case)[side]);
    let is_cut_off = |side: usize| {
        printed().all(|(case, pair)| {
            let percent = 100.0 * live::chances(case.first.halves(), &case.deck)[side];
            // A whole percent may have come out a hair too small.
            [-1e-4, 1e-4].into_iter().any(|error| pair[side] == (percent + error) as u8)
        })
    };
    if is_right(0) && is_right(1) {
        Some((
            Mistake::Percent,
            "the numbers are right, but each needs a % straight after it (%% in printf)",
        ))
    } else if printed().all(|(case, &[stand, hit])| [hit, stand] == rounded(case)) {
        Some((
            Mistake::Swapped,
            "the two chances are swapped; drawing comes first, and then standing",
        ))
    } else if (0..2).all(|side| is_right(side) || is_cut_off(side)) {
        Some((Mistake::CutOff, "the chances are cut off, not rounded to the nearest percent"))
    } else {
        None
    }
}
