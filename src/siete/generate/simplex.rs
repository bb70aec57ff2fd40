//! The simplex method, for small problems in which zero is feasible.

/// Anything less counts as zero.
const TINY: f64 = 1e-12;
/// A smaller pivot would magnify rounding too much.
const LEAST_PIVOT: f64 = 1e-10;
/// After so many pivots, each limit grows by a multiple of the nudge.
const STALLED: usize = 200;
const NUDGE: f64 = 1e-13;
/// Far more than any problem here takes.
const MOST_PIVOTS: usize = 1000;

pub struct Optimum {
    pub variables: Vec<f64>,
    /// What one more of each row's limit would add to the objective.
    pub prices: Vec<f64>,
}

/// Maximises `objective` over variables of at least 0. Each row has a factor for each variable,
/// and ends in the limit on that sum, which is at least 0. `None` if rounding has kept it from the
/// optimum.
pub fn maximise(objective: &[f64], mut rows: Vec<Vec<f64>>) -> Option<Optimum> {
    let (width, height) = (objective.len(), rows.len());
    rows.push(objective.iter().map(|factor| -factor).chain([0.0]).collect());
    // The variable of each column and of each row. Those from `width` on are the rows' slacks.
    let (mut outside, mut basis) =
        (Vec::from_iter(0..width), Vec::from_iter(width..width + height));
    for pivots in 0.. {
        // Limits that differ a little end a circle of pivots that gain nothing.
        if pivots % STALLED == STALLED - 1 {
            (0..height).for_each(|row| {
                rows[row][width] = rows[row][width].max(0.0) + NUDGE * (row + 1) as f64
            });
        }
        let improving = (0..width).filter(|&column| rows[height][column] < -TINY);
        let Some(column) = improving.min_by(|&a, &b| rows[height][a].total_cmp(&rows[height][b]))
        else {
            break;
        };
        // Of rows that tie, the slight slack favours the one with the largest pivot.
        let ratio = |row: usize| (rows[row][width].max(0.0) + 1e-15) / rows[row][column];
        let limiting = (0..height).filter(|&row| rows[row][column] > LEAST_PIVOT);
        let row = limiting
            .min_by(|&a, &b| ratio(a).total_cmp(&ratio(b)))
            .filter(|_| pivots < MOST_PIVOTS)?;

        let mut pivot = std::mem::take(&mut rows[row]);
        let divisor = std::mem::replace(&mut pivot[column], 1.0);
        pivot.iter_mut().for_each(|factor| *factor /= divisor);
        for other in rows.iter_mut().filter(|other| !other.is_empty()) {
            let times = std::mem::take(&mut other[column]);
            other.iter_mut().zip(&pivot).for_each(|(factor, pivot)| *factor -= times * pivot);
        }
        rows[row] = pivot;
        std::mem::swap(&mut outside[column], &mut basis[row]);
    }
    let (mut variables, mut prices) = (vec![0.0; width + height], vec![0.0; width + height]);
    let clean = |number: f64| if number > TINY { number } else { 0.0 };
    (0..height).for_each(|row| variables[basis[row]] = clean(rows[row][width]));
    (0..width).for_each(|column| prices[outside[column]] = clean(rows[height][column]));
    variables.truncate(width);
    Some(Optimum { variables, prices: prices.split_off(width) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_problem_with_no_optimum_gives_none() {
        let optimum = maximise(&[1.0, 2.0], vec![vec![1.0, 1.0, 3.0]]).unwrap();
        assert_eq!((optimum.variables, optimum.prices), (vec![0.0, 3.0], vec![2.0]));
        assert!(maximise(&[1.0, 2.0], vec![vec![1.0, -1.0, 3.0]]).is_none());
    }
}
