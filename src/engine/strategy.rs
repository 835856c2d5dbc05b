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

/// How hard an opponent is. Its name says little: `cautious` is the easiest in Pig, and nearly
/// perfect in Bank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Easiest,
    Easy,
    Medium,
    Hard,
    Hardest,
}

/// A strategy as it is offered for one game.
#[derive(Clone, Copy)]
pub struct Offer {
    pub strategy: Strategy,
    pub kind: Kind,
    pub level: Level,
    pub about: &'static str,
}

const fn offer(strategy: Strategy, kind: Kind, level: Level, about: &'static str) -> Offer {
    Offer { strategy, kind, level, about }
}

/// The one list of strategies, from which the parser, the help, the shells and the menu take theirs.
pub const OFFERS: [Offer; 8] = {
    use {Kind::*, Level::*, Strategy::*};
    [
        offer(Classic, Pig, Medium, "Holds at a pot of 20: sound, but blind to the score."),
        offer(Classic, Bank, Medium, "Holds out for big sums when behind, and that costs it."),
        offer(Cautious, Pig, Easiest, "Holds after one roll, and seldom wins."),
        offer(Cautious, Bank, Hard, "Banks every sum, which in Bank is almost perfect."),
        offer(Perfect, Pig, Hardest, "Always makes the best choice. Luck can still beat it."),
        offer(Perfect, Bank, Hardest, "Always makes the best choice, but barely beats cautious."),
        offer(HoldAt(10), Pig, Easy, "Holds at a pot of 10, which is too soon."),
        offer(HoldAt(12), Bank, Easy, "Banks only 12 or more, which is too greedy."),
    ]
};

/// From easiest to hardest.
pub fn offers(kind: Kind) -> Vec<Offer> {
    let mut offers: Vec<Offer> = OFFERS.into_iter().filter(|offer| offer.kind == kind).collect();
    offers.sort_by_key(|offer| offer.level);
    offers
}

/// The strategies that have a name of their own, and no number in it.
fn named() -> Vec<Strategy> {
    let mut named: Vec<Strategy> = OFFERS.map(|offer| offer.strategy).into();
    named.retain(|strategy| !matches!(strategy, Strategy::HoldAt(_)));
    named.dedup();
    named
}

/// For help and errors.
pub fn names() -> String {
    let names: Vec<String> = named().iter().map(Strategy::to_string).collect();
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
    kind: Kind,
    name: String,
}

/// Returns the values that N may have in `hold-at-N`.
fn thresholds(kind: Kind) -> RangeInclusive<u32> {
    match kind {
        Kind::Pig => 2..=500,
        Kind::Bank => LEAST_SUM..=MOST_SUM,
    }
}

impl Strategy {
    pub fn parse(name: &str, kind: Kind) -> Result<Strategy, UnknownStrategy> {
        let threshold = name.strip_prefix("hold-at-").and_then(|number| number.parse().ok());
        if let Some(threshold) = threshold.filter(|number| thresholds(kind).contains(number)) {
            return Ok(Strategy::HoldAt(threshold));
        }
        let strategy = named().into_iter().find(|strategy| strategy.to_string() == name);
        strategy.ok_or_else(|| UnknownStrategy { kind, name: name.into() })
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

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Level::Easiest => "Easiest",
            Level::Easy => "Easy",
            Level::Medium => "Medium",
            Level::Hard => "Hard",
            Level::Hardest => "Hardest",
        })
    }
}
