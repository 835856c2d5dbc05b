//! The threshold: at which pots or sums a player should stop rolling, at one pair of scores.

use std::ops::RangeInclusive;

use crate::engine::rules::{Choice, Game};
use crate::engine::solver::Solution;

/// The best choice at every stake, for the player whose turn it is in one position.
pub struct Threshold {
    pub game: Game,
    /// The bands in ascending order. They cover every possible stake, and their choices alternate.
    pub bands: Vec<Band>,
}

/// A run of consecutive stakes that have the same best choice.
pub struct Band {
    pub best: Choice,
    pub stakes: RangeInclusive<u32>,
}

impl Threshold {
    pub fn new(game: &Game, solution: &Solution) -> Threshold {
        let mut bands: Vec<Band> = Vec::new();
        for stake in game.possible_stakes() {
            let Ok(position) = game.with_stake(stake) else { continue };
            let Some(advice) = solution.advice(&position, game.turn()) else { continue };
            match bands.last_mut().filter(|band| band.best == advice.best) {
                Some(band) => band.stakes = *band.stakes.start()..=stake,
                None => bands.push(Band { best: advice.best, stakes: stake..=stake }),
            }
        }
        Threshold { game: *game, bands }
    }

    /// Returns the ranges of stakes that should be held or banked.
    pub fn keep_ranges(&self) -> impl Iterator<Item = &RangeInclusive<u32>> {
        self.bands.iter().filter(|band| band.best == Choice::Keep).map(|band| &band.stakes)
    }
}
