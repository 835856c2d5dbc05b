//! The daily round: ten positions of Pig to 100 that are generated from the date.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use chrono::{Datelike, NaiveDate};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::training::{self, Exercise, ROUND_LENGTH, Source};
use crate::engine::rules::{BySeat, Choice, Face, Game, GameKind, Move, Roll, Rules, Seat};
use crate::engine::solver::Solution;

const GOAL: u32 = 100;
/// The pots that a turn rolls up to. Anyone would roll on a smaller pot.
const POTS: Range<u64> = 14..40;
/// The gap of question `i`, in percentage points, lies between `GAPS[i + 1]` and `GAPS[i]`. A
/// smaller gap makes a harder question.
const GAPS: [f64; ROUND_LENGTH + 1] = [4.0, 2.5, 2.0, 1.6, 1.3, 1.1, 0.9, 0.7, 0.55, 0.4, 0.3];

/// The answers given on each day, in order. `true` is a right answer.
pub type DailyAnswers = BTreeMap<NaiveDate, Vec<bool>>;

/// The result of a finished daily round.
pub struct DailyResult {
    pub date: NaiveDate,
    pub answers: Vec<bool>,
    pub is_practice: bool,
}

/// The player's record over all finished rounds.
pub struct DailyStats {
    streak: usize,
    best_streak: usize,
    /// The mean number of right answers, or `None` if no round is finished.
    average: Option<f64>,
}

pub fn rules() -> Rules {
    Rules::new(GameKind::Pig, GOAL).expect("the goal is allowed")
}

/// Returns the questions of a date. Every release must give the same ones, so the random numbers
/// must always be drawn in the same order.
pub fn round(date: NaiveDate) -> Vec<Exercise> {
    let solution = Solution::new(rules());
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(date.num_days_from_ce() as u64);
    // Bit `i` is set if holding is the right answer to question `i`.
    let holds = loop {
        let bits = rng.next_u64() % (1 << ROUND_LENGTH);
        if (3..=7).contains(&bits.count_ones()) {
            break bits;
        }
    };
    let mut exercises: Vec<Exercise> = Vec::new();
    while exercises.len() < ROUND_LENGTH {
        let index = exercises.len();
        let Some((game, rolls)) = random_turn(&mut rng) else { continue };
        let Some(advice) = solution.advice(&game, Seat::First) else { continue };
        let has_answer = advice.best == Choice::keep_if(holds >> index & 1 == 1);
        let has_gap = (GAPS[index + 1]..GAPS[index]).contains(&advice.gap());
        if has_answer && has_gap && training::is_new(&game, &exercises) {
            exercises.extend(Exercise::new(game, rolls, &solution, Source::Generated));
        }
    }
    exercises
}

/// Returns a random position and its dice, or `None` if its scores cannot occur or its dice win the
/// game. It uses the generator's raw output, because rand's range sampling may change.
fn random_turn(rng: &mut Xoshiro256PlusPlus) -> Option<(Game, Vec<Roll>)> {
    let mut pick = |range: Range<u64>| range.start + rng.next_u64() % (range.end - range.start);
    let first = pick(0..GOAL.into()) as u32;
    let second = pick(0..GOAL.into()) as u32;
    let mut game = Game::at(rules(), BySeat { first, second }, Seat::First).ok()?;
    let pot = pick(POTS) as u32;
    let mut rolls: Vec<Roll> = Vec::new();
    loop {
        let roll = Roll::One(Face::from_index(pick(1..6)));
        game.apply(Move::Roll(roll)).ok()?;
        rolls.push(roll);
        if game.stake() >= pot {
            return Some((game, rolls));
        }
        game.apply(Move::Choose(Choice::Roll)).ok()?;
    }
}

/// Returns the number of right answers on a date, if that round was finished.
pub fn score_on(days: &DailyAnswers, date: NaiveDate) -> Option<usize> {
    days.get(&date)
        .filter(|answers| answers.len() == ROUND_LENGTH)
        .map(|answers| training::count_right(answers))
}

pub fn days_back_from(today: NaiveDate) -> impl Iterator<Item = NaiveDate> {
    std::iter::successors(Some(today), NaiveDate::pred_opt)
}

/// Returns the number of consecutive days with a finished round, up to today. An unfinished round
/// today does not break the streak.
pub fn streak(days: &DailyAnswers, today: NaiveDate) -> usize {
    let is_finished = |date: &NaiveDate| score_on(days, *date).is_some();
    let before = days_back_from(today).skip(1).take_while(is_finished).count();
    before + usize::from(is_finished(&today))
}

impl DailyStats {
    pub fn new(days: &DailyAnswers, today: NaiveDate) -> DailyStats {
        let scores: Vec<usize> = days.keys().filter_map(|&date| score_on(days, date)).collect();
        let total: usize = scores.iter().sum();
        let ends_streak =
            |date: &&NaiveDate| date.succ_opt().and_then(|next| score_on(days, next)).is_none();
        let streaks = days.keys().filter(ends_streak).map(|&date| streak(days, date));
        DailyStats {
            streak: streak(days, today),
            best_streak: streaks.max().unwrap_or(0),
            average: (!scores.is_empty()).then(|| total as f64 / scores.len() as f64),
        }
    }
}

/// Writes words such as "Streak 3, best 12. Average 7.4."
impl fmt::Display for DailyStats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.average {
            Some(average) => {
                write!(
                    f,
                    "Streak {}, best {}. Average {average:.1}.",
                    self.streak, self.best_streak
                )
            }
            None => write!(f, "No round finished yet."),
        }
    }
}

impl DailyResult {
    /// Returns the result as two lines for pasting into a chat.
    pub fn text(&self, is_ascii: bool) -> String {
        let [right, wrong] = if is_ascii { ['+', '-'] } else { ['🟩', '❌'] };
        let squares: String =
            self.answers.iter().map(|&mark| if mark { right } else { wrong }).collect();
        let score = training::count_right(&self.answers);
        let note = if self.is_practice { " (practice)" } else { "" };
        format!("piggybank daily {}  {score}/{ROUND_LENGTH}{note}\n{squares}", self.date)
    }
}
