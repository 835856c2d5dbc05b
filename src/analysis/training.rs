//! Chooses positions to practise on: the player's own mistakes, and generated ones.

use std::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};

use super::grade::Decision;
use super::review::Review;
use super::threshold::Threshold;
use crate::engine::rules::{BySeat, Choice, Event, Face, Game, GameKind, Move, Roll, Rules, Seat};
use crate::engine::solver::{Advice, Solution, Solutions};
use crate::store::format::StoredGame;
use crate::store::training_log::TrainingLog;

pub const ROUND_LENGTH: usize = 10;
/// The player's own mistakes fill at most half a round, so that every round has something new.
const MAX_OWN_MISTAKES: usize = 5;
/// The gaps worth asking about, in percentage points: large enough to matter, but not obvious.
const GAPS: Range<f64> = 0.5..5.0;
/// The lowest goal to train at. With a lower goal in Pig, holding is hardly ever right.
const MIN_GOAL: u32 = 50;
/// The pots that a generated turn of Pig rolls up to. Anyone would roll on a smaller pot.
const POTS: Range<u64> = 14..40;
/// The largest sum that is asked about when banking is right. Anyone would bank a larger one.
const MAX_SUM_TO_BANK: u32 = 11;

/// A position in which the player is asked to roll or keep.
pub struct Exercise {
    pub game: Game,
    /// The rolls of the turn so far.
    pub rolls: Vec<Roll>,
    pub advice: Advice,
    pub threshold: Threshold,
    pub source: Source,
}

/// Where an exercise came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    OwnMistake { played_at: u64 },
    Generated,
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
    let mut answers: Vec<Choice> = Choice::BOTH.repeat(ROUND_LENGTH / 2);
    answers.shuffle(&mut rng);
    for best in answers.into_iter().skip(exercises.len()) {
        exercises.push(generate(solutions.get(rules), best, GAPS, &exercises, &mut rng));
    }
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
            let is_due = mistake.cost() >= GAPS.start
                && !training.is_corrected(&mistake.game, stored.played_at);
            if is_due && is_new(&mistake.game, &exercises) {
                exercises.push(from_mistake(&mistake, stored, solution));
            }
            if exercises.len() == MAX_OWN_MISTAKES {
                return exercises;
            }
        }
    }
    exercises
}

fn from_mistake(mistake: &Decision, stored: &StoredGame, solution: &Solution) -> Exercise {
    let before: Vec<Event> = stored.record.events().take(mistake.index).collect();
    let turn = before.rsplit(Event::ends_turn).next().unwrap_or_default();
    Exercise {
        game: mistake.game,
        rolls: turn.iter().filter_map(Event::roll).collect(),
        advice: mistake.advice,
        threshold: Threshold::new(&mistake.game, solution),
        source: Source::OwnMistake { played_at: stored.played_at },
    }
}

/// Tries random positions until one has this `best` choice and a gap within `gaps`.
pub fn generate(
    solution: &Solution,
    best: Choice,
    gaps: Range<f64>,
    earlier: &[Exercise],
    rng: &mut Xoshiro256PlusPlus,
) -> Exercise {
    loop {
        let Some(exercise) = random_position(solution, rng) else { continue };
        let Exercise { game, advice, .. } = &exercise;
        let is_obvious =
            game.kind() == GameKind::Bank && best == Choice::Keep && game.stake() > MAX_SUM_TO_BANK;
        let fits = advice.best == best && gaps.contains(&advice.gap());
        if fits && !is_obvious && is_new(game, earlier) {
            return exercise;
        }
    }
}

/// Returns a random position, or `None` if its scores cannot occur or its dice win the game. It
/// uses the generator's raw output, because rand's range sampling may change between versions.
fn random_position(solution: &Solution, rng: &mut Xoshiro256PlusPlus) -> Option<Exercise> {
    let rules = solution.rules();
    let mut pick = |range: Range<u64>| range.start + rng.next_u64() % (range.end - range.start);
    let [first, second] = [(); 2].map(|()| pick(0..rules.goal().into()) as u32);
    let mut game = Game::at(rules, BySeat { first, second }, Seat::First).ok()?;
    let pot = pick(POTS) as u32;
    let mut rolls = Vec::new();
    loop {
        let mut safe_face = || Face::nth(pick(1..6));
        let roll = match rules.kind() {
            GameKind::Pig => Roll::One(safe_face()),
            GameKind::Bank => Roll::Three([(); 3].map(|()| safe_face())),
        };
        game.apply(Move::Roll(roll)).ok()?;
        rolls.push(roll);
        if rules.kind() == GameKind::Bank || game.stake() >= pot {
            let advice = solution.advice(&game, Seat::First)?;
            let threshold = Threshold::new(&game, solution);
            return Some(Exercise { game, rolls, advice, threshold, source: Source::Generated });
        }
        game.apply(Move::Choose(Choice::Roll)).ok()?;
    }
}

/// Returns true if no exercise has the same scores, where one answer would give away the other.
fn is_new(game: &Game, exercises: &[Exercise]) -> bool {
    exercises.iter().all(|exercise| exercise.game.scores() != game.scores())
}
