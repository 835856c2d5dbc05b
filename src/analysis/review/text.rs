//! The whole review as text, for `review` and `--review`.

use super::{Review, Swing};
use crate::analysis::explanation::Explanation;
use crate::analysis::lesson;
use crate::analysis::numbers::{MIN_MISTAKE_COST, signed};
use crate::engine::rules::{Game, Seat};
use crate::engine::solver::Solution;

const MAX_MISTAKES_LISTED: usize = 10;

impl Review {
    pub fn text(&self, solution: &Solution) -> String {
        let mut parts = vec![self.summary().join("\n") + "\n"];
        for seat in self.graded() {
            parts.push(self.mistakes_text(seat, solution));
        }
        parts.push(self.breakdown_text());
        parts.push(self.lesson_text(solution));
        parts.join("\n")
    }

    /// Returns the rows that add up from the starting chance to the result.
    pub fn breakdown(&self) -> [String; 5] {
        let row = |name: &str, figure: String| format!("{name:18} {figure:>6}");
        let choices = |seat: Seat| format!("{} choices", self.name(seat).possessive());
        [
            row("Starting chance", format!("{:.1}", self.start)),
            row("Luck", signed(self.luck)),
            row(&choices(Seat::First), signed(-self.cost.first)),
            row(&choices(Seat::Second), signed(self.cost.second)),
            row("Result", format!("{:.1}", self.result)),
        ]
    }

    /// Returns the rule of thumb. In Bank, it can differ between two people's seats.
    fn lesson_text(&self, solution: &Solution) -> String {
        let lessons: Vec<String> =
            self.graded().into_iter().map(|seat| lesson::sentence(solution, seat)).collect();
        match &lessons[..] {
            [first, second] if first != second => {
                let [one, two] = Seat::BOTH.map(|seat| self.name(seat));
                format!("Best play\n  {one}: {first}\n  {two}: {second}")
            }
            _ => format!("Best play\n  {}", lessons[0]),
        }
    }

    /// Returns the breakdown, followed by the luckiest and unluckiest rolls.
    fn breakdown_text(&self) -> String {
        let own = self.name(Seat::First).possessive();
        let mut text =
            format!("{own} chance, in percentage points\n  {}\n", self.breakdown().join("\n  "));
        let terms = [self.start, self.luck, -self.cost.first, self.cost.second];
        let tenths: f64 = terms.iter().map(|term| (term * 10.0).round()).sum();
        if tenths != self.result * 10.0 {
            text += "  (each figure is rounded)\n";
        }
        text += "\nEvery chance assumes best play on both sides from there on. A game starts near 50 \
                 and nearly always ends at 100 or 0, so luck is usually large.\n";
        let who = self.name(Seat::First).in_sentence();
        text += &format!("\nLuckiest roll for {who}\n  {}\n", self.largest_swing(1.0));
        text + &format!("\nUnluckiest roll for {who}\n  {}\n", self.largest_swing(-1.0))
    }

    fn mistakes_text(&self, seat: Seat, solution: &Solution) -> String {
        let mistakes = self.mistakes(&[seat]);
        let whose = self.name(seat).possessive();
        if mistakes.is_empty() {
            return format!("{} made no mistakes.\n", self.name(seat));
        }
        let mut text = format!("{whose} mistakes, and how much of the chance to win each cost\n");
        for mistake in mistakes.iter().take(MAX_MISTAKES_LISTED) {
            let place = self.position(&mistake.game);
            let better = mistake.advice.best.verb(mistake.game.kind());
            let severity = mistake.severity();
            text +=
                &format!("  {place}: {better} was better by {:.1}% ({severity})\n", mistake.cost());
            if let Some(explanation) = Explanation::new(&mistake.game, solution, self.name(seat)) {
                text += &format!("{}\n", explanation.text("    "));
            }
        }
        if mistakes.len() > MAX_MISTAKES_LISTED {
            text += &format!("  and {} smaller\n", mistakes.len() - MAX_MISTAKES_LISTED);
        }
        text
    }

    /// Describes the roll that raised the chance most if `sign` is 1, or lowered it most if it is
    /// -1.
    fn largest_swing(&self, sign: f64) -> String {
        let mut line = String::from("There was none.");
        let mut largest = MIN_MISTAKE_COST;
        for Swing { event, change, .. } in &self.swings {
            let Some(roll) = event.roll() else { continue };
            if sign * change >= largest {
                largest = sign * change;
                let place = self.position(&event.before);
                let who = self.name(event.seat()).in_sentence();
                line = format!("{place}: {who} rolled {roll} ({})", signed(*change));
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
