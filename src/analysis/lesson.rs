//! Sums up best play over a whole game in a sentence or two.

use std::ops::Range;

use crate::engine::rules::bank::{MAX_SUM, MIN_SUM};
use crate::engine::rules::{BySeat, Choice, Game, GameKind, Seat};
use crate::engine::solver::Solution;

/// Returns the lesson for the player in `seat`.
pub fn sentence(solution: &Solution, seat: Seat) -> String {
    match solution.rules().kind() {
        GameKind::Pig => pig(solution),
        GameKind::Bank => bank(solution, seat),
    }
}

/// Returns the scores from which the first seat never holds again in Pig, or `None` if it never
/// holds at any score.
pub fn end_of_holding(solution: &Solution) -> Option<BySeat<u32>> {
    let goal = solution.rules().goal();
    let holds = |first: u32, second: u32| {
        solution.min_stake_to_keep(BySeat { first, second }, Seat::First).is_some()
    };
    let first = (0..goal).rfind(|&own| (0..goal).any(|other| holds(own, other)))? + 1;
    let second = (0..goal).rfind(|&other| (0..goal).any(|own| holds(own, other)))? + 1;
    Some(BySeat { first, second })
}

/// Returns the lesson for Pig, which is the same for both seats.
fn pig(solution: &Solution) -> String {
    let Some(BySeat { first, second }) = end_of_holding(solution) else {
        return format!(
            "In a game to {}, never hold: roll until you win.",
            solution.rules().goal()
        );
    };
    let opening = match solution.min_stake_to_keep(BySeat::default(), Seat::First) {
        Some(pot) => format!("At the start, hold from a pot of {pot}."),
        None => "At the start, never hold.".into(),
    };
    format!("{opening} Once you have {first} or your opponent has {second}, roll until you win.")
}

fn bank(solution: &Solution, seat: Seat) -> String {
    let goal = solution.rules().goal();
    let late = start_of_end_game(goal);
    let early_max = min_sum_always_banked(solution, seat, 0..late) - 1;
    let late_max = min_sum_always_banked(solution, seat, late..goal) - 1;
    let sums = match early_max.checked_sub(MIN_SUM) {
        None => "no sum".into(),
        Some(0) => format!("only a {MIN_SUM}"),
        Some(1) => format!("only a {MIN_SUM} or a {early_max}"),
        Some(_) => format!("only a sum of {early_max} or less"),
    };
    let early = format!("Until a score reaches {late}, {sums} is ever worth throwing away.");
    if late_max <= early_max {
        return early;
    }
    format!("{early} Later, even {late_max} can be.")
}

/// Returns the score from which best play in Bank starts to change.
pub fn start_of_end_game(goal: u32) -> u32 {
    goal * 2 / 3
}

/// Returns the smallest sum that should always be banked while the higher score is in `leading`.
fn min_sum_always_banked(solution: &Solution, seat: Seat, leading: Range<u32>) -> u32 {
    let mut min_sum = MIN_SUM;
    for first in 0..leading.end {
        for second in (0..leading.end).filter(|&second| leading.contains(&first.max(second))) {
            let Ok(start) = Game::at(solution.rules(), BySeat { first, second }, seat) else {
                continue;
            };
            let is_thrown_away = |sum: &u32| {
                let advice =
                    start.with_stake(*sum).ok().and_then(|game| solution.advice(&game, seat));
                advice.is_some_and(|advice| advice.best == Choice::Roll)
            };
            min_sum = (min_sum..=MAX_SUM).rfind(is_thrown_away).map_or(min_sum, |sum| sum + 1);
        }
    }
    min_sum
}
