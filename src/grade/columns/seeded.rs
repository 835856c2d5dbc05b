//! Tests that the dice differ from run to run, and do not repeat within one.

use std::collections::HashSet;

use super::Cell;
use crate::grade::GradeError;
use crate::grade::play::{Answer, Chance, Clock, Player, Run, Topic};

/// The most runs that are compared. A seed such as `time(0) % 10` may be the same in two of them.
const MAX_RUNS: u64 = 4;
/// The draws that two runs must share before their dice count as the same.
const MIN_DRAWS: usize = 8;
/// The choices after which a run is stopped.
const CHOICES: usize = 8;
/// A program may seed twice at its start, and draw a number in between.
const MAX_REPEATS: usize = 4;

pub fn test(player: &mut Player) -> Result<Cell, GradeError> {
    let mut runs: Vec<Run> = Vec::new();
    for seed in 1..=MAX_RUNS {
        let chance = Chance { seed, clock: Clock::Real, ..Chance::default() };
        let is_short = |run: &Run| run.waits_about(Topic::Choice).count() < CHOICES;
        let run = player.play(&chance, |run, topic| {
            let answer = if run.waits.len() % 3 == 0 { Answer::Go } else { Answer::Stop };
            (topic == Topic::Choice && is_short(run)).then_some(answer)
        })?;
        let mut seen: HashSet<&[u8]> = HashSet::new();
        let mut repeats = run.draws.iter().filter(|draw| !seen.insert(&draw.fingerprint));
        if let Some(repeat) = repeats.nth(MAX_REPEATS) {
            let reason = "The dice repeat, because the generator is seeded again within a second.";
            return Ok(Cell::fail(reason, run.quote(run.draw_at(0)..repeat.at)));
        }
        if let Some(first) = runs.first().filter(|first| !has_same_dice(first, &run)) {
            return Ok(match first.draws.len().min(run.draws.len()) {
                MIN_DRAWS.. => Cell::pass("The dice differ from run to run, and do not repeat."),
                _ => Cell::not_tested("Too few dice were seen to come from a standard generator."),
            });
        }
        runs.push(run);
    }
    let first = &runs[0];
    if first.text.to_lowercase().contains("seed") {
        return Ok(Cell::not_tested("The program seems to ask for its seed."));
    }
    let evidence = first.quote(first.draw_at(0)..first.draw_at(MIN_DRAWS));
    Ok(Cell::fail("Runs at different times all have these same dice.", evidence))
}

/// Compares the draws of two runs, or their text if the draws cannot be seen.
fn has_same_dice(one: &Run, other: &Run) -> bool {
    if one.draws.len() < MIN_DRAWS {
        return one.waits_about(Topic::Choice).count() > 2 && one.text == other.text;
    }
    one.draws.iter().zip(&other.draws).all(|(one, other)| one.fingerprint == other.fingerprint)
}
