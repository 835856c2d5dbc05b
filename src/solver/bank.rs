//! Bank, solved by value iteration on whole rows of scores, which the compiler can vectorise.
//!
//! Halving and wiping send scores back, so no order settles the table in one sweep.

use std::array;

use crate::game::bank::{LEAST_SUM, MOST_SUM};
use crate::game::{ByPlayer, Player};

/// Of the 216 rolls: how many show each sum without a one, and how many show one and two ones.
const SUMS: [f64; 13] = [1.0, 3.0, 6.0, 10.0, 15.0, 18.0, 19.0, 18.0, 15.0, 10.0, 6.0, 3.0, 1.0];
const ONE_ONE: f64 = 75.0;
const TWO_ONES: f64 = 15.0;

const SETTLED: f64 = 1e-11;
// Each sweep's changes point the same way as the last one's, and as the row above's. Stepping past
// each new value, and starting a row from part of that row's change, saves two sweeps in three.
// Much larger values diverge; a test solves every allowed goal with these.
const OVERSHOOT: f64 = 1.12;
const CARRY: f64 = 0.8;

pub struct Chances {
    goal: usize,
    /// The human's chance before each player's roll, by the human's score, then the computer's.
    /// From the goal up, the table for the human's roll holds the game's result.
    before: ByPlayer<Vec<Vec<f64>>>,
}

impl Chances {
    pub fn solve(goal: usize) -> Chances {
        let scores = goal + MOST_SUM as usize;
        let result =
            |human: usize, computer: usize| 0.5 + 0.5 * f64::from(human.cmp(&computer) as i8);
        let table = |width: usize| -> Vec<Vec<f64>> {
            (0..scores).map(|human| (0..width).map(|it| result(human, it)).collect()).collect()
        };
        let mut chances = Chances { goal, before: ByPlayer([table(scores), table(goal)]) };
        // The computer's last turn rests on results alone. Each pass shrinks the error to 125/216.
        for human in goal..scores {
            (0..64).for_each(|_| chances.improve_computer(human, 1.0));
        }
        while chances.sweep() {}
        chances
    }

    pub fn rolling(&self, turn: Player, human: usize, computer: usize) -> f64 {
        self.before[turn][human][computer]
    }

    /// Says whether anything still changed.
    fn sweep(&mut self) -> bool {
        let (mut change, mut unsettled) = (vec![0.0; self.goal], false);
        for human in (0..self.goal).rev() {
            for (chance, change) in self.before[Player::Computer][human].iter_mut().zip(&mut change)
            {
                (*chance, *change) = (*chance + CARRY * *change, *chance);
            }
            self.improve_human(human);
            self.improve_computer(human, OVERSHOOT);
            for (chance, was) in self.before[Player::Computer][human].iter().zip(&mut change) {
                *was = chance - *was;
            }
            unsettled = unsettled || change.iter().any(|change: &f64| change.abs() > SETTLED);
        }
        unsettled
    }

    fn improve_human(&mut self, human: usize) {
        let [own, next] = &mut self.before.0;
        let ones = [&next[human][..], &next[human / 2], &next[0]];
        let banked = array::from_fn(|index| &next[human + LEAST_SUM as usize + index][..]);
        let better = |a: f64, b: f64| if a > b { a } else { b };
        improve(&mut own[human][..self.goal], ones, banked, better, OVERSHOOT);
    }

    fn improve_computer(&mut self, human: usize, overshoot: f64) {
        let [next, own] = &mut self.before.0;
        let next = &next[human];
        let halved: Vec<f64> = (0..self.goal).map(|computer| next[computer / 2]).collect();
        let wiped = vec![next[0]; self.goal];
        let banked = array::from_fn(|index| &next[LEAST_SUM as usize + index..]);
        let better = |a: f64, b: f64| if a < b { a } else { b };
        improve(&mut own[human], [next, &halved, &wiped], banked, better, overshoot);
    }
}

/// Updates a row from the rows that each roll leads to: one, two or three `ones`, or a sum, which
/// is `banked` if that is `better` than rolling again. (`f64::max` would be slower: it minds NaN.)
fn improve(
    row: &mut [f64],
    ones: [&[f64]; 3],
    banked: [&[f64]; SUMS.len()],
    better: impl Fn(f64, f64) -> f64,
    overshoot: f64,
) {
    // Equal lengths let the bounds checks go.
    let [passed, halved, wiped] = ones.map(|next| &next[..row.len()]);
    let banked = banked.map(|next| &next[..row.len()]);
    for index in 0..row.len() {
        let mut total = ONE_ONE * passed[index] + TWO_ONES * halved[index] + wiped[index];
        for (ways, next) in SUMS.iter().zip(&banked) {
            total += ways * better(next[index], row[index]);
        }
        row[index] += overshoot * (total * (1.0 / 216.0) - row[index]);
    }
}
