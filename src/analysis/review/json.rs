//! The output of `review --json`. Its keys are promised to stay.

use serde::Serialize;

use super::{Cause, Review};
use crate::analysis::grade::Decision;
use crate::engine::rules::Seat;

/// The review from the first seat's point of view. Figures are in percentage points.
#[derive(Serialize)]
pub struct ReviewJson {
    accuracy: Option<f64>,
    grade: Option<String>,
    choices: usize,
    best_choices: usize,
    start: f64,
    luck: f64,
    cost: f64,
    opponent_cost: f64,
    result: f64,
    decided_by: Option<&'static str>,
    mistakes: Vec<MistakeJson>,
}

/// One entry of `mistakes`.
#[derive(Serialize)]
struct MistakeJson {
    /// The mistake's place in the stored list of moves, counting from 1.
    r#move: usize,
    chose: &'static str,
    best: &'static str,
    cost: f64,
}

impl Review {
    pub fn json(&self) -> ReviewJson {
        let accuracy = self.accuracy(Seat::First);
        let choices = self.decisions_of(Seat::First).count();
        let mistakes = self.mistakes(&[Seat::First]);
        ReviewJson {
            accuracy: accuracy.map(|accuracy| accuracy.percent),
            grade: accuracy.map(|accuracy| accuracy.grade.to_string()),
            choices,
            best_choices: choices - mistakes.len(),
            start: self.start,
            luck: self.luck,
            cost: self.cost.first,
            opponent_cost: self.cost.second,
            result: self.result,
            decided_by: self.cause().map(|cause| match cause {
                Cause::Luck { .. } => "luck",
                Cause::Mistakes { loser: Seat::First } => "own_choices",
                Cause::Mistakes { loser: Seat::Second } => "opponent_choices",
            }),
            mistakes: mistakes.iter().map(mistake_json).collect(),
        }
    }
}

fn mistake_json(mistake: &Decision) -> MistakeJson {
    let kind = mistake.game.kind();
    MistakeJson {
        r#move: mistake.index + 1,
        chose: mistake.chose.verb(kind),
        best: mistake.advice.best.verb(kind),
        cost: mistake.cost(),
    }
}
