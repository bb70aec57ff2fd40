//! Finds the word that a slip was meant to be.

/// `; did you mean advise?` if one of `known` is near enough, and else nothing.
pub fn suggestion(typed: &str, known: impl IntoIterator<Item = impl ToString>) -> String {
    let letters = |word: &str| Vec::from_iter(word.trim_start_matches('-').to_lowercase().chars());
    let typed = letters(typed);
    let scored = known.into_iter().map(|word| word.to_string()).filter_map(|word| {
        let known = letters(&word);
        let is_start = typed.len() >= 3 && known.starts_with(&typed);
        let slips = if is_start { 1 } else { slips(&typed, &known)? };
        (3 * slips <= known.len() + 1).then_some((slips, word))
    });
    let nearest = scored.min_by_key(|&(slips, _)| slips);
    nearest.map(|(_, word)| format!("; did you mean {word}?")).unwrap_or_default()
}

/// The fewest letters to add, drop, change or swap, if that is at most two.
fn slips(typed: &[char], known: &[char]) -> Option<usize> {
    fn is_within(a: &[char], b: &[char], slips: usize) -> bool {
        let same = a.iter().zip(b).take_while(|(a, b)| a == b).count();
        let (a, b) = (&a[same..], &b[same..]);
        let is_swap = matches!((a, b), ([w, x, ..], [y, z, ..]) if w == z && x == y);
        let mut skips = [(1, 0), (0, 1), (1, 1)].into_iter().chain(is_swap.then_some((2, 2)));
        a == b
            || slips > 0
                && skips.any(|(i, j)| {
                    a.get(i..).zip(b.get(j..)).is_some_and(|(a, b)| is_within(a, b, slips - 1))
                })
    }
    (0..=2).find(|&slips| is_within(typed, known, slips))
}
