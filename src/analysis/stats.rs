//! The finished games, and what they add up to.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;
use serde_json::{Value, json};

use super::faces::Faces;
use super::figures::{accuracy, signed};
use super::review::{Accuracy, Review};
use crate::engine::record::Record;
use crate::engine::rules::{BySeat, Kind, Outcome, Rules, Seat};
use crate::engine::solver::Solution;
use crate::store::folder::Found;

pub const NO_GAMES: &str =
    "No finished games yet. Play one to its end, and your story starts here.";
const TREND_STEPS: usize = 5;

/// A finished game, with the first seat's luck and cost.
pub struct Played {
    pub found: Found,
    pub luck: f64,
    pub cost: f64,
    pub accuracy: BySeat<Option<Accuracy>>,
}

impl Played {
    pub fn record(&self) -> &Record {
        &self.found.game.record
    }
}

pub struct History {
    /// Oldest first.
    pub games: Vec<Played>,
    faces: Faces,
}

#[derive(Clone, Copy, Default, Serialize)]
struct Results {
    played: usize,
    won: usize,
    lost: usize,
    tied: usize,
}

#[derive(Default, Serialize)]
struct Streak {
    current: usize,
    longest: usize,
}

/// A figure per game.
#[derive(Serialize)]
struct Average {
    mean: Option<f64>,
    /// The means of up to five equal stretches of games, oldest first.
    trend: Vec<f64>,
}

#[derive(Serialize)]
struct Summary {
    #[serde(flatten)]
    results: Results,
    opponents: BTreeMap<String, Results>,
    winning_streak: Streak,
    losing_streak: Streak,
    accuracy: Average,
    luck: Average,
    cost: Average,
}

impl History {
    pub fn new(finished: Vec<Found>) -> History {
        let all_rules = finished.iter().map(|found| found.game.record.rules());
        let pigs = all_rules.filter(|rules| rules.kind() == Kind::Pig);
        let longest_pig = pigs.max_by_key(|rules| rules.goal());
        let mut solutions: HashMap<Rules, Solution> = HashMap::new();
        let mut history = History { games: Vec::new(), faces: Faces::default() };
        for found in finished {
            let record = &found.game.record;
            let rules = match record.rules().kind() {
                // One table for the longest game of Pig answers for every shorter one.
                Kind::Pig => longest_pig.unwrap_or(record.rules()),
                Kind::Bank => record.rules(),
            };
            let solution = solutions.entry(rules).or_insert_with(|| Solution::new(rules));
            let review = Review::new(record, solution);
            if !record.opponent.is_human() {
                history.faces.count(record);
            }
            let accuracy = BySeat {
                first: review.accuracy(Seat::First),
                second: review.accuracy(Seat::Second),
            };
            history.games.push(Played {
                found,
                luck: review.luck,
                cost: review.cost.first,
                accuracy,
            });
        }
        history
    }

    pub fn json(&self) -> Value {
        json!({
            "pig": self.summary(Kind::Pig),
            "bank": self.summary(Kind::Bank),
            "faces": self.faces.json(),
        })
    }

    pub fn text(&self) -> String {
        if self.games.is_empty() {
            return NO_GAMES.into();
        }
        if self.games.iter().all(|played| played.record().opponent.is_human()) {
            return "Games of two players stay out of the statistics, and there are no others yet."
                .into();
        }
        let mut text = String::new();
        for kind in Kind::ALL {
            text += &self.summary(kind).text(kind);
        }
        text += "Accuracy leaves out games in which you asked for advice. \
                 Luck and cost are percentage points of your chance to win, per game. \
                 A trend runs from your oldest games to your newest.\n\n";
        text + &self.faces.text()
    }

    /// Oldest first. A game in which advice was asked for says nothing of the player.
    pub fn accuracies(&self, kind: Kind) -> Vec<f64> {
        let unaided = self.counted(kind).filter(|played| !played.record().advised);
        unaided.filter_map(|played| Some(played.accuracy.first?.percent)).collect()
    }

    /// Games of two people stay out of the statistics.
    fn counted(&self, kind: Kind) -> impl Iterator<Item = &Played> {
        self.games.iter().filter(move |played| {
            let record = played.record();
            record.rules().kind() == kind && !record.opponent.is_human()
        })
    }

    fn summary(&self, kind: Kind) -> Summary {
        let games: Vec<&Played> = self.counted(kind).collect();
        let mut summary = Summary {
            results: Results::default(),
            opponents: BTreeMap::new(),
            winning_streak: Streak::default(),
            losing_streak: Streak::default(),
            accuracy: Average::of(self.accuracies(kind)),
            luck: Average::of(games.iter().map(|game| game.luck).collect()),
            cost: Average::of(games.iter().map(|game| game.cost).collect()),
        };
        for played in games {
            let record = played.record();
            let Some(outcome) = record.game().outcome() else { continue };
            summary.results.count(outcome);
            summary.opponents.entry(record.opponent.to_string()).or_default().count(outcome);
            summary.winning_streak.count(outcome == Outcome::Won(Seat::First));
            summary.losing_streak.count(outcome == Outcome::Won(Seat::Second));
        }
        summary
    }
}

impl Summary {
    fn text(&self, kind: Kind) -> String {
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
    fn count(&mut self, goes_on: bool) {
        self.current = if goes_on { self.current + 1 } else { 0 };
        self.longest = self.longest.max(self.current);
    }

    fn text(&self, name: &str) -> String {
        format!("  {name} in a row: {}, at most {}\n", self.current, self.longest)
    }
}

impl Average {
    fn of(figures: Vec<f64>) -> Average {
        Average {
            mean: (!figures.is_empty()).then(|| mean(&figures)),
            trend: stretches(&figures, TREND_STEPS),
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

/// The means of at most `most` equal stretches of the figures.
pub fn stretches(figures: &[f64], most: usize) -> Vec<f64> {
    let count = figures.len().min(most);
    let border = |index: usize| index * figures.len() / count;
    (0..count).map(|index| mean(&figures[border(index)..border(index + 1)])).collect()
}

pub fn mean(figures: &[f64]) -> f64 {
    figures.iter().sum::<f64>() / figures.len() as f64
}
