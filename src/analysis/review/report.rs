//! The whole review, as text and as JSON.

use serde_json::{Value, json};

use super::{Cause, Decision, Review, Swing};
use crate::analysis::figures::{VISIBLE, signed};
use crate::analysis::lesson;
use crate::engine::rules::{Game, Seat};
use crate::engine::solver::Solution;

const MOST_MISTAKES_LISTED: usize = 10;

impl Review {
    pub fn text(&self, solution: &Solution) -> String {
        let mut parts = vec![self.statements().join("\n") + "\n"];
        for seat in self.graded() {
            parts.push(self.mistakes_text(seat));
        }
        parts.push(self.account());
        parts.push(format!("Best play\n  {}", lesson::sentence(solution, Seat::First)));
        parts.join("\n")
    }

    /// How the chance got from its start to the result, and the rolls that moved it most.
    pub fn account(&self) -> String {
        let own = self.name(Seat::First).possessive();
        let other = self.name(Seat::Second).possessive();
        let row = |name: &str, figure: String| format!("  {name:19}{figure:>7}\n");
        let mut text = format!("{own} chance, in percentage points\n");
        text += &row("Starting chance", format!("{:.1}", self.start));
        text += &row("Luck", signed(self.luck));
        text += &row(&format!("{own} choices"), signed(-self.cost.first));
        text += &row(&format!("{other} choices"), signed(self.cost.second));
        text += &row("Result", format!("{:.1}", self.result));
        let terms = [self.start, self.luck, -self.cost.first, self.cost.second];
        let tenths: f64 = terms.iter().map(|term| (term * 10.0).round()).sum();
        if tenths != self.result * 10.0 {
            text += "  (each figure is rounded)\n";
        }
        text += "\nEvery chance assumes best play on both sides from there on. A game starts near 50 \
                 and nearly always ends at 100 or 0, so luck is usually large.\n";
        let who = self.name(Seat::First).in_sentence();
        text += &format!("\nLuckiest roll for {who}\n  {}\n", self.furthest_roll(1.0));
        text + &format!("\nUnluckiest roll for {who}\n  {}\n", self.furthest_roll(-1.0))
    }

    /// For the first seat.
    pub fn json(&self) -> Value {
        let accuracy = self.accuracy(Seat::First);
        let choices = self.decisions_of(Seat::First).count();
        let mistakes = self.mistakes(&[Seat::First]);
        let decided_by = self.cause().map(|cause| match cause {
            Cause::Luck { .. } => "luck",
            Cause::Mistakes { loser: Seat::First } => "own_choices",
            Cause::Mistakes { loser: Seat::Second } => "opponent_choices",
        });
        json!({
            "accuracy": accuracy.map(|accuracy| accuracy.percent),
            "grade": accuracy.map(|accuracy| accuracy.grade.to_string()),
            "choices": choices,
            "best_choices": choices - mistakes.len(),
            "start": self.start,
            "luck": self.luck,
            "cost": self.cost.first,
            "opponent_cost": self.cost.second,
            "result": self.result,
            "decided_by": decided_by,
            "mistakes": mistakes.iter().map(mistake_json).collect::<Vec<Value>>(),
        })
    }

    fn mistakes_text(&self, seat: Seat) -> String {
        let mistakes = self.mistakes(&[seat]);
        let whose = self.name(seat).possessive();
        if mistakes.is_empty() {
            return format!("{} made no mistakes.\n", self.name(seat));
        }
        let mut text = format!("{whose} mistakes, with their cost in percentage points\n");
        for mistake in mistakes.iter().take(MOST_MISTAKES_LISTED) {
            let place = self.position(&mistake.game);
            let better = mistake.advice.best.verb(mistake.game.kind());
            let severity = mistake.severity().map(|word| format!(" ({word})")).unwrap_or_default();
            text += &format!("  {place}: {better} was better by {:.1}{severity}\n", mistake.cost());
        }
        if mistakes.len() > MOST_MISTAKES_LISTED {
            text += &format!("  and {} smaller\n", mistakes.len() - MOST_MISTAKES_LISTED);
        }
        text
    }

    /// The roll that moved the chance furthest in the direction of `sign`.
    fn furthest_roll(&self, sign: f64) -> String {
        let mut line = String::from("There was none.");
        let mut furthest = VISIBLE;
        for Swing { event, points, .. } in &self.swings {
            let Some(roll) = event.roll() else { continue };
            if sign * points >= furthest {
                furthest = sign * points;
                let place = self.position(&event.before);
                let who = self.name(event.seat()).in_sentence();
                line = format!("{place}: {who} rolled {roll} ({})", signed(*points));
            }
        }
        line
    }

    fn position(&self, game: &Game) -> String {
        let stake = match game.stake() {
            0 => String::new(),
            stake => format!(", {} {stake}", game.kind().stake_name()),
        };
        format!(
            "Round {}, at {} to {}{stake}",
            game.round(),
            game.score(Seat::First),
            game.score(Seat::Second)
        )
    }
}

fn mistake_json(mistake: &Decision) -> Value {
    let kind = mistake.game.kind();
    json!({
        "move": mistake.place + 1,
        "chose": mistake.chose.verb(kind),
        "best": mistake.advice.best.verb(kind),
        "cost": mistake.cost(),
    })
}
