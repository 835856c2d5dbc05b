//! Tests that the dice differ from run to run, and do not repeat within one.

use std::collections::HashSet;

use super::Cell;
use crate::grade::GradeError;
use crate::grade::play::{Answer, Clock, Player, Run, Setup, Topic};

/// The most runs that are compared. A seed such as `time(0) % 10` may be the same in two of them.
const MAX_RUNS: u64 = 4;
/// The draws that two runs must share before their dice count as the same.
const MIN_DRAWS: usize = 8;
/// The choices after which a run is stopped.
const CHOICES: usize = 8;
/// A program may seed twice at its start, and draw a number in between.
const MAX_REPEATS: usize = 4;

pub fn test(player: &mut Player) -> Result<Cell, GradeError> {
    let first = play(player, 1)?;
    if let Some(cell) = test_repeats(&first) {
        return Ok(cell);
    }
    for seed in 2..=MAX_RUNS {
        let run = play(player, seed)?;
        if let Some(cell) = test_repeats(&run) {
            return Ok(cell);
        }
        if !has_same_dice(&first, &run) {
            return Ok(match first.draws.len().min(run.draws.len()) {
                MIN_DRAWS.. => Cell::pass("The dice differ from run to run, and do not repeat."),
                _ => Cell::not_tested("Too few dice were seen to come from a standard generator."),
            });
        }
    }
    if first.text.to_lowercase().contains("seed") {
        return Ok(Cell::not_tested("The program seems to ask for its seed."));
    }
    let evidence = first.quote(first.draw_at(0)..first.draw_at(MIN_DRAWS));
    Ok(Cell::fail("Runs at different times all have these same dice.", evidence))
}

/// Plays the start of a game, with a clock that moves as it really would.
fn play(player: &mut Player, seed: u64) -> Result<Run, GradeError> {
    player.play(&Setup { seed, clock: Clock::Real, ..Setup::default() }, |run, topic| {
        let is_short = run.waits_about(Topic::Choice).count() < CHOICES;
        let answer = if run.waits.len() % 3 == 0 { Answer::Go } else { Answer::Stop };
        (topic == Topic::Choice && is_short).then_some(answer)
    })
}

/// Returns a fail if the dice repeat within the run.
fn test_repeats(run: &Run) -> Option<Cell> {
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
