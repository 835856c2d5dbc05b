//! Formats chances, percentages and scores for display.

use crate::engine::rules::{Game, Seat};
use crate::engine::solver::EPSILON;

/// A choice that costs fewer percentage points than this is not a mistake, on any screen.
pub const MIN_MISTAKE_COST: f64 = 0.05;

/// Formats a chance as a percentage with one decimal.
pub fn percent(chance: f64) -> String {
    percent_to(1, chance)
}

/// Formats a chance as a percentage. Only a certainty is shown as 0% or 100%.
pub fn percent_to(decimals: usize, chance: f64) -> String {
    let step = 1.0 / 10_u32.pow(decimals as u32) as f64;
    let percent_value = chance * 100.0;
    let is_certain = chance <= EPSILON || chance >= 1.0 - EPSILON;
    if !is_certain && percent_value <= step / 2.0 {
        format!("<{step:.decimals$}%")
    } else if !is_certain && percent_value >= 100.0 - step / 2.0 {
        format!(">{:.decimals$}%", 100.0 - step)
    } else {
        format!("{percent_value:.decimals$}%")
    }
}

/// Formats percentage points with one decimal and a sign. Zero has no sign.
pub fn signed(percent_value: f64) -> String {
    if percent_value.abs() < MIN_MISTAKE_COST {
        "0.0".into()
    } else {
        format!("{percent_value:+.1}")
    }
}

/// Formats a mean accuracy with one decimal. It is rounded down, so only flawless play shows 100.
pub fn accuracy(percent: f64) -> String {
    format!("{:.1}", (percent * 10.0).floor() / 10.0)
}

/// Formats both scores, such as "22–21". The first seat's score comes first.
pub fn scores(game: &Game) -> String {
    format!("{}–{}", game.score(Seat::First), game.score(Seat::Second))
}
