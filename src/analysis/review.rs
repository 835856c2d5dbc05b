//! A finished game taken apart into luck and choices. How someone played and what decided the game
//! are kept apart, because luck nearly always outweighs the choices, good or bad.

use serde_json::{Value, json};

use super::grade::{Accuracy, Decision, Severity};
use super::lesson;
use super::numbers::{MIN_MISTAKE_COST, signed};
use super::reason::reason;
use crate::engine::players::PlayerName;
use crate::engine::record::Record;
use crate::engine::rules::{BySeat, Choice, Event, Game, Outcome, Seat};
use crate::engine::solver::Solution;

/// A second cause is mentioned from this many percentage points.
const MIN_NOTABLE_CAUSE: f64 = 5.0;
/// Mistakes lean one way when this share of their number and of their cost does.
const MIN_TENDENCY_SHARE: f64 = 0.7;
const MAX_MISTAKES_LISTED: usize = 10;

/// All figures are percentage points of the first seat's chance of winning.
pub struct Review {
    pub record: Record,
    pub start: f64,
    pub luck: f64,
    /// What each seat's choices cost that seat.
    pub cost: BySeat<f64>,
    pub result: f64,
    pub swings: Vec<Swing>,
    pub decisions: Vec<Decision>,
}

/// An event, what it did to the percent, and where that left it.
pub struct Swing {
    pub event: Event,
    pub change: f64,
    pub percent: f64,
}

/// The largest of the terms that pushed towards the result.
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

    /// The seats that people had.
    pub fn graded(&self) -> Vec<Seat> {
        Seat::BOTH.into_iter().filter(|&seat| self.record.is_person(seat)).collect()
    }

    pub fn decisions_of(&self, seat: Seat) -> impl Iterator<Item = &Decision> + Clone {
        self.decisions.iter().filter(move |decision| decision.seat() == seat)
    }

    pub fn accuracy(&self, seat: Seat) -> Option<Accuracy> {
        Accuracy::of(self.decisions_of(seat))
    }

    /// Those of these seats, costliest first.
    pub fn mistakes(&self, seats: &[Seat]) -> Vec<Decision> {
        let mut mistakes = self.decisions.clone();
        mistakes.retain(|decision| decision.is_mistake() && seats.contains(&decision.seat()));
        mistakes.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
        mistakes
    }

    /// `None` for a tie.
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

    /// How each person played, what decided the game, and any leanings.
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

    /// Each person's grade, and the costliest mistake. Each fits the smallest window on one line.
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
                "{who} {did} {}: {article} {}.",
                worst.game.stake(),
                worst.severity()
            ));
        }
        lines
    }

    pub fn reason(&self, mistake: &Decision) -> Option<String> {
        reason(&mistake.game, mistake.advice.best, self.record.opponent)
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
            (1, 1) => "the one choice was right".into(),
            (1, _) => "the one choice was wrong".into(),
            (2, 2) => "both choices were right".into(),
            _ if best == choices => format!("all {choices} choices were right"),
            (_, 0) => "no choice was right".into(),
            (_, 1) => format!("1 of {choices} choices was right"),
            _ => format!("{best} of {choices} choices were right"),
        };
        let Accuracy { grade, .. } = accuracy;
        let shown = accuracy.rounded();
        // A good grade beside a blunder would be praise and blame in one breath.
        match mistakes.first().filter(|worst| worst.severity() == Severity::Blunder) {
            Some(worst) => format!(
                "{name} made a blunder, which cost {:.0} points of the chance to win. Accuracy was {shown}%: {count}.",
                worst.cost()
            ),
            None => {
                format!("{} play was {grade}, with {shown}% accuracy: {count}.", name.possessive())
            }
        }
    }

    fn how_played_short(&self, seat: Seat) -> String {
        let name = self.name(seat);
        let Some(accuracy) = self.accuracy(seat) else {
            return format!("{name} had no choice that mattered.");
        };
        format!("{} play was {} ({}%).", name.possessive(), accuracy.grade, accuracy.rounded())
    }

    /// Names only what pushed towards the result.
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

    /// `None` unless this seat's mistakes lean one way.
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

    fn name(&self, seat: Seat) -> PlayerName {
        self.record.opponent.name(seat)
    }

    pub fn text(&self, solution: &Solution) -> String {
        let mut parts = vec![self.summary().join("\n") + "\n"];
        for seat in self.graded() {
            parts.push(self.mistakes_text(seat));
        }
        parts.push(self.breakdown_text());
        parts.push(format!("Best play\n  {}", lesson::sentence(solution, Seat::First)));
        parts.join("\n")
    }

    /// How the chance got from its start to the result.
    pub fn breakdown(&self) -> [String; 5] {
        let row = |name: &str, figure: String| format!("{name:18}{figure:>6}");
        let choices = |seat: Seat| format!("{} choices", self.name(seat).possessive());
        [
            row("Starting chance", format!("{:.1}", self.start)),
            row("Luck", signed(self.luck)),
            row(&choices(Seat::First), signed(-self.cost.first)),
            row(&choices(Seat::Second), signed(self.cost.second)),
            row("Result", format!("{:.1}", self.result)),
        ]
    }

    /// With the rolls that moved the chance most.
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
        for mistake in mistakes.iter().take(MAX_MISTAKES_LISTED) {
            let place = self.position(&mistake.game);
            let better = mistake.advice.best.verb(mistake.game.kind());
            let severity = mistake.severity();
            text +=
                &format!("  {place}: {better} was better by {:.1} ({severity})\n", mistake.cost());
            text.extend(self.reason(mistake).map(|reason| format!("    {reason}\n")));
        }
        if mistakes.len() > MAX_MISTAKES_LISTED {
            text += &format!("  and {} smaller\n", mistakes.len() - MAX_MISTAKES_LISTED);
        }
        text
    }

    /// The roll that moved the chance furthest in the direction of `sign`.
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

fn mistake_json(mistake: &Decision) -> Value {
    let kind = mistake.game.kind();
    json!({
        "move": mistake.index + 1,
        "chose": mistake.chose.verb(kind),
        "best": mistake.advice.best.verb(kind),
        "cost": mistake.cost(),
    })
}
