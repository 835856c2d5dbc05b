//! The ways in which the computer can play.

use std::fmt;
use std::ops::RangeInclusive;

use super::rules::bank::{LEAST_SUM, MOST_SUM};
use super::rules::{Choice, Game, Kind};
use super::solver::Solution;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    Classic,
    Cautious,
    HoldAt(u32),
    Perfect,
}

/// The pot from which `classic` holds in Pig, as the assignment's computer does.
pub const CLASSIC_POT: u32 = 20;

impl Strategy {
    pub fn parse(name: &str, kind: Kind) -> Result<Strategy, String> {
        let thresholds: RangeInclusive<u32> = match kind {
            Kind::Pig => 2..=500,
            Kind::Bank => LEAST_SUM..=MOST_SUM,
        };
        let threshold = name.strip_prefix("hold-at-").and_then(|number| number.parse().ok());
        if let Some(threshold) = threshold.filter(|number| thresholds.contains(number)) {
            return Ok(Strategy::HoldAt(threshold));
        }
        match name {
            "classic" => Ok(Strategy::Classic),
            "cautious" => Ok(Strategy::Cautious),
            "perfect" => Ok(Strategy::Perfect),
            _ => Err(format!(
                "{kind} has no opponent '{name:.20}'; choose classic, cautious, perfect \
                 or hold-at-N with N from {} to {}",
                thresholds.start(),
                thresholds.end(),
            )),
        }
    }

    /// Chooses for whoever's turn it is. Only `Perfect` consults the solution.
    #[inline]
    pub fn choose(self, game: &Game, solution: &Solution) -> Choice {
        let keeps = match self {
            Strategy::Classic => match game.kind() {
                Kind::Pig => game.stake() >= CLASSIC_POT,
                Kind::Bank => classic_banks(game),
            },
            Strategy::Cautious => true,
            Strategy::HoldAt(least) => game.stake() >= least,
            Strategy::Perfect => {
                let advice = solution.advice(game, game.turn());
                advice.is_some_and(|advice| advice.best == Choice::Keep)
            }
        };
        Choice::keep_if(keeps)
    }
}

#[inline]
fn classic_banks(game: &Game) -> bool {
    let own = game.score(game.turn());
    let rival = game.score(game.turn().other());
    let sum = game.stake();
    if rival >= game.goal() {
        return own + sum >= rival || own + MOST_SUM < rival;
    }
    let wanted = match rival.saturating_sub(own) {
        0..15 => 7,
        15..30 => 10,
        30.. => 14,
    };
    own + sum >= game.goal() || sum >= wanted
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Strategy::Classic => f.pad("classic"),
            Strategy::Cautious => f.pad("cautious"),
            Strategy::Perfect => f.pad("perfect"),
            Strategy::HoldAt(least) => f.pad(&format!("hold-at-{least}")),
        }
    }
}
