//! How chances, percentage points and scores are printed.

use crate::engine::rules::{Game, Seat};
use crate::engine::solver::EPSILON;

/// The one tolerance: a choice that costs fewer percentage points is no mistake, on any screen.
pub const VISIBLE: f64 = 0.05;

/// To one decimal. Only a certainty is shown as one.
pub fn percent(chance: f64) -> String {
    percent_to(1, chance)
}

pub fn percent_to(decimals: usize, chance: f64) -> String {
    let step = 1.0 / 10_u32.pow(decimals as u32) as f64;
    let points = chance * 100.0;
    let is_certain = chance <= EPSILON || chance >= 1.0 - EPSILON;
    if !is_certain && points <= step / 2.0 {
        format!("<{step:.decimals$}%")
    } else if !is_certain && points >= 100.0 - step / 2.0 {
        format!(">{:.decimals$}%", 100.0 - step)
    } else {
        format!("{points:.decimals$}%")
    }
}

/// To one decimal, with no sign on zero.
pub fn signed(points: f64) -> String {
    if points.abs() < VISIBLE { "0.0".into() } else { format!("{points:+.1}") }
}

/// A mean accuracy, to one decimal. Rounded down, so that only flawless play shows as 100.
pub fn accuracy(percent: f64) -> String {
    format!("{:.1}", (percent * 10.0).floor() / 10.0)
}

/// Such as "22–21", with the first seat's first.
pub fn scores(game: &Game) -> String {
    format!("{}–{}", game.score(Seat::First), game.score(Seat::Second))
}
