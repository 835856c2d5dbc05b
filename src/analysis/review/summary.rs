//! The sentences that sum up a review.

use super::{Cause, Review};
use crate::analysis::grade::{Decision, Severity};
use crate::analysis::numbers::{percent_to, scores};
use crate::engine::players::PlayerName;
use crate::engine::rules::{Choice, Seat};

/// A second cause of the result is mentioned if it is worth this many percentage points.
const MIN_NOTABLE_CAUSE: f64 = 5.0;
/// Mistakes show a tendency if this share of them, by both number and cost, are of one sort.
const MIN_TENDENCY_SHARE: f64 = 0.7;

impl Review {
    /// Returns paragraphs on how each person played, what decided the game, and any tendencies.
    pub fn summary(&self) -> Vec<String> {
        let graded = self.graded();
        let mut lines: Vec<String> = graded.iter().map(|&seat| self.how_played(seat)).collect();
        lines.push(self.what_decided());
        lines.extend(graded.iter().filter_map(|&seat| self.tendency(seat)));
        if self.record.advised {
            lines.push("Advice was asked for in this game.".into());
        }
        lines
    }

    /// Returns short sentences with each person's grade, and the costliest mistake.
    pub fn short_summary(&self) -> Vec<String> {
        let graded = self.graded();
        let mut lines: Vec<String> =
            graded.iter().map(|&seat| self.how_played_short(seat)).collect();
        if let Some(worst) = self.mistakes(&graded).first() {
            let did = match worst.chose {
                Choice::Roll => "rolled on",
                Choice::Keep => worst.chose.past(worst.game.kind()),
            };
            let who = self.name(worst.seat());
            let article = if worst.severity() == Severity::Inaccuracy { "an" } else { "a" };
            lines.push(format!(
                "{who} {did} {} at {}: {article} {}.",
                worst.game.stake(),
                scores(&worst.game),
                worst.severity()
            ));
        }
        lines
    }

    fn how_played(&self, seat: Seat) -> String {
        let name = self.name(seat);
        let Some(accuracy) = self.accuracy(seat) else {
            return format!("{name} had no choice that mattered.");
        };
        let choices = self.decisions_of(seat).count();
        let mistakes = self.mistakes(&[seat]);
        let best = choices - mistakes.len();
        let count = match (choices, best) {
            (1, 1) => "The one choice was right".into(),
            (1, _) => "The one choice was wrong".into(),
            (2, 2) => "Both choices were right".into(),
            _ if best == choices => format!("All {choices} choices were right"),
            (_, 0) => "No choice was right".into(),
            (_, 1) => format!("Of {choices} choices, 1 was right"),
            _ => format!("Of {choices} choices, {best} were right"),
        };
        let blunders = mistakes.iter().filter(|it| it.severity() == Severity::Blunder).count();
        let blunders = match blunders {
            1 => "a blunder, which".into(),
            count => format!("{count} blunders, and the costliest"),
        };
        // A blunder is named instead of the grade, because a good grade beside it would be
        // confusing.
        let headline = match mistakes.first().filter(|worst| worst.severity() == Severity::Blunder)
        {
            Some(Decision { advice, chose, .. }) => format!(
                "{name} made {blunders} cut the chance to win from {} to {}",
                percent_to(0, advice.after(advice.best)),
                percent_to(0, advice.after(*chose)),
            ),
            None => format!("{} play was {}", name.possessive(), accuracy.grade),
        };
        if best == choices || best == 0 {
            return format!("{headline}. {count}, so accuracy was {}%.", accuracy.rounded());
        }
        format!(
            "{headline}. {count}. Weighted by how much each mattered, that is {}% accuracy.",
            accuracy.rounded()
        )
    }

    fn how_played_short(&self, seat: Seat) -> String {
        let name = self.name(seat);
        let Some(accuracy) = self.accuracy(seat) else {
            return format!("{name} had no choice that mattered.");
        };
        format!("{} play was {} ({}%).", name.possessive(), accuracy.grade, accuracy.rounded())
    }

    /// Returns a sentence on what decided the game. It names only factors that favoured the winner.
    pub fn what_decided(&self) -> String {
        let main = self.main_cause();
        match self.cause() {
            Some(Cause::Luck { winner }) if self.cost[winner.other()] >= MIN_NOTABLE_CAUSE => {
                let whose = self.name(winner.other()).possessive_in_sentence();
                format!("The dice did most to decide it, but {whose} mistakes counted too.")
            }
            Some(Cause::Mistakes { loser }) if self.luck_of(loser.other()) >= MIN_NOTABLE_CAUSE => {
                format!("{main} The dice counted too, but less.")
            }
            Some(Cause::Luck { .. } | Cause::Mistakes { .. }) | None => main,
        }
    }

    fn main_cause(&self) -> String {
        match self.cause() {
            Some(Cause::Luck { .. }) => "The dice decided it.".into(),
            Some(Cause::Mistakes { loser }) => match self.name(loser) {
                PlayerName::Computer => "The computer's mistakes decided it.".into(),
                name @ (PlayerName::You | PlayerName::PlayerOne | PlayerName::PlayerTwo) => {
                    format!("{} mistakes decided it.", name.possessive())
                }
            },
            None => "It was a tie, so nothing decided it.".into(),
        }
    }

    /// Returns a sentence on this seat's habit, if most of its mistakes were of one sort.
    pub fn tendency(&self, seat: Seat) -> Option<String> {
        let mistakes = self.mistakes(&[seat]);
        let total: f64 = mistakes.iter().map(Decision::cost).sum();
        let tends_to = |choice: &Choice| {
            let alike = mistakes.iter().filter(|mistake| mistake.chose == *choice);
            let count = alike.clone().count();
            let cost: f64 = alike.map(Decision::cost).sum();
            count >= 2
                && count as f64 >= MIN_TENDENCY_SHARE * mistakes.len() as f64
                && cost >= MIN_TENDENCY_SHARE * total
        };
        let habit = Choice::BOTH.into_iter().find(tends_to)?;
        let kind = self.record.rules().kind();
        let did = habit.verb(kind);
        let better = habit.other().verb(kind);
        Some(format!("{} tended to {did} where it was better to {better}.", self.name(seat)))
    }
}
