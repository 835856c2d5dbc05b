//! Judges whether the dice differ from run to run, and do not repeat within one.

use std::collections::HashSet;

use super::Cell;
use crate::grade::play::{Run, Topic};

/// The draws that two runs must share before their dice count as the same.
const MIN_DRAWS: usize = 8;
/// A program may seed twice at its start, and draw a number in between.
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
    let mut seen: HashSet<&[u8]> = HashSet::new();
    let repeat =
        run.draws.iter().filter(|draw| !seen.insert(&draw.fingerprint)).nth(MAX_REPEATS)?;
    let reason = "The dice repeat, because the generator is seeded again within a second.";
    Some(Cell::fail(reason, run.quote(run.draw_at(0)..repeat.at)))
}

/// Compares the draws of two runs, or their text if the draws cannot be seen.
fn has_same_dice(one: &Run, other: &Run) -> bool {
    if one.draws.len() < MIN_DRAWS {
        return one.waits_about(Topic::Choice).count() > 2 && one.text == other.text;
    }
    one.draws.iter().zip(&other.draws).all(|(one, other)| one.fingerprint == other.fingerprint)
}
