//! Arrays for inner loops.

/// An item for each place. Unlike `array::from_fn` it is always inlined, and so can be vectorised.
#[inline(always)]
pub fn array_of<T: Copy, const N: usize>(mut item: impl FnMut(usize) -> T) -> [T; N] {
    let (mut all, mut at) = ([item(0); N], 1);
    while at < N {
        (all[at], at) = (item(at), at + 1);
    }
    all
}
