//! How chances, percentage points and scores are printed.

use crate::engine::rules::{Game, Seat};
use crate::engine::solver::EPSILON;

/// The one tolerance: a choice that costs fewer percentage points is no mistake, on any screen.
pub const MIN_MISTAKE_COST: f64 = 0.05;

/// To one decimal. Only a certainty is shown as one.
pub fn percent(chance: f64) -> String {
    percent_to(1, chance)
}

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

/// To one decimal, with no sign on zero.
pub fn signed(percent_value: f64) -> String {
    if percent_value.abs() < MIN_MISTAKE_COST {
        "0.0".into()
    } else {
        format!("{percent_value:+.1}")
    }
}

/// A mean accuracy, to one decimal. Rounded down, so that only flawless play shows as 100.
pub fn accuracy(percent: f64) -> String {
    format!("{:.1}", (percent * 10.0).floor() / 10.0)
}

/// Such as "22–21", with the first seat's first.
pub fn scores(game: &Game) -> String {
    format!("{}–{}", game.score(Seat::First), game.score(Seat::Second))
}
