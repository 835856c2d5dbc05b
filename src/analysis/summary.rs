//! The statistics for Pig or for Bank. The field names are the promised keys of `stats --json`.

use std::collections::BTreeMap;

use serde::Serialize;

use super::numbers::{accuracy, signed};
use crate::engine::record::Record;
use crate::engine::rules::{GameKind, Outcome, Seat};

const TREND_STEPS: usize = 5;

/// Counts of wins, losses and ties.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Results {
    pub played: usize,
    pub won: usize,
    pub lost: usize,
    pub tied: usize,
}

/// A run of consecutive wins or losses.
#[derive(Default, Serialize)]
pub struct Streak {
    pub current: usize,
    longest: usize,
}

/// The mean and trend of a figure that each game has.
#[derive(Default, Serialize)]
pub struct Average {
    mean: Option<f64>,
    /// The means of up to five equal groups of consecutive games, oldest first.
    trend: Vec<f64>,
}

/// All the statistics for one kind of game.
#[derive(Default, Serialize)]
pub struct Summary {
    #[serde(flatten)]
    pub results: Results,
    opponents: BTreeMap<String, Results>,
    pub winning_streak: Streak,
    pub losing_streak: Streak,
    pub accuracy: Average,
    pub luck: Average,
    pub cost: Average,
}

impl Summary {
    /// Adds a game to the results and streaks. Games must be added oldest first.
    pub fn count(&mut self, record: &Record) {
        let Some(outcome) = record.game().outcome() else { return };
        self.results.count(outcome);
        self.opponents.entry(record.opponent.to_string()).or_default().count(outcome);
        self.winning_streak.count(outcome == Outcome::Won(Seat::First));
        self.losing_streak.count(outcome == Outcome::Won(Seat::Second));
    }

    pub fn text(&self, kind: GameKind) -> String {
        if self.results.played == 0 {
            return format!("No games of {kind} yet.\n\n");
        }
        let mut text = format!("{kind:13} games   won  lost tied\n");
        for (name, results) in &self.opponents {
            text += &results.text(name);
        }
        text += &self.results.text("in all");
        text += &self.accuracy.text("Accuracy", accuracy);
        text += &self.winning_streak.text("Wins");
        text += &self.losing_streak.text("Losses");
        text += &self.luck.text("Luck", signed);
        text += &self.cost.text("Cost of your choices", |cost| format!("{cost:.1}"));
        text + "\n"
    }
}

impl Results {
    fn count(&mut self, outcome: Outcome) {
        self.played += 1;
        match outcome {
            Outcome::Won(Seat::First) => self.won += 1,
            Outcome::Won(Seat::Second) => self.lost += 1,
            Outcome::Tie => self.tied += 1,
        }
    }

    fn text(&self, name: &str) -> String {
        let Results { played, won, lost, tied } = self;
        format!("  {name:11}{played:6}{won:6}{lost:6}{tied:5}\n")
    }
}

impl Streak {
    fn count(&mut self, continues: bool) {
        self.current = if continues { self.current + 1 } else { 0 };
        self.longest = self.longest.max(self.current);
    }

    fn text(&self, name: &str) -> String {
        format!("  {name} in a row: {}, at most {}\n", self.current, self.longest)
    }
}

impl Average {
    pub fn of(values: Vec<f64>) -> Average {
        Average {
            mean: (!values.is_empty()).then(|| mean(&values)),
            trend: chunk_means(&values, TREND_STEPS),
        }
    }

    fn text(&self, name: &str, show: fn(f64) -> String) -> String {
        let Some(mean) = self.mean.map(show) else { return String::new() };
        if self.trend.len() < 2 {
            return format!("  {name}: {mean}\n");
        }
        let trend: Vec<String> = self.trend.iter().copied().map(show).collect();
        format!("  {name}: {mean} (trend {})\n", trend.join(", "))
    }
}

/// Splits the values into at most `max_chunks` equal groups, and returns the mean of each.
fn chunk_means(values: &[f64], max_chunks: usize) -> Vec<f64> {
    let count = values.len().min(max_chunks);
    let border = |index: usize| index * values.len() / count;
    (0..count).map(|index| mean(&values[border(index)..border(index + 1)])).collect()
}

pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}
