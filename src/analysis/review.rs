//! A finished game taken apart into luck and choices.

use super::figures::{VISIBLE, signed};
use crate::engine::players::Opponent;
use crate::engine::record::Record;
use crate::engine::rules::{BySeat, Choice, Event, Move, Outcome, Seat};
use crate::engine::solver::Solution;

const MOST_CHOICES_LISTED: usize = 5;

/// All figures are percentage points of the first seat's chance of winning.
pub struct Review {
    pub start: f64,
    pub luck: f64,
    /// What each seat's choices cost that seat.
    pub cost: BySeat<f64>,
    pub result: f64,
    pub swings: Vec<Swing>,
    outcome: Option<Outcome>,
    opponent: Opponent,
}

/// An event, and what it did to the chance.
pub struct Swing {
    pub event: Event,
    pub points: f64,
}

impl Review {
    pub fn new(record: &Record, solution: &Solution) -> Review {
        let start = 100.0 * solution.chance(&record.start(), Seat::First);
        let mut review = Review {
            start,
            luck: 0.0,
            cost: BySeat::default(),
            result: start,
            swings: Vec::with_capacity(record.moves().len()),
            outcome: record.game().outcome(),
            opponent: record.opponent,
        };
        for event in record.events() {
            let chance = 100.0 * solution.chance(&event.after, Seat::First);
            let points = chance - review.result;
            match event.action {
                Move::Roll(_) => review.luck += points,
                Move::Choose(_) => review.cost[event.seat()] += points.abs(),
            }
            review.result = chance;
            review.swings.push(Swing { event, points });
        }
        review
    }

    pub fn text(&self) -> String {
        let luckiest = self.roll("Luckiest roll", 1.0);
        let unluckiest = self.roll("Unluckiest roll", -1.0);
        let parts = [self.verdict(), self.account(), self.choices(), luckiest, unluckiest];
        parts.join("\n").trim_end().into()
    }

    fn verdict(&self) -> String {
        let name = self.opponent.name(Seat::First);
        let who = name.in_sentence();
        let whose = name.possessive_in_sentence();
        let result = match self.outcome {
            Some(Outcome::Won(Seat::First)) => "won",
            Some(Outcome::Won(Seat::Second)) => "lost",
            Some(Outcome::Tie) | None => "tied",
        };
        let luck = self.luck.abs();
        let cost = self.cost.first;
        let did = if self.luck < 0.0 { "cost" } else { "gave" };
        let larger = if luck >= cost { "luck".into() } else { format!("{whose} choices") };
        format!(
            "{name} {result}: luck {did} {who} {luck:.1} percentage points and {whose} choices cost {cost:.1}, \
             so {larger} counted for more.\n"
        )
    }

    fn account(&self) -> String {
        let row = |name: &str, figure: String| format!("  {name:19}{figure:>7}\n");
        let [own, other] = Seat::BOTH.map(|seat| self.opponent.name(seat).possessive());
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
        text
    }

    fn choices(&self) -> String {
        let is_costly = |swing: &&Swing| {
            swing.event.before.chooser() == Some(Seat::First) && -swing.points >= VISIBLE
        };
        let mut costly: Vec<&Swing> = self.swings.iter().filter(is_costly).collect();
        costly.sort_by(|a, b| a.points.total_cmp(&b.points));
        let mut text =
            format!("{} costliest choices\n", self.opponent.name(Seat::First).possessive());
        if costly.is_empty() {
            text += "  None cost enough to show.\n";
        }
        for Swing { event, points } in costly.into_iter().take(MOST_CHOICES_LISTED) {
            let rolled = event.choice() == Some(Choice::Roll);
            let better = Choice::keep_if(rolled).verb(event.before.kind());
            let cost = -points;
            let mark = match cost {
                6.0.. => " (very bad)",
                3.0.. => " (bad)",
                1.5.. => " (doubtful)",
                _ => "",
            };
            text += &format!(
                "  {}: {better} was better by {cost:.1}{mark}\n",
                position(event, self.opponent)
            );
        }
        text
    }

    /// The roll that moved the chance furthest in the direction of `sign`.
    fn roll(&self, title: &str, sign: f64) -> String {
        let mut line = String::from("There was none.");
        let mut furthest = VISIBLE;
        for Swing { event, points } in &self.swings {
            let Some(roll) = event.roll() else { continue };
            if sign * points >= furthest {
                furthest = sign * points;
                let who = self.opponent.name(event.seat()).in_sentence();
                line = format!(
                    "{}: {who} rolled {roll} ({})",
                    position(event, self.opponent),
                    signed(*points)
                );
            }
        }
        format!("{title}\n  {line}\n")
    }
}

fn position(event: &Event, opponent: Opponent) -> String {
    let game = &event.before;
    let stake = match game.stake() {
        0 => String::new(),
        stake => format!(", {} {stake}", game.kind().stake_name()),
    };
    format!("Round {}, {}{stake}", game.round(), opponent.scores(game))
}
