//! Judges whether the dice differ from run to run, and do not repeat within one.

use std::collections::HashSet;

use super::Cell;
use crate::grade::play::{Fingerprint, Run, Topic};

/// The draws that two runs must share before their dice count as the same.
const MIN_DRAWS: usize = 8;
/// The repeats that are excused before the second choice. A program may seed twice at its start,
/// and draw a number in between.
const MAX_REPEATS: usize = 4;

/// `runs` are those whose dice follow from the program's own seed.
pub fn judge(runs: &[Run]) -> Cell {
    let [first, others @ ..] = runs else {
        return Cell::not_tested("No game could be played.", String::new());
    };
    if let Some(cell) = runs.iter().find_map(find_repeats) {
        return cell;
    }
    let evidence = first.quote(first.draw_at(0)..first.draw_at(MIN_DRAWS));
    match others.iter().find(|other| !has_same_dice(first, other)) {
        Some(other) if first.draws.len().min(other.draws.len()) >= MIN_DRAWS => {
            Cell::pass("The dice differ from run to run, and do not repeat.")
        }
        Some(_) => Cell::not_tested("Too few dice came from a standard generator.", String::new()),
        None if first.text.to_lowercase().contains("seed") => Cell::not_tested(
            "The dice repeat, but the program seems to ask for its seed.",
            evidence,
        ),
        None => Cell::fail("Runs at different times all have these same dice.", evidence),
    }
}

/// Returns a fail if the dice repeat within the run.
fn find_repeats(run: &Run) -> Option<Cell> {
    let mut seen: HashSet<&Fingerprint> = HashSet::new();
    let opening = run.choice(1).map_or(run.draws.len(), |wait| wait.draws);
    let is_repeat = |index: &usize| !seen.insert(&run.draws[*index].fingerprint);
    let repeats = Vec::from_iter((0..run.draws.len()).filter(is_repeat));
    let &repeat = repeats.get(MAX_REPEATS).or(repeats.iter().find(|&&index| index >= opening))?;
    let first = run.draws.iter().position(|it| it.fingerprint == run.draws[repeat].fingerprint)?;
    let reason = "The dice repeat within a run, as when a generator gets the same seed again.";
    let [first, again] =
        [first, repeat].map(|it| run.quote_marking(run.draw_at(it)..run.draw_at(it + 1)));
    Some(Cell::fail(
        reason,
        format!(
            "A random number is drawn here:\n{first}\nThe same number is drawn again here:\n{again}"
        ),
    ))
}

/// Compares the draws of two runs, or their text if the draws cannot be seen.
fn has_same_dice(one: &Run, other: &Run) -> bool {
    if one.draws.len() < MIN_DRAWS {
        return one.waits_about(Topic::Choice).count() > 2 && one.text == other.text;
    }
    one.draws.iter().zip(&other.draws).all(|(one, other)| one.fingerprint == other.fingerprint)
}
