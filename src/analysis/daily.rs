//! The daily round: ten positions of Pig to 100 that are generated from the date.

use std::collections::BTreeMap;

use chrono::{Datelike, NaiveDate};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::training::{self, Exercise, ROUND_LENGTH};
use crate::engine::rules::{Choice, GameKind, Rules};
use crate::engine::solver::Solution;

const MILLIS_PER_DAY: u64 = 24 * 60 * 60 * 1000;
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

/// Returns the date in UTC at `time`, which is in milliseconds since 1970.
pub fn date_at(time: u64) -> NaiveDate {
    let days = i32::try_from(time / MILLIS_PER_DAY).ok();
    days.and_then(NaiveDate::from_epoch_days).unwrap_or(NaiveDate::MAX)
}

/// Returns the minutes from `time` until the next daily round, rounded up.
pub fn minutes_to_next(time: u64) -> u64 {
    (MILLIS_PER_DAY - time % MILLIS_PER_DAY).div_ceil(60_000)
}

/// Returns the questions of a date. Every release must give the same ones, so neither this function
/// nor [`training::generate`] may change its results.
pub fn round(date: NaiveDate) -> Vec<Exercise> {
    let solution = Solution::new(Rules::new(GameKind::Pig, 100).expect("the goal is allowed"));
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(date.num_days_from_ce() as u64);
    // Bit `i` is set if holding is the right answer to question `i`.
    let holds = loop {
        let bits = rng.next_u64() % (1 << ROUND_LENGTH);
        if (3..=7).contains(&bits.count_ones()) {
            break bits;
        }
    };
    let mut exercises = Vec::new();
    for index in 0..ROUND_LENGTH {
        let best = Choice::keep_if(holds >> index & 1 == 1);
        let gaps = GAPS[index + 1]..GAPS[index];
        exercises.push(training::generate(&solution, best, gaps, &exercises, &mut rng));
    }
    exercises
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

impl DailyResult {
    /// Returns the result as two lines for pasting into a chat.
    pub fn text(&self, is_ascii: bool) -> String {
        let [right, wrong] = if is_ascii { ['+', '-'] } else { ['🟩', '🟥'] };
        let squares: String =
            self.answers.iter().map(|&mark| if mark { right } else { wrong }).collect();
        let score = training::count_right(&self.answers);
        let note = if self.is_practice { " (practice)" } else { "" };
        format!("piggybank daily {}  {score}/{ROUND_LENGTH}{note}\n{squares}", self.date)
    }
}
