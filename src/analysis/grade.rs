//! Grades choices by how much of the chance to win they gave up.

use strum::Display;

use super::numbers::MIN_MISTAKE_COST;
use crate::engine::rules::{Choice, Event, Game, Seat};
use crate::engine::solver::{Advice, Solution};

/// Gaps that add up to fewer percentage points than this are within the solvers' rounding error.
const MIN_TOTAL_GAP: f64 = 1e-7;

/// A choice that a player made, with the solver's advice for that position.
#[derive(Clone, Copy)]
pub struct Decision {
    /// The number of moves before this one.
    pub index: usize,
    pub game: Game,
    pub chose: Choice,
    /// The advice, with the chances of the player who chose.
    pub advice: Advice,
}

impl Decision {
    /// Returns the decision for an event, or `None` if the event is a roll.
    pub fn new(index: usize, event: &Event, solution: &Solution) -> Option<Decision> {
        let chose = event.choice()?;
        let advice = solution.advice(&event.before, event.seat())?;
        Some(Decision { index, game: event.before, chose, advice })
    }

    pub fn seat(&self) -> Seat {
        self.game.turn()
    }

    /// Returns the difference between the two choices, in percentage points.
    pub fn gap(&self) -> f64 {
        self.advice.gap()
    }

    /// Returns the percentage points that the choice gave up: the gap if it was wrong, or else 0.
    pub fn cost(&self) -> f64 {
        if self.chose == self.advice.best { 0.0 } else { self.gap() }
    }

    pub fn is_mistake(&self) -> bool {
        self.cost() >= MIN_MISTAKE_COST
    }

    /// Returns how bad the mistake was. Meaningful only if [`Decision::is_mistake`].
    pub fn severity(&self) -> Severity {
        match self.cost() {
            10.0.. => Severity::Blunder,
            3.0.. => Severity::Mistake,
            _ => Severity::Inaccuracy,
        }
    }
}

/// How bad a mistake was, judged by its cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Severity {
    Inaccuracy,
    Mistake,
    Blunder,
}

/// The word for a level of accuracy.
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

/// How well a player chose, with each choice weighted by its gap.
#[derive(Clone, Copy, Debug)]
pub struct Accuracy {
    /// This is 100 for best play, 50 for tossing a coin, and 0 for always choosing wrong.
    pub percent: f64,
    pub grade: Grade,
}

impl Accuracy {
    /// Returns the accuracy of some decisions, or `None` if none of them mattered.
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

    /// Returns the percentage to display. It is rounded down, so 100 always means a flawless game.
    pub fn rounded(self) -> u32 {
        if self.grade == Grade::Flawless { 100 } else { self.percent as u32 }
    }
}
