//! Tests that the dice that `check` has read are fair and independent.

use std::collections::HashSet;

use super::Cell;
use crate::engine::rules::Roll;

/// With fewer dice, a die that shows one face twice as often could pass.
const MIN_DICE: usize = 900;
/// Runs whose first rolls are the same had the same seed, and count once.
const FIRST_ROLLS: usize = 10;
/// The limits on Pearson's statistic, for 6 faces and for 36 pairs. Fair dice exceed each less than
/// once in ten million times.
const MAX_FOR_FACES: f64 = 45.0;
const MAX_FOR_PAIRS: f64 = 115.0;
/// The smallest share of the draws that must be shown. Fair dice look loaded if a program hides
/// some, such as the sums that its computer refuses.
const MIN_SHOWN_SHARE: f64 = 0.95;
const PAIRS: [[usize; 2]; 3] = [[0, 1], [0, 2], [1, 2]];

/// The result, and a face that the die lacks.
pub struct Fairness {
    pub cell: Cell,
    pub missing_face: Option<usize>,
}

/// `runs` has the rolls that were read in each run, and `draws` counts the runs' random numbers.
pub fn test(runs: &[&[Roll]], draws: usize) -> Fairness {
    let mut faces = [0; 6];
    let mut pairs = [[0; 36]; 3];
    let mut seen: HashSet<String> = HashSet::new();
    let start = |rolls: &[Roll]| rolls.iter().take(FIRST_ROLLS).map(Roll::to_string).collect();
    for roll in runs.iter().copied().filter(|rolls| seen.insert(start(rolls))).flatten() {
        let dice = Vec::from_iter(roll.faces().iter().map(|face| face.pips() as usize - 1));
        for &die in &dice {
            faces[die] += 1;
        }
        for (counts, [one, other]) in pairs.iter_mut().zip(PAIRS).filter(|_| dice.len() == 3) {
            counts[6 * dice[one] + dice[other]] += 1;
        }
    }
    let total: usize = faces.iter().sum();
    let shown: usize = runs.iter().copied().flatten().map(|roll| roll.faces().len()).sum();
    let is_loaded = pearson(&faces) > MAX_FOR_FACES;
    let dependent = pairs.iter().position(|counts| pearson(counts) > MAX_FOR_PAIRS);
    let mut missing_face: Option<usize> = None;
    let cell = match dependent.filter(|_| total >= MIN_DICE) {
        None if !is_loaded && total >= MIN_DICE => {
            Cell::pass(format!("In {total} dice, every face was about equally common."))
        }
        None if !is_loaded => Cell::not_tested(format!("Only {total} different dice were seen.")),
        _ if (shown as f64) < MIN_SHOWN_SHARE * draws as f64 => {
            Cell::not_tested("Some dice seem to be hidden.")
        }
        Some(index) if !is_loaded => {
            let [one, other] = PAIRS[index].map(|die| die + 1);
            let doubles: usize = pairs[index].iter().step_by(7).sum();
            let evidence = format!("They were equal in {doubles} of {} rolls.", total / 3);
            Cell::fail(format!("Die {other} of each roll depends on die {one}."), evidence)
        }
        _ => {
            missing_face = (1..=6).find(|face| faces[face - 1] == 0);
            let row = |face: usize| format!("{face} came up {} times\n", faces[face - 1]);
            Cell::fail("The faces are not equally common.", (1..=6).map(row).collect())
        }
    };
    Fairness { cell, missing_face }
}

/// Returns Pearson's chi-squared statistic for counts that should be equal. With no counts it is
/// NaN, which exceeds no limit.
fn pearson(counts: &[usize]) -> f64 {
    let expected = counts.iter().sum::<usize>() as f64 / counts.len() as f64;
    counts.iter().map(|&count| (count as f64 - expected).powi(2) / expected).sum()
}
