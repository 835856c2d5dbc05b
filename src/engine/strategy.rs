//! The computer's strategies.

use std::ops::RangeInclusive;

use strum::{Display, EnumIter, IntoEnumIterator};

use super::rules::bank::{MAX_SUM, MIN_SUM};
use super::rules::{Choice, Game, GameKind};
use super::solver::Solution;

/// A rule by which the computer chooses whether to roll or keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum Strategy {
    Classic,
    Cautious,
    #[strum(to_string = "hold-at-{0}")]
    HoldAt(u32),
    Perfect,
}

/// The pot at which `classic` holds in Pig, as the assignment requires.
pub const CLASSIC_POT: u32 = 20;

/// How hard a strategy is to beat. It depends on the game: `cautious` is the easiest in Pig, but
/// nearly perfect in Bank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
pub enum Difficulty {
    Easiest,
    Easy,
    Medium,
    Hard,
    Hardest,
}

/// A strategy that the menu offers for one game.
#[derive(Clone, Copy)]
pub struct Preset {
    pub strategy: Strategy,
    pub kind: GameKind,
    pub difficulty: Difficulty,
    pub description: &'static str,
}

const fn preset(
    strategy: Strategy,
    kind: GameKind,
    difficulty: Difficulty,
    description: &'static str,
) -> Preset {
    Preset { strategy, kind, difficulty, description }
}

/// The strategies that the menu and shell completion offer.
pub const PRESETS: [Preset; 8] = {
    use {Difficulty::*, GameKind::*, Strategy::*};
    [
        preset(Classic, Pig, Medium, "Holds at a pot of 20: sound, but blind to the score."),
        preset(Classic, Bank, Medium, "Holds out for big sums when behind, and that costs it."),
        preset(Cautious, Pig, Easiest, "Holds after one roll, and seldom wins."),
        preset(Cautious, Bank, Hard, "Banks every sum, which in Bank is almost perfect."),
        preset(Perfect, Pig, Hardest, "Always makes the best choice. Luck can still beat it."),
        preset(Perfect, Bank, Hardest, "Always makes the best choice, but barely beats cautious."),
        preset(HoldAt(10), Pig, Easy, "Holds at a pot of 10, which is too soon."),
        preset(HoldAt(12), Bank, Easy, "Banks only 12 or more, which is too greedy."),
    ]
};

/// Returns the presets for a game, from easiest to hardest.
pub fn presets(kind: GameKind) -> Vec<Preset> {
    let mut presets: Vec<Preset> =
        PRESETS.into_iter().filter(|preset| preset.kind == kind).collect();
    presets.sort_by_key(|preset| preset.difficulty);
    presets
}

/// Returns every strategy except `hold-at-N`.
fn named() -> impl Iterator<Item = Strategy> {
    Strategy::iter().filter(|strategy| !matches!(strategy, Strategy::HoldAt(_)))
}

/// Returns the list of strategy names, for help and error messages.
pub fn names() -> String {
    let names: Vec<String> = named().map(|strategy| strategy.to_string()).collect();
    format!("{} or hold-at-N", names.join(", "))
}

/// The error for a name that is not a strategy of this game.
#[derive(Debug, thiserror::Error)]
#[error(
    "{kind} has no opponent '{name:.20}'; choose {} with N from {} to {}",
    names(),
    thresholds(*.kind).start(),
    thresholds(*.kind).end()
)]
pub struct UnknownStrategy {
    kind: GameKind,
    name: String,
}

/// Returns the values that N may have in `hold-at-N`.
fn thresholds(kind: GameKind) -> RangeInclusive<u32> {
    match kind {
        GameKind::Pig => 2..=500,
        GameKind::Bank => MIN_SUM..=MAX_SUM,
    }
}

impl Strategy {
    pub fn parse(name: &str, kind: GameKind) -> Result<Strategy, UnknownStrategy> {
        let threshold = name.strip_prefix("hold-at-").and_then(|number| number.parse().ok());
        if let Some(threshold) = threshold.filter(|number| thresholds(kind).contains(number)) {
            return Ok(Strategy::HoldAt(threshold));
        }
        let strategy = named().find(|strategy| strategy.to_string() == name);
        strategy.ok_or_else(|| UnknownStrategy { kind, name: name.into() })
    }

    /// Chooses for the player whose turn it is. Only `Perfect` uses the solution.
    #[inline]
    pub fn choose(self, game: &Game, solution: &Solution) -> Choice {
        let keeps = match self {
            Strategy::Classic => match game.kind() {
                GameKind::Pig => game.stake() >= CLASSIC_POT,
                GameKind::Bank => classic_banks(game),
            },
            Strategy::Cautious => true,
            Strategy::HoldAt(threshold) => game.stake() >= threshold,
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
    let own_score = game.score(game.turn());
    let other_score = game.score(game.turn().other());
    let sum = game.stake();
    if other_score >= game.goal() {
        return own_score + sum >= other_score || own_score + MAX_SUM < other_score;
    }
    let min_sum = match other_score.saturating_sub(own_score) {
        0..15 => 7,
        15..30 => 10,
        30.. => 14,
    };
    own_score + sum >= game.goal() || sum >= min_sum
}
