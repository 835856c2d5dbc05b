//! The review's sentences. How someone played and what decided the game are kept apart, because
//! luck nearly always outweighs the choices, good or bad.

use super::{Cause, Decision, Review};
use crate::engine::players::Name;
use crate::engine::rules::{Choice, Seat};

/// A second cause is mentioned from this many percentage points.
const NOTABLE: f64 = 5.0;
/// Accuracy and the share of right choices need a word when they differ by this much.
const FAR_APART: f64 = 8.0;
/// Mistakes lean one way when this share of their number and of their cost does.
const LEANING: f64 = 0.7;

impl Review {
    /// How each person played, what decided the game, and any leanings.
    pub fn statements(&self) -> Vec<String> {
        let graded = self.graded();
        let mut lines: Vec<String> = graded.iter().map(|&seat| self.how_played(seat)).collect();
        lines.push(self.what_decided());
        lines.extend(graded.iter().filter_map(|&seat| self.leaning(seat)));
        if self.record.advised {
            lines.push("Advice was asked for in this game.".into());
        }
        lines
    }

    /// Each fits the smallest window on one line.
    pub fn statements_in_brief(&self) -> Vec<String> {
        let played = self.graded().into_iter().map(|seat| self.how_played_in_brief(seat));
        played.chain([self.what_decided_in_brief()]).collect()
    }

    fn how_played(&self, seat: Seat) -> String {
        let name = self.name(seat);
        let Some(accuracy) = self.accuracy(seat) else {
            return format!("{name} had no choice that mattered.");
        };
        let choices = self.decisions_of(seat).count();
        let best = choices - self.mistakes(&[seat]).len();
        let count = match (choices, best) {
            (1, 1) => "the one choice was right".into(),
            (1, _) => "the one choice was wrong".into(),
            (2, 2) => "both choices were right".into(),
            _ if best == choices => format!("all {choices} choices were right"),
            (_, 0) => "no choice was right".into(),
            (_, 1) => format!("1 of {choices} choices was right"),
            _ => format!("{best} of {choices} choices were right"),
        };
        // Accuracy weighs each choice by its stake, which would puzzle where the count says otherwise.
        let by_count = 100.0 * best as f64 / choices as f64;
        let weight = match (by_count - accuracy.percent, choices - best) {
            (_, 0) => "",
            (FAR_APART.., 1) => ", but the other mattered a lot",
            (FAR_APART.., _) => ", but the others mattered a lot",
            (gap, 1) if gap <= -FAR_APART => ", and the other mattered less",
            (gap, _) if gap <= -FAR_APART => ", and the others mattered less",
            _ => "",
        };
        let whose = name.possessive();
        format!(
            "{whose} play was {}, with {}% accuracy: {count}{weight}.",
            accuracy.grade,
            accuracy.shown()
        )
    }

    fn how_played_in_brief(&self, seat: Seat) -> String {
        let name = self.name(seat);
        let Some(accuracy) = self.accuracy(seat) else {
            return format!("{name} had no choice that mattered.");
        };
        format!("{} play was {} ({}%).", name.possessive(), accuracy.grade, accuracy.shown())
    }

    /// Names only what pushed towards the result.
    fn what_decided(&self) -> String {
        let main = self.what_decided_in_brief();
        match self.cause() {
            Some(Cause::Luck { winner }) if self.cost[winner.other()] >= NOTABLE => {
                let whose = self.name(winner.other()).possessive_in_sentence();
                format!("The dice did most to decide it, but {whose} mistakes counted too.")
            }
            Some(Cause::Mistakes { loser }) if self.luck_of(loser.other()) >= NOTABLE => {
                format!("{main} The dice counted too, but less.")
            }
            Some(Cause::Luck { .. } | Cause::Mistakes { .. }) | None => main,
        }
    }

    fn what_decided_in_brief(&self) -> String {
        match self.cause() {
            Some(Cause::Luck { .. }) => "The dice decided it.".into(),
            Some(Cause::Mistakes { loser }) => match self.name(loser) {
                Name::Computer => "The computer's mistakes decided it.".into(),
                name @ (Name::You | Name::PlayerOne | Name::PlayerTwo) => {
                    format!("{} mistakes decided it.", name.possessive())
                }
            },
            None => "It was a tie, so nothing decided it.".into(),
        }
    }

    /// `None` unless this seat's mistakes lean one way.
    pub fn leaning(&self, seat: Seat) -> Option<String> {
        let mistakes = self.mistakes(&[seat]);
        let total: f64 = mistakes.iter().map(Decision::cost).sum();
        let leans_to = |choice: &Choice| {
            let alike = mistakes.iter().filter(|mistake| mistake.chose == *choice);
            let count = alike.clone().count();
            let cost: f64 = alike.map(Decision::cost).sum();
            count >= 2 && count as f64 >= LEANING * mistakes.len() as f64 && cost >= LEANING * total
        };
        let habit = Choice::BOTH.into_iter().find(leans_to)?;
        let kind = self.record.rules().kind();
        let did = habit.verb(kind);
        let better = habit.other().verb(kind);
        Some(format!("{} tended to {did} where it was better to {better}.", self.name(seat)))
    }

    pub(super) fn name(&self, seat: Seat) -> Name {
        self.record.opponent.name(seat)
    }
}
