//! Chooses positions to practise on: the player's own mistakes, and generated ones.

use std::collections::BTreeMap;
use std::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::explanation::Explanation;
use super::grade::Decision;
use super::review::Review;
use crate::engine::players::PlayerName;
use crate::engine::rules::{BySeat, Choice, Event, Face, Game, GameKind, Roll, Rules, Seat};
use crate::engine::solver::{Advice, Solution, Solutions};
use crate::store::format::StoredGame;
use crate::store::training_log::TrainingLog;

pub const ROUND_LENGTH: usize = 10;
/// The player's own mistakes fill at most half a round, so that every round has something new.
const MAX_OWN_MISTAKES: usize = 5;
/// Two scores are nearly the same if they differ by at most one of this many parts of the goal.
const NEAR_PARTS: u32 = 5;
/// The smallest cost, in percentage points, of a mistake that is worth asking again.
const MIN_OWN_COST: f64 = 0.5;
/// The gaps worth asking about, in percentage points: large enough to matter, but not obvious.
const GAPS: Range<f64> = 0.15..5.0;
/// A miss by less than this many percentage points is called close.
const MAX_CLOSE_GAP: f64 = 1.0;
/// Without this limit, nearly every question in Bank would be about a sum of 6.
const MAX_PAIRS_PER_STAKE: usize = 2;
/// The lowest goal to train at. With a lower goal in Pig, holding is hardly ever right.
const MIN_GOAL: u32 = 50;
/// The most scores that are tried for each player. A high goal tries only some of its scores.
const MAX_SCORES: u32 = 150;

/// A position in which the player is asked to roll or keep.
pub struct Exercise {
    pub game: Game,
    /// The rolls of the turn so far.
    pub rolls: Vec<Roll>,
    pub advice: Advice,
    pub explanation: Explanation,
    pub source: Source,
}

/// Where an exercise came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    OwnMistake { played_at: u64 },
    Generated,
}

impl Exercise {
    /// Returns `None` if the first seat has no choice to make in `game`.
    pub fn new(
        game: Game,
        rolls: Vec<Roll>,
        solution: &Solution,
        source: Source,
    ) -> Option<Exercise> {
        let advice = solution.advice(&game, Seat::First)?;
        let explanation = Explanation::new(&game, solution, PlayerName::You)?;
        Some(Exercise { game, rolls, advice, explanation, source })
    }

    /// Returns true if the wrong answer is only a near miss.
    pub fn is_close(&self) -> bool {
        self.advice.gap() < MAX_CLOSE_GAP
    }
}

pub fn count_right(answers: &[bool]) -> usize {
    answers.iter().filter(|&&is_right| is_right).count()
}

/// Returns a shuffled round of exercises. `history` must be oldest first.
pub fn round(
    rules: Rules,
    history: &[StoredGame],
    training: &TrainingLog,
    seed: u64,
) -> Vec<Exercise> {
    let rules = if rules.goal() < MIN_GOAL { Rules::standard(rules.kind()) } else { rules };
    let mut solutions = Solutions::default();
    let mut exercises = own_mistakes(rules.kind(), history, training, &mut solutions);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let solution = solutions.get(rules);
    let pairs = contrasting_pairs(solution, &mut rng);
    // Both positions of a pair are asked, so no rule that looks only at the stake gets more than
    // half of them right.
    for mut pair in pairs {
        // The last pair may lose its second half, and that must favour neither answer.
        pair.shuffle(&mut rng);
        if pair.iter().all(|game| is_new(game, &exercises)) && exercises.len() < ROUND_LENGTH {
            for game in pair {
                let rolls = rolls_for(&game, &mut rng);
                exercises.extend(Exercise::new(game, rolls, solution, Source::Generated));
            }
        }
    }
    exercises.truncate(ROUND_LENGTH);
    exercises.shuffle(&mut rng);
    exercises
}

/// Returns the player's latest mistakes that have not been corrected. Two-player games are left
/// out, because the player may have had either seat.
fn own_mistakes(
    kind: GameKind,
    history: &[StoredGame],
    training: &TrainingLog,
    solutions: &mut Solutions,
) -> Vec<Exercise> {
    let is_own =
        |game: &&StoredGame| game.record.rules().kind() == kind && !game.record.opponent.is_human();
    let mut exercises: Vec<Exercise> = Vec::new();
    for stored in history.iter().rev().filter(is_own) {
        let solution = solutions.get(stored.record.rules());
        let review = Review::new(&stored.record, solution);
        for mistake in review.mistakes(&[Seat::First]) {
            let is_due = mistake.cost() >= MIN_OWN_COST
                && !training.is_corrected(&mistake.game, stored.played_at);
            let is_repeat = exercises.iter().any(|exercise| is_same_lesson(&mistake, exercise));
            if is_due && !is_repeat && is_new(&mistake.game, &exercises) {
                exercises.extend(from_mistake(&mistake, stored, solution));
            }
            if exercises.len() == MAX_OWN_MISTAKES {
                return exercises;
            }
        }
    }
    exercises
}

/// Returns true if a mistake has the same answer as an exercise, at nearly the same scores.
fn is_same_lesson(Decision { game, advice, .. }: &Decision, exercise: &Exercise) -> bool {
    let distance = |seat: Seat| game.score(seat).abs_diff(exercise.game.score(seat));
    let is_near = Seat::BOTH.into_iter().all(|seat| distance(seat) * NEAR_PARTS <= game.goal());
    is_near && advice.best == exercise.advice.best && game.rules() == exercise.game.rules()
}

fn from_mistake(mistake: &Decision, stored: &StoredGame, solution: &Solution) -> Option<Exercise> {
    let before: Vec<Event> = stored.record.events().take(mistake.index).collect();
    let turn = before.rsplit(Event::ends_turn).next().unwrap_or_default();
    let rolls = turn.iter().filter_map(Event::roll).collect();
    Exercise::new(mistake.game, rolls, solution, Source::OwnMistake { played_at: stored.played_at })
}

/// Returns shuffled pairs of positions that have the same stake, but at different scores, so that
/// one should be rolled and the other kept.
fn contrasting_pairs(solution: &Solution, rng: &mut Xoshiro256PlusPlus) -> Vec<[Game; 2]> {
    let mut to_roll: BTreeMap<u32, Vec<Game>> = BTreeMap::new();
    let mut to_keep: BTreeMap<u32, Vec<Game>> = BTreeMap::new();
    let mut positions = near_threshold(solution);
    positions.shuffle(rng);
    for game in positions {
        let advice = solution.advice(&game, Seat::First);
        let by_stake = match advice.filter(|advice| GAPS.contains(&advice.gap())) {
            Some(Advice { best: Choice::Roll, .. }) => &mut to_roll,
            Some(Advice { best: Choice::Keep, .. }) => &mut to_keep,
            None => continue,
        };
        by_stake.entry(game.stake()).or_default().push(game);
    }
    let mut pairs: Vec<[Game; 2]> = Vec::new();
    for (stake, games) in to_roll {
        let partners = to_keep.remove(&stake).unwrap_or_default();
        let matched = games.into_iter().zip(partners).map(|(roll, keep)| [roll, keep]);
        pairs.extend(matched.take(MAX_PAIRS_PER_STAKE));
    }
    pairs.shuffle(rng);
    pairs
}

/// Returns the positions whose stake is near the threshold, at the scores where the threshold is
/// not the same as at 0–0.
fn near_threshold(solution: &Solution) -> Vec<Game> {
    let rules = solution.rules();
    let max_distance: u32 = match rules.kind() {
        GameKind::Pig => 3,
        GameKind::Bank => 2,
    };
    let at_the_start = solution.min_stake_to_keep(BySeat { first: 0, second: 0 }, Seat::First);
    let scores = (0..rules.goal()).step_by(rules.goal().div_ceil(MAX_SCORES) as usize);
    let mut positions: Vec<Game> = Vec::new();
    for first in scores.clone() {
        for second in scores.clone() {
            let scores = BySeat { first, second };
            let Ok(start) = Game::at(rules, scores, Seat::First) else { continue };
            let threshold = solution.min_stake_to_keep(scores, Seat::First);
            let Some(threshold) = threshold.filter(|_| threshold != at_the_start) else { continue };
            let stakes = threshold.saturating_sub(max_distance)..threshold + max_distance;
            positions.extend(stakes.filter_map(|stake| start.with_stake(stake).ok()));
        }
    }
    positions
}

/// Returns random rolls that add up to the stake, with no ones.
fn rolls_for(game: &Game, rng: &mut Xoshiro256PlusPlus) -> Vec<Roll> {
    loop {
        let mut safe_face = || Face::from_index(rng.random_range(1..6));
        let mut rolls: Vec<Roll> = Vec::new();
        let mut total: u32 = 0;
        while total < game.stake() {
            let roll = match game.kind() {
                GameKind::Pig => Roll::One(safe_face()),
                GameKind::Bank => Roll::Three([(); 3].map(|()| safe_face())),
            };
            total += roll.faces().iter().map(|face| face.pips()).sum::<u32>();
            rolls.push(roll);
        }
        // In Bank, the stake is the sum of a single roll.
        if total == game.stake() && (game.kind() == GameKind::Pig || rolls.len() == 1) {
            return rolls;
        }
    }
}

/// Returns true if no exercise has the same scores, where one answer would give away the other.
pub fn is_new(game: &Game, exercises: &[Exercise]) -> bool {
    exercises.iter().all(|exercise| exercise.game.scores() != game.scores())
}
