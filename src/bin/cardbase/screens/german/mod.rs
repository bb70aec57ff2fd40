//! The screens of German whist, and the pieces that they share.

pub mod advice;
pub mod review;

/// The decimals that an estimate with this standard error has earned.
fn decimals(error: f64) -> usize {
    usize::from(error < 0.5) + usize::from(error < 0.02)
}

/// A number of tricks, with its error rounded up unless it is exact.
fn estimate(tricks: f64, error: f64) -> String {
    let (decimals, whole) = (decimals(error), 10f64.powi(decimals(error) as i32));
    match error {
        0.0 => format!("{tricks:0$.1$}", 2, if tricks.fract() == 0.0 { 0 } else { 2 }),
        _ => format!(
            "{tricks:0$.decimals$} ± {1:.decimals$}",
            2 + decimals + decimals.min(1),
            (error * whole).ceil() / whole
        ),
    }
}
