//! Judges whether a program's dice differ from run to run.

use super::cell::{Cell, Column};
use super::probe::Probe;

/// The first rolls of two runs must agree this far before their dice count as the same.
const MIN_ROLLS: usize = 10;

/// Judges the ordinary runs, which were all sent the same answers.
pub fn judge(ordinary: &Probe) -> Cell {
    let Probe { runs, evidence, .. } = ordinary;
    let rolls = &evidence.first_rolls;
    let differ = |other: &Vec<_>| rolls[0].iter().zip(other).any(|(one, other)| one != other);
    if rolls.iter().any(differ) {
        return Column::Seeded.pass("The dice differ from run to run.");
    }
    let is_one_game = runs.len() > 1 && runs.iter().all(|run| run.text == runs[0].text);
    if !is_one_game || rolls[0].len() < MIN_ROLLS {
        return Column::Seeded.not_tested("This needs two runs whose dice can be read.");
    }
    if runs[0].text.to_lowercase().contains("seed") {
        return Column::Seeded.not_tested("The program seems to ask for its seed.");
    }
    let at = evidence.choices.first().map_or(0, |choice| choice.at);
    let proofs = runs[..2].iter().map(|run| ordinary.proof_at(run, at, at));
    Column::Seeded.fail(format!("All {} runs printed the same game.", runs.len()), proofs)
}
