//! A finished game taken apart into luck and choices.

use crate::game::{ByPlayer, Choice, Event, Move, Outcome, Player};
use crate::record::Record;
use crate::solver::Solution;

const MARKS: [(f64, &str); 3] = [(6.0, " (very bad)"), (3.0, " (bad)"), (1.5, " (doubtful)")];
const MOST_CHOICES_LISTED: usize = 5;
/// Less than this would be printed as 0.0.
const VISIBLE: f64 = 0.05;

/// All figures are percentage points of the human's chance of winning.
pub struct Review {
    pub start: f64,
    pub luck: f64,
    /// What each player's choices cost that player.
    pub cost: ByPlayer<f64>,
    pub result: f64,
    /// Each event, with what it did to the chance.
    pub swings: Vec<(Event, f64)>,
    outcome: Option<Outcome>,
}

impl Review {
    pub fn new(record: &Record, solution: &Solution) -> Review {
        let start = 100.0 * solution.chance(&record.start());
        let (mut chance, mut luck, mut cost) = (start, 0.0, ByPlayer::<f64>::default());
        let mut swings = Vec::with_capacity(record.moves().len());
        for event in record.events() {
            let before = std::mem::replace(&mut chance, 100.0 * solution.chance(&event.after));
            let swing = chance - before;
            match event.action {
                Move::Roll(_) => luck += swing,
                Move::Choose(_) => cost[event.player()] += event.player().pick(-swing, swing),
            }
            swings.push((event, swing));
        }
        // Between equal choices, rounding can leave a cost a hair below zero.
        let cost = ByPlayer(cost.0.map(f64::abs));
        Review { start, luck, cost, result: chance, swings, outcome: record.game().outcome() }
    }

    pub fn text(&self) -> String {
        [self.verdict(), self.account(), self.choices(), self.rolls()].join("\n")
    }

    fn verdict(&self) -> String {
        let result = match self.outcome {
            Some(Outcome::Won(winner)) => winner.pick("You won", "You lost"),
            _ => "You tied",
        };
        let (luck, cost) = (self.luck.abs(), self.cost[Player::Human]);
        let did = if self.luck < 0.0 { "cost" } else { "gave" };
        let larger = if luck >= cost { "luck" } else { "your choices" };
        format!(
            "{result}: luck {did} you {luck:.1} percentage points and your choices cost {cost:.1}, \
             so {larger} counted for more.\n"
        )
    }

    fn account(&self) -> String {
        let [human, computer] = self.cost.0;
        let terms = [self.start, self.luck, -human, computer];
        let mut text = String::from("Your chance, in percentage points\n");
        for (name, figure) in [
            ("Starting chance", format!("{:.1}", self.start)),
            ("Luck", signed(self.luck)),
            ("Your choices", signed(-human)),
            ("Computer's choices", signed(computer)),
            ("Result", format!("{:.1}", self.result)),
        ] {
            text += &format!("  {name:19}{figure:>7}\n");
        }
        if terms.iter().map(|term| (term * 10.0).round()).sum::<f64>() != self.result * 10.0 {
            text += "  (each figure is rounded)\n";
        }
        text
    }

    fn choices(&self) -> String {
        let mut costly: Vec<&(Event, f64)> = (self.swings.iter())
            .filter(|(event, swing)| {
                event.before.chooser() == Some(Player::Human) && -swing >= VISIBLE
            })
            .collect();
        costly.sort_by(|a, b| a.1.total_cmp(&b.1));
        let mut text = String::from("Your costliest choices\n");
        if costly.is_empty() {
            text += "  None cost enough to show.\n";
        }
        for (event, swing) in costly.into_iter().take(MOST_CHOICES_LISTED) {
            let kept = event.action == Move::Choose(Choice::Keep);
            let better = Choice::keep_if(!kept).verb(event.before.kind());
            let (place, cost) = (position(event), -swing);
            let mark = MARKS.iter().find(|(from, _)| cost >= *from).map_or("", |(_, mark)| mark);
            text += &format!("  {place}: {better} was better by {cost:.1}{mark}\n");
        }
        text
    }

    fn rolls(&self) -> String {
        let rolls =
            self.swings.iter().filter_map(|(event, swing)| Some((event, event.roll()?, *swing)));
        let mut text = String::new();
        for (title, sign) in [("Luckiest roll", 1.0), ("Unluckiest roll", -1.0)] {
            let most = rolls.clone().max_by(|a, b| (sign * a.2).total_cmp(&(sign * b.2)));
            let line = match most.filter(|(.., swing)| sign * swing >= VISIBLE) {
                Some((event, roll, swing)) => {
                    let who = event.player().pick("you", "the computer");
                    format!("{}: {who} rolled {roll} ({})", position(event), signed(swing))
                }
                None => "There was none.".into(),
            };
            text += &format!("{title}\n  {line}\n\n");
        }
        text.trim_end().into()
    }
}

/// To one decimal, with no sign on zero.
pub fn signed(points: f64) -> String {
    if points.abs() < VISIBLE { "0.0".into() } else { format!("{points:+.1}") }
}

fn position(event: &Event) -> String {
    let game = &event.before;
    let [human, computer] = game.scores();
    let stake = match game.stake() {
        0 => String::new(),
        stake => format!(", {} {stake}", game.kind().stake_name()),
    };
    format!("Round {}, you {human}, computer {computer}{stake}", game.round())
}
