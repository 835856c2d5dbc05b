//! What a choice cost, and the grade that a player's choices earn.

use strum::Display;

use super::numbers::MIN_MISTAKE_COST;
use crate::engine::rules::{Choice, Event, Game, Seat};
use crate::engine::solver::{Advice, Solution};

/// Fewer percentage points than this are within the solvers' error.
const MIN_TOTAL_GAP: f64 = 1e-7;

/// A choice that was made, beside the one that was best.
#[derive(Clone, Copy)]
pub struct Decision {
    /// How many moves came before it.
    pub index: usize,
    pub game: Game,
    pub chose: Choice,
    /// With the chances of whoever chose.
    pub advice: Advice,
}

impl Decision {
    /// `None` if the event is a roll.
    pub fn new(index: usize, event: &Event, solution: &Solution) -> Option<Decision> {
        let chose = event.choice()?;
        let advice = solution.advice(&event.before, event.seat())?;
        Some(Decision { index, game: event.before, chose, advice })
    }

    pub fn seat(&self) -> Seat {
        self.game.turn()
    }

    /// How far apart the two choices were, in percentage points.
    pub fn gap(&self) -> f64 {
        self.advice.gap()
    }

    pub fn cost(&self) -> f64 {
        if self.chose == self.advice.best { 0.0 } else { self.gap() }
    }

    pub fn is_mistake(&self) -> bool {
        self.cost() >= MIN_MISTAKE_COST
    }

    /// Of a mistake.
    pub fn severity(&self) -> Severity {
        match self.cost() {
            10.0.. => Severity::Blunder,
            3.0.. => Severity::Mistake,
            _ => Severity::Inaccuracy,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Severity {
    Inaccuracy,
    Mistake,
    Blunder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    Flawless,
    Excellent,
    Strong,
    Fair,
    Shaky,
    Poor,
}

#[derive(Clone, Copy, Debug)]
pub struct Accuracy {
    /// 100 for best play, 50 for tossing a coin, and 0 for always choosing wrong.
    pub percent: f64,
    pub grade: Grade,
}

impl Accuracy {
    /// `None` if nothing was at stake.
    pub fn of<'a>(decisions: impl Iterator<Item = &'a Decision> + Clone) -> Option<Accuracy> {
        let gaps: f64 = decisions.clone().map(Decision::gap).sum();
        let costs: f64 = decisions.clone().map(Decision::cost).sum();
        if gaps < MIN_TOTAL_GAP {
            return None;
        }
        let percent = 100.0 * (1.0 - costs / gaps);
        let grade = match percent {
            _ if !decisions.clone().any(Decision::is_mistake) => Grade::Flawless,
            98.0.. => Grade::Excellent,
            93.0.. => Grade::Strong,
            85.0.. => Grade::Fair,
            70.0.. => Grade::Shaky,
            _ => Grade::Poor,
        };
        Some(Accuracy { percent, grade })
    }

    /// Rounded down, so that it never shows a grade that was not reached. 100 is a flawless game.
    pub fn rounded(self) -> u32 {
        if self.grade == Grade::Flawless { 100 } else { self.percent as u32 }
    }
}
