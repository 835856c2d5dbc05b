//! The finished games, and what they add up to.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

use serde::Serialize;
use serde_json::{Value, json};

use crate::game::{ByPlayer, Kind, Outcome, Player, Rules};
use crate::record::Record;
use crate::review::{Review, signed};
use crate::solver::Solution;
use crate::store::folder::{Listing, Problem};

pub const NO_GAMES: &str =
    "No finished games yet. Play one to its end, and your story starts here.";
const TREND_STEPS: usize = 5;

pub struct Played {
    pub path: PathBuf,
    pub record: Record,
    pub luck: f64,
    /// Of the human's choices.
    pub cost: f64,
}

pub struct History {
    /// Oldest first.
    pub games: Vec<Played>,
    pub problems: Vec<Problem>,
    faces: ByPlayer<[u64; 6]>,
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

/// Percentage points per game.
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
    luck: Average,
    cost: Average,
}

impl History {
    pub fn new(Listing { games, problems }: Listing) -> History {
        let all_rules = games.iter().map(|(_, record)| record.game().rules());
        let longest_pig = all_rules.filter(|it| it.kind() == Kind::Pig).max_by_key(|it| it.goal());
        let mut solutions: HashMap<Rules, Solution> = HashMap::new();
        let mut history = History { games: Vec::new(), problems, faces: ByPlayer::default() };
        for (path, record) in games {
            let own = record.game().rules();
            let rules = own.kind().pick(longest_pig, None).unwrap_or(own);
            let solution = solutions.entry(rules).or_insert_with(|| Solution::new(rules));
            let Review { luck, cost, swings, .. } = Review::new(&record, solution);
            for (player, roll) in
                swings.iter().filter_map(|(it, _)| Some((it.player(), it.roll()?)))
            {
                roll.faces()
                    .iter()
                    .for_each(|it| history.faces[player][it.pips() as usize - 1] += 1);
            }
            history.games.push(Played { path, record, luck, cost: cost[Player::Human] });
        }
        history
    }

    pub fn json(&self) -> Value {
        let [human, computer] = self.faces.0;
        json!({
            "pig": self.summary(Kind::Pig),
            "bank": self.summary(Kind::Bank),
            "faces": { "human": human, "computer": computer },
        })
    }

    pub fn text(&self) -> String {
        if self.games.is_empty() {
            return NO_GAMES.into();
        }
        let [pig, bank] = Kind::ALL.map(|kind| self.summary(kind).text(kind));
        let terms = "Luck and cost are percentage points of your chance to win, per game. \
                     A trend runs from your oldest games to your newest.\n\n";
        [pig, bank, terms.into(), self.dice_text()].concat()
    }

    fn summary(&self, kind: Kind) -> Summary {
        let games: Vec<&Played> =
            self.games.iter().filter(|it| it.record.game().kind() == kind).collect();
        let mut summary = Summary {
            results: Results::default(),
            opponents: BTreeMap::new(),
            winning_streak: Streak::default(),
            losing_streak: Streak::default(),
            luck: Average::of(games.iter().map(|game| game.luck).collect()),
            cost: Average::of(games.iter().map(|game| game.cost).collect()),
        };
        for Played { record, .. } in games {
            let [won, lost] =
                Player::BOTH.map(|it| record.game().outcome() == Some(Outcome::Won(it)));
            summary.results.count(won, lost);
            summary.opponents.entry(record.opponent.to_string()).or_default().count(won, lost);
            summary.winning_streak.count(won);
            summary.losing_streak.count(lost);
        }
        summary
    }

    fn dice_text(&self) -> String {
        /// Chi-squared with five degrees of freedom is larger one time in a hundred.
        const UNUSUAL: f64 = 15.086;
        let fair = self.faces.0.map(|counts| counts.iter().sum::<u64>() as f64 / 6.0);
        let mut text = String::from("Dice     you    fair computer   fair\n");
        for face in 0..6 {
            let [you, computer] = self.faces.0.map(|counts| counts[face]);
            text +=
                &format!("  {} {you:8} {:7.0} {computer:8} {:6.0}\n", face + 1, fair[0], fair[1]);
        }
        let unusual = self.faces.0.iter().zip(fair).any(|(counts, fair)| {
            counts.iter().map(|&count| (count as f64 - fair).powi(2) / fair).sum::<f64>() > UNUSUAL
        });
        text + match unusual {
            _ if fair.iter().any(|&fair| fair < 5.0) => "Too few rolls yet to judge the dice.",
            true => "Fair dice stray this far for only about one player in fifty.",
            false => "These are well within what fair dice do.",
        }
    }
}

impl Summary {
    fn text(&self, kind: Kind) -> String {
        if self.results.played == 0 {
            return format!("No games of {kind} yet.\n\n");
        }
        let mut text = format!("{kind:13} games   won  lost tied\n");
        let opponents = self.opponents.iter().map(|(name, results)| (name.as_str(), results));
        for (name, Results { played, won, lost, tied }) in
            opponents.chain([("in all", &self.results)])
        {
            text += &format!("  {name:11}{played:6}{won:6}{lost:6}{tied:5}\n");
        }
        for (name, streak) in [("Wins", &self.winning_streak), ("Losses", &self.losing_streak)] {
            text += &format!("  {name} in a row: {}, at most {}\n", streak.current, streak.longest);
        }
        text += &self.luck.text("Luck", signed);
        text + &self.cost.text("Cost of your choices", |cost| format!("{cost:.1}")) + "\n"
    }
}

impl Results {
    fn count(&mut self, won: bool, lost: bool) {
        self.played += 1;
        self.won += usize::from(won);
        self.lost += usize::from(lost);
        self.tied += usize::from(!won && !lost);
    }
}

impl Streak {
    fn count(&mut self, goes_on: bool) {
        self.current = if goes_on { self.current + 1 } else { 0 };
        self.longest = self.longest.max(self.current);
    }
}

impl Average {
    fn of(figures: Vec<f64>) -> Average {
        let mean = |part: &[f64]| part.iter().sum::<f64>() / part.len() as f64;
        let (count, steps) = (figures.len(), figures.len().min(TREND_STEPS));
        let stretch =
            |step: usize| mean(&figures[step * count / steps..(step + 1) * count / steps]);
        Average {
            mean: (count > 0).then(|| mean(&figures)),
            trend: (0..steps).map(stretch).collect(),
        }
    }

    fn text(&self, name: &str, show: fn(f64) -> String) -> String {
        let mean = self.mean.map(show).unwrap_or_default();
        match self.trend.iter().copied().map(show).collect::<Vec<String>>() {
            trend if trend.len() > 1 => format!("  {name}: {mean} (trend {})\n", trend.join(", ")),
            _ => format!("  {name}: {mean}\n"),
        }
    }
}
