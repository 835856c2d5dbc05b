//! Solves Bank by value iteration on whole rows of scores, which the compiler can vectorise.
//!
//! Halving and wiping lower a score, so there is no order that solves the table in one sweep.

use std::array;
use std::cmp::Ordering;

use crate::engine::rules::bank::{MAX_SUM, MIN_SUM};
use crate::engine::rules::{BySeat, Seat};

/// How many of the 216 rolls give each sum from 6 to 18 without a one.
const WAYS_PER_SUM: [f64; 13] =
    [1.0, 3.0, 6.0, 10.0, 15.0, 18.0, 19.0, 18.0, 15.0, 10.0, 6.0, 3.0, 1.0];
const WAYS_WITH_ONE_1: f64 = 75.0;
const WAYS_WITH_TWO_1S: f64 = 15.0;

const TOLERANCE: f64 = 1e-11;
// Values change in the same direction from sweep to sweep, and from row to row. So each update
// overshoots by RELAXATION, and each row starts with CARRY times the change of the row above. This
// saves two sweeps in three. Much larger values diverge; a test solves every allowed goal.
const RELAXATION: f64 = 1.12;
const CARRY: f64 = 0.8;

/// A table of chances, indexed by the first seat's score and then the second's.
type Rows = Vec<Vec<f64>>;

/// The solution of Bank for one goal.
pub struct Chances {
    goal: usize,
    /// The first seat's chance just before each seat rolls. In the first seat's table, the entries
    /// at or past the goal hold the result of the game.
    before: BySeat<Rows>,
}

impl Chances {
    pub fn solve(goal: usize) -> Chances {
        let scores = goal + MAX_SUM as usize;
        let before = BySeat { first: results(scores, scores), second: results(scores, goal) };
        let mut chances = Chances { goal, before };
        // The second seat's last turn depends only on final results, so it is solved first. Each
        // pass multiplies the error by at most 125/216.
        for first in goal..scores {
            for _ in 0..64 {
                chances.improve_second(first, 1.0);
            }
        }
        while chances.sweep() {}
        chances
    }

    /// Returns the first seat's chance when `turn` is about to roll.
    pub fn rolling(&self, turn: Seat, scores: BySeat<u32>) -> f64 {
        self.before[turn][scores.first as usize][scores.second as usize]
    }

    /// Updates every row once. Returns true if any value changed by more than the tolerance.
    fn sweep(&mut self) -> bool {
        let mut changes = vec![0.0; self.goal];
        let mut old_row = vec![0.0; self.goal];
        let mut has_changed = false;
        for first in (0..self.goal).rev() {
            old_row.copy_from_slice(&self.before.second[first]);
            for (chance, change) in self.before.second[first].iter_mut().zip(&changes) {
                *chance += CARRY * change;
            }
            self.improve_first(first);
            self.improve_second(first, RELAXATION);
            let new_and_old = self.before.second[first].iter().zip(&old_row);
            for (change, (new, old)) in changes.iter_mut().zip(new_and_old) {
                *change = new - old;
            }
            has_changed =
                has_changed || changes.iter().any(|change: &f64| change.abs() > TOLERANCE);
        }
        has_changed
    }

    fn improve_first(&mut self, first: usize) {
        let BySeat { first: own, second: next } = &mut self.before;
        let ones = [&next[first][..], &next[first / 2], &next[0]];
        let banked = array::from_fn(|index| &next[first + MIN_SUM as usize + index][..]);
        let better = |a: f64, b: f64| if a > b { a } else { b };
        improve(&mut own[first][..self.goal], ones, banked, better, RELAXATION);
    }

    fn improve_second(&mut self, first: usize, relaxation: f64) {
        let BySeat { first: next, second: own } = &mut self.before;
        let next = &next[first];
        let halved: Vec<f64> = (0..self.goal).map(|second| next[second / 2]).collect();
        let wiped = vec![next[0]; self.goal];
        let banked = array::from_fn(|index| &next[MIN_SUM as usize + index..]);
        let better = |a: f64, b: f64| if a < b { a } else { b };
        improve(&mut own[first], [next, &halved, &wiped], banked, better, relaxation);
    }
}

/// Returns a table of the first seat's result if the game ended at each pair of scores.
fn results(height: usize, width: usize) -> Rows {
    let result = |first: usize, second: usize| match first.cmp(&second) {
        Ordering::Greater => 1.0,
        Ordering::Equal => 0.5,
        Ordering::Less => 0.0,
    };
    let row = |first: usize| (0..width).map(|second| result(first, second)).collect();
    (0..height).map(row).collect()
}

/// Updates one row from the rows that a roll can lead to.
///
/// `ones` has the rows after one, two and three ones, and `banked` has the row after banking each
/// sum. `better` picks the mover's preferred chance; `f64::max` would be slower, as it handles NaN.
fn improve(
    row: &mut [f64],
    ones: [&[f64]; 3],
    banked: [&[f64]; WAYS_PER_SUM.len()],
    better: impl Fn(f64, f64) -> f64,
    relaxation: f64,
) {
    // Slices of equal length let the compiler remove the bounds checks.
    let [passed, halved, wiped] = ones.map(|next| &next[..row.len()]);
    let banked = banked.map(|next| &next[..row.len()]);
    for index in 0..row.len() {
        let mut total =
            WAYS_WITH_ONE_1 * passed[index] + WAYS_WITH_TWO_1S * halved[index] + wiped[index];
        for (ways, next) in WAYS_PER_SUM.iter().zip(&banked) {
            total += ways * better(next[index], row[index]);
        }
        row[index] += relaxation * (total * (1.0 / 216.0) - row[index]);
    }
}
