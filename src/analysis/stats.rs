//! Computes statistics over all the finished games.

use std::collections::BTreeMap;

use serde::Serialize;

use super::faces::FaceCounts;
use super::grade::Accuracy;
use super::numbers::accuracy;
use super::review::Review;
use super::summary::{Average, Summary, mean};
use crate::engine::record::Record;
use crate::engine::rules::{BySeat, GameKind, Outcome, Seat};
use crate::engine::solver::Solutions;
use crate::store::data_dir::GameOnDisk;

pub const NO_GAMES: &str =
    "No finished games yet. Play a game to its end, and it will be shown here.";

/// A trend compares two groups of games, and each group needs at least this many.
const MIN_TREND_GAMES: usize = 3;
const MAX_TREND_GAMES: usize = 10;
/// The critical values of Student's t (two-sided, 5%) for each group size, from the smallest.
const T_CRITICAL: [f64; 8] = [2.776, 2.447, 2.306, 2.228, 2.179, 2.145, 2.120, 2.101];

/// A finished game with its review's figures. `luck` and `cost` are the first seat's.
pub struct ReviewedGame {
    pub on_disk: GameOnDisk,
    pub luck: f64,
    pub cost: f64,
    pub accuracy: BySeat<Option<Accuracy>>,
}

impl ReviewedGame {
    pub fn record(&self) -> &Record {
        &self.on_disk.game.record
    }
}

/// One game's accuracy and result, for the chart of progress.
pub struct GradedGame {
    pub accuracy: f64,
    pub is_won: bool,
}

/// All the finished games, reviewed.
pub struct History {
    /// The games, oldest first.
    pub games: Vec<ReviewedGame>,
    faces: FaceCounts,
}

/// The output of `stats --json`. Its keys are promised to stay.
#[derive(Serialize)]
pub struct StatsJson<'a> {
    pig: Summary,
    bank: Summary,
    faces: &'a FaceCounts,
}

impl History {
    pub fn new(finished: Vec<GameOnDisk>) -> History {
        let all_rules = finished.iter().map(|on_disk| on_disk.game.record.rules());
        let pigs = all_rules.filter(|rules| rules.kind() == GameKind::Pig);
        let longest_pig = pigs.max_by_key(|rules| rules.goal());
        let mut solutions = Solutions::default();
        let mut history = History { games: Vec::new(), faces: FaceCounts::default() };
        for on_disk in finished {
            let record = &on_disk.game.record;
            let rules = match record.rules().kind() {
                // The solution for the highest goal of Pig also covers every lower goal.
                GameKind::Pig => longest_pig.unwrap_or(record.rules()),
                GameKind::Bank => record.rules(),
            };
            let review = Review::new(record, solutions.get(rules));
            if !record.opponent.is_human() {
                history.faces.count(record);
            }
            let accuracy = BySeat {
                first: review.accuracy(Seat::First),
                second: review.accuracy(Seat::Second),
            };
            history.games.push(ReviewedGame {
                on_disk,
                luck: review.luck,
                cost: review.cost.first,
                accuracy,
            });
        }
        history
    }

    pub fn json(&self) -> StatsJson<'_> {
        StatsJson {
            pig: self.summary(GameKind::Pig),
            bank: self.summary(GameKind::Bank),
            faces: &self.faces,
        }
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
        for kind in GameKind::ALL {
            text += &self.summary(kind).text(kind);
        }
        text += "Accuracy leaves out games in which you asked for advice. \
                 Luck and cost are percentage points of your chance to win, per game. \
                 A trend runs from your oldest games to your newest.\n\n";
        text + &self.faces.text()
    }

    /// Returns the accuracy of each game, oldest first. Games played with advice are left out.
    pub fn graded(&self, kind: GameKind) -> Vec<GradedGame> {
        let unaided = self.counted(kind).filter(|played| !played.record().advised);
        let grade = |played: &ReviewedGame| {
            let is_won = played.record().game().outcome() == Some(Outcome::Won(Seat::First));
            Some(GradedGame { accuracy: played.accuracy.first?.percent, is_won })
        };
        unaided.filter_map(grade).collect()
    }

    pub fn accuracies(&self, kind: GameKind) -> Vec<f64> {
        self.graded(kind).iter().map(|game| game.accuracy).collect()
    }

    /// Returns the results and streaks against each opponent, by the opponent's name.
    pub fn records(&self, kind: GameKind) -> BTreeMap<String, Summary> {
        let mut records: BTreeMap<String, Summary> = BTreeMap::new();
        for record in self.counted(kind).map(ReviewedGame::record) {
            records.entry(record.opponent.to_string()).or_default().count(record);
        }
        records
    }

    /// Returns the games that count in the statistics, which are those against the computer.
    fn counted(&self, kind: GameKind) -> impl Iterator<Item = &ReviewedGame> {
        self.games.iter().filter(move |played| {
            let record = played.record();
            record.rules().kind() == kind && !record.opponent.is_human()
        })
    }

    fn summary(&self, kind: GameKind) -> Summary {
        let mut summary = Summary::default();
        for played in self.counted(kind) {
            summary.count(played.record());
        }
        summary.accuracy = Average::of(self.accuracies(kind));
        summary.luck = Average::of(self.counted(kind).map(|played| played.luck).collect());
        summary.cost = Average::of(self.counted(kind).map(|played| played.cost).collect());
        summary
    }
}

/// Returns a sentence that compares the latest games with those before them. `accuracies` must be
/// oldest first, and not empty.
pub fn progress(accuracies: &[f64]) -> String {
    let count = (accuracies.len() / 2).min(MAX_TREND_GAMES);
    if count < MIN_TREND_GAMES {
        let so_far = accuracy(mean(accuracies));
        return format!("{so_far}% so far. A trend needs {} games.", 2 * MIN_TREND_GAMES);
    }
    let (earlier, latest) = accuracies[accuracies.len() - 2 * count..].split_at(count);
    let squares =
        |games: &[f64]| games.iter().map(|value| (value - mean(games)).powi(2)).sum::<f64>();
    let error = ((squares(earlier) + squares(latest)) / (count * (count - 1)) as f64).sqrt();
    // Accuracy varies widely by chance, so a change is reported only if it passes a t-test.
    let min_change = (T_CRITICAL[count - MIN_TREND_GAMES] * error).max(1.0);
    let change = match mean(latest) - mean(earlier) {
        rise if rise >= min_change => "up from",
        rise if rise <= -min_change => "down from",
        _ => "no clear change from",
    };
    let now = accuracy(mean(latest));
    let then = accuracy(mean(earlier));
    format!("{now}% in your last {count} games, {change} {then}% in the {count} before.")
}
