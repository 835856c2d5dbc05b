//! Tests that the dice differ from run to run, and do not repeat within one.

use std::collections::HashSet;

use super::Cell;
use crate::grade::GradeError;
use crate::grade::play::{Answer, Chance, Clock, Player, Run, Topic};

/// The runs that are compared. A seed such as `time(0) % 10` may be the same in two of them.
const RUNS: u64 = 3;
/// The draws that two runs must share before their dice count as the same.
const MIN_DRAWS: usize = 8;
/// A program may seed twice at its start, and draw a number in between.
const MAX_REPEATS: usize = 4;

pub fn test(player: &mut Player) -> Result<Cell, GradeError> {
    let mut runs: Vec<Run> = Vec::new();
    for seed in 1..=RUNS {
        let chance = Chance { seed, clock: Clock::Real, ..Chance::default() };
        let is_short = |run: &Run| run.waits_about(Topic::Choice).count() < 8;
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
        runs.push(run);
    }
    let first = &runs[0];
    let has_same_draws = |run: &Run| {
        let mut pairs = run.draws.iter().zip(&first.draws);
        run.draws.len() >= MIN_DRAWS
            && pairs.all(|(one, other)| one.fingerprint == other.fingerprint)
    };
    let is_played = first.waits_about(Topic::Choice).count() > 2;
    let is_same = |run: &Run| has_same_draws(run) || (is_played && run.text == first.text);
    let has_dice = runs.iter().all(|run| run.draws.len() >= MIN_DRAWS);
    Ok(match runs.iter().all(is_same) {
        false if has_dice => Cell::pass("The dice differ from run to run, and do not repeat."),
        false => Cell::not_tested("Too few dice were seen to come from a standard generator."),
        true if first.text.to_lowercase().contains("seed") => {
            Cell::not_tested("The program seems to ask for its seed.")
        }
        true => Cell::fail(
            "Runs at different times all have these same dice.",
            first.quote(first.draw_at(0)..first.draw_at(MIN_DRAWS)),
        ),
    })
}
