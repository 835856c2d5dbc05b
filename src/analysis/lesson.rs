//! What best play comes to, in a sentence worked out from the solution.

use std::ops::Range;

use crate::engine::rules::bank::{LEAST_SUM, MOST_SUM};
use crate::engine::rules::{BySeat, Choice, Game, Kind, Seat};
use crate::engine::solver::Solution;

pub fn sentence(solution: &Solution, seat: Seat) -> String {
    match solution.rules().kind() {
        Kind::Pig => pig(solution),
        Kind::Bank => bank(solution, seat),
    }
}

/// Pig is the same from either seat.
fn pig(solution: &Solution) -> String {
    let goal = solution.rules().goal();
    let least_held =
        |first: u32, second: u32| solution.least_kept(BySeat { first, second }, Seat::First);
    let holds_against = |rival: &u32| (0..goal).any(|own| least_held(own, *rival).is_some());
    let holds_with = |own: &u32| (0..goal).any(|rival| least_held(*own, rival).is_some());
    let Some(last_rival) = (0..goal).rfind(holds_against) else {
        return format!("In a game to {goal}, never hold: roll until you win.");
    };
    let last_own = (0..goal).rfind(holds_with).unwrap_or(0);
    let opening = match least_held(0, 0) {
        Some(pot) => format!("At the start, hold from a pot of {pot}."),
        None => "At the start, never hold.".into(),
    };
    format!(
        "{opening} Once you have {} or your opponent has {}, roll until you win.",
        last_own + 1,
        last_rival + 1
    )
}

fn bank(solution: &Solution, seat: Seat) -> String {
    let goal = solution.rules().goal();
    let late = goal * 2 / 3;
    let early_sum = least_always_banked(solution, seat, 0..late);
    let late_sum = least_always_banked(solution, seat, late..goal);
    let early = format!("While both scores are under {late}, always bank {early_sum} or more.");
    if late_sum <= early_sum {
        return early;
    }
    format!("{early} Later it can pay to throw away as much as {}.", late_sum - 1)
}

/// Among the positions in which the higher score is in `leading`.
fn least_always_banked(solution: &Solution, seat: Seat, leading: Range<u32>) -> u32 {
    let mut least = LEAST_SUM;
    for first in 0..leading.end {
        for second in (0..leading.end).filter(|&second| leading.contains(&first.max(second))) {
            let Ok(start) = Game::at(solution.rules(), BySeat { first, second }, seat) else {
                continue;
            };
            let is_thrown_away = |sum: &u32| {
                let advice = start.offered(*sum).ok().and_then(|game| solution.advice(&game, seat));
                advice.is_some_and(|advice| advice.best == Choice::Roll)
            };
            least = (least..=MOST_SUM).rfind(is_thrown_away).map_or(least, |sum| sum + 1);
        }
    }
    least
}
