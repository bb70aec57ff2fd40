//! The simplex method, for small problems in which zero is feasible. It goes on from its last
//! optimum when variables are added, or their worth changes.

/// Anything less counts as zero.
pub const TINY: f64 = 1e-12;
/// A smaller pivot would magnify rounding too much.
const LEAST_PIVOT: f64 = 1e-10;
/// After so many pivots, each limit grows by a multiple of the nudge.
const STALLED: usize = 200;
const NUDGE: f64 = 1e-13;
/// Far more than any problem here takes.
const MOST_PIVOTS: usize = 1000;

/// Maximises a sum over variables of at least 0, while the sum of each row keeps to its limit.
pub struct Simplex {
    /// The column of each row's slack, of the limits, and of each variable. Each ends in its price.
    numbers: Vec<f64>,
    /// The column of each row.
    basis: Vec<usize>,
    /// How many it has made. Each adds some rounding.
    pub pivots: usize,
}

impl Simplex {
    /// No limit may be below 0.
    pub fn new(limits: &[f64]) -> Self {
        let (rows, height) = (limits.len(), limits.len() + 1);
        let mut numbers = vec![0.0; height * height];
        (0..rows).for_each(|row| numbers[row * height + row] = 1.0);
        numbers[rows * height..][..rows].copy_from_slice(limits);
        Self { numbers, basis: (0..rows).collect(), pivots: 0 }
    }

    fn column(&self, column: usize) -> &[f64] {
        &self.numbers[column * (self.basis.len() + 1)..][..=self.basis.len()]
    }

    /// Adds a variable that is worth nothing, with its factors in some rows, and gives its column.
    pub fn add(&mut self, factors: impl Iterator<Item = (usize, f64)>) -> usize {
        let mut column = vec![0.0; self.basis.len() + 1];
        factors.for_each(|(row, factor)| add_times(&mut column, factor, self.column(row)));
        self.numbers.extend(&column);
        self.numbers.len() / column.len() - 1
    }

    /// Says what the first variables are worth.
    pub fn set_objective(&mut self, worths: &[f64]) {
        let rows = self.basis.len();
        let worth = |column: usize| worths.get(column.wrapping_sub(rows + 1)).copied();
        let held = Vec::from_iter((0..rows).filter_map(|row| Some((row, worth(self.basis[row])?))));
        for (at, column) in self.numbers.chunks_exact_mut(rows + 1).enumerate() {
            let displaced: f64 = held.iter().map(|&(row, worth)| worth * column[row]).sum();
            column[rows] = displaced - worth(at).unwrap_or(0.0);
        }
    }

    /// `None` if there is no optimum, or rounding has kept it from it.
    pub fn maximise(&mut self) -> Option<()> {
        let rows = self.basis.len();
        for pivots in 1..MOST_PIVOTS {
            // Limits that differ a little end a circle of pivots that gain nothing.
            if pivots % STALLED == 0 {
                let limits = self.numbers[rows * (rows + 1)..].iter_mut().zip(1..=rows);
                limits.for_each(|(limit, row)| *limit = limit.max(0.0) + NUDGE * row as f64);
            }
            let prices = self.numbers[rows..].iter().copied().step_by(rows + 1).enumerate();
            let Some((entering, _)) = least(prices.filter(|&(at, it)| it < -TINY && at != rows))
            else {
                return Some(());
            };
            // Of rows that tie, the slight slack favours the one with the largest pivot.
            let (pivot, limits) = (self.column(entering).to_vec(), self.column(rows));
            let ratio = |row: usize| (row, (limits[row].max(0.0) + 1e-15) / pivot[row]);
            let (row, _) = least((0..rows).filter(|&row| pivot[row] > LEAST_PIVOT).map(ratio))?;
            for column in self.numbers.chunks_exact_mut(rows + 1).filter(|it| it[row] != 0.0) {
                let times = column[row] / pivot[row];
                add_times(column, -times, &pivot);
                column[row] = times;
            }
            (self.basis[row], self.pivots) = (entering, self.pivots + 1);
        }
        None
    }

    /// The column and the value of each variable that is above 0.
    pub fn values(&self) -> impl Iterator<Item = (usize, f64)> {
        let values = self.column(self.basis.len()).iter().copied();
        self.basis.iter().copied().zip(values).filter(|&(_, value)| value > TINY)
    }

    /// What one more of a row's limit would add to the objective.
    pub fn price(&self, row: usize) -> f64 {
        Some(self.column(row)[self.basis.len()]).filter(|&price| price > TINY).unwrap_or(0.0)
    }
}

/// The first of the items that have the least number.
pub fn least(items: impl Iterator<Item = (usize, f64)>) -> Option<(usize, f64)> {
    items.reduce(|least, next| if next.1 < least.1 { next } else { least })
}

fn add_times(column: &mut [f64], times: f64, other: &[f64]) {
    column.iter_mut().zip(other).for_each(|(number, other)| *number += times * other);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_optimum_follows_the_objective_and_a_problem_with_no_optimum_gives_none() {
        let mut problem = Simplex::new(&[3.0]);
        let [first, second] = [0, 1].map(|_| problem.add([(0, 1.0)].into_iter()));
        for (worths, best) in [([1.0, 2.0], second), ([2.0, 1.0], first)] {
            problem.set_objective(&worths);
            problem.maximise().unwrap();
            assert_eq!(
                (Vec::from_iter(problem.values()), problem.price(0)),
                (vec![(best, 3.0)], 2.0)
            );
        }
        problem.add([(0, -1.0)].into_iter());
        assert!(problem.maximise().is_none());
    }
}
