//! The review of a finished game, which separates luck from choices.
//!
//! How well someone played and what decided the game are reported apart, because luck nearly always
//! outweighs the choices, good or bad.

mod json;
mod summary;
mod text;

use super::grade::{Accuracy, Decision};
use crate::engine::players::PlayerName;
use crate::engine::record::Record;
use crate::engine::rules::{BySeat, Event, Outcome, Seat};
use crate::engine::solver::Solution;

/// The analysis of one game. Every figure is in percentage points of the first seat's chance to
/// win, except `cost`.
pub struct Review {
    pub record: Record,
    pub start: f64,
    pub luck: f64,
    /// The percentage points that each seat's choices cost that seat.
    pub cost: BySeat<f64>,
    pub result: f64,
    pub swings: Vec<Swing>,
    pub decisions: Vec<Decision>,
}

/// One move and its effect on the first seat's chance: the `change` it made, and the `percent` that
/// it left.
pub struct Swing {
    pub event: Event,
    pub change: f64,
    pub percent: f64,
}

/// The factor that did most to bring about the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Luck { winner: Seat },
    Mistakes { loser: Seat },
}

impl Review {
    pub fn new(record: &Record, solution: &Solution) -> Review {
        let start = 100.0 * solution.chance(&record.start(), Seat::First);
        let mut review = Review {
            record: record.clone(),
            start,
            luck: 0.0,
            cost: BySeat::default(),
            result: start,
            swings: Vec::with_capacity(record.moves().len()),
            decisions: Vec::new(),
        };
        for (index, event) in record.events().enumerate() {
            let percent = 100.0 * solution.chance(&event.after, Seat::First);
            let change = percent - review.result;
            match Decision::new(index, &event, solution) {
                Some(decision) => {
                    review.cost[event.seat()] += decision.cost();
                    review.decisions.push(decision);
                }
                None => review.luck += change,
            }
            review.result = percent;
            review.swings.push(Swing { event, change, percent });
        }
        review
    }

    /// Returns the seats that were played by people.
    pub fn graded(&self) -> Vec<Seat> {
        Seat::BOTH.into_iter().filter(|&seat| self.record.is_person(seat)).collect()
    }

    pub fn decisions_of(&self, seat: Seat) -> impl Iterator<Item = &Decision> + Clone {
        self.decisions.iter().filter(move |decision| decision.seat() == seat)
    }

    pub fn accuracy(&self, seat: Seat) -> Option<Accuracy> {
        Accuracy::of(self.decisions_of(seat))
    }

    /// Returns the mistakes made by these seats, costliest first.
    pub fn mistakes(&self, seats: &[Seat]) -> Vec<Decision> {
        let mut mistakes = self.decisions.clone();
        mistakes.retain(|decision| decision.is_mistake() && seats.contains(&decision.seat()));
        mistakes.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
        mistakes
    }

    /// Returns what decided the game, or `None` for a tie.
    pub fn cause(&self) -> Option<Cause> {
        let Outcome::Won(winner) = self.record.game().outcome()? else { return None };
        let loser = winner.other();
        let is_luck = self.luck_of(winner) >= self.cost[loser];
        Some(if is_luck { Cause::Luck { winner } } else { Cause::Mistakes { loser } })
    }

    fn luck_of(&self, seat: Seat) -> f64 {
        match seat {
            Seat::First => self.luck,
            Seat::Second => -self.luck,
        }
    }

    fn name(&self, seat: Seat) -> PlayerName {
        self.record.opponent.name(seat)
    }
}
