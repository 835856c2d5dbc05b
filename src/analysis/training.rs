//! Positions to practise on: the player's own mistakes, and others that teach as much.

use std::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};

use super::grade::Decision;
use super::review::Review;
use crate::engine::rules::{BySeat, Choice, Event, Face, Game, GameKind, Move, Roll, Rules, Seat};
use crate::engine::solver::{Advice, Solution, Solutions};
use crate::store::format::StoredGame;
use crate::store::training_log::TrainingLog;

pub const ROUND: usize = 10;
/// Half a round, so that every round has something new.
const MOST_OWN: usize = 5;
/// In percentage points: enough that the choice matters, and too little for it to be obvious.
const STAKES: Range<f64> = 0.5..5.0;
/// In shorter games of Pig, holding is hardly ever right.
const LEAST_GOAL: u32 = 50;
/// Anyone would roll on a smaller pot, and bank a larger sum.
const POTS: Range<u64> = 14..40;
const MOST_SUM_BANKED: u32 = 11;

pub struct Exercise {
    pub game: Game,
    /// Those of the turn so far.
    pub rolls: Vec<Roll>,
    pub advice: Advice,
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    OwnMistake { played_at: u64 },
    Invented,
}

pub fn count_right(answers: &[bool]) -> usize {
    answers.iter().filter(|&&is_right| is_right).count()
}

/// `history` is oldest first.
pub fn round(
    rules: Rules,
    history: &[StoredGame],
    training: &TrainingLog,
    seed: u64,
) -> Vec<Exercise> {
    let rules = if rules.goal() < LEAST_GOAL { Rules::standard(rules.kind()) } else { rules };
    let mut solutions = Solutions::default();
    let mut exercises = own_mistakes(rules.kind(), history, training, &mut solutions);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut answers: Vec<Choice> = Choice::BOTH.repeat(ROUND / 2);
    answers.shuffle(&mut random);
    for best in answers.into_iter().skip(exercises.len()) {
        exercises.push(invent(solutions.get(rules), best, STAKES, &exercises, &mut random));
    }
    exercises.shuffle(&mut random);
    exercises
}

/// The latest that have not been put right. Games of two people are left out, since the player may
/// have had either seat.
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
        let review = Review::new(&stored.record, solutions.get(stored.record.rules()));
        for mistake in review.mistakes(&[Seat::First]) {
            let is_due = mistake.cost() >= STAKES.start
                && !training.is_corrected(&mistake.game, stored.played_at);
            if is_due && is_new(&mistake.game, &exercises) {
                exercises.push(recall(&mistake, stored));
            }
            if exercises.len() == MOST_OWN {
                return exercises;
            }
        }
    }
    exercises
}

fn recall(mistake: &Decision, stored: &StoredGame) -> Exercise {
    let before: Vec<Event> = stored.record.events().take(mistake.index).collect();
    let turn = before.rsplit(Event::ends_turn).next().unwrap_or_default();
    Exercise {
        game: mistake.game,
        rolls: turn.iter().filter_map(Event::roll).collect(),
        advice: mistake.advice,
        source: Source::OwnMistake { played_at: stored.played_at },
    }
}

/// Tries positions at random until one has this `best` choice and a stake within `stakes`.
pub fn invent(
    solution: &Solution,
    best: Choice,
    stakes: Range<f64>,
    earlier: &[Exercise],
    random: &mut Xoshiro256PlusPlus,
) -> Exercise {
    loop {
        let Some(exercise) = any_position(solution, random) else { continue };
        let Exercise { game, advice, .. } = &exercise;
        let is_obvious =
            game.kind() == GameKind::Bank && best == Choice::Keep && game.stake() > MOST_SUM_BANKED;
        let fits = advice.best == best && stakes.contains(&(100.0 * advice.gap()));
        if fits && !is_obvious && is_new(game, earlier) {
            return exercise;
        }
    }
}

/// `None` if the scores cannot occur, or the dice win the game. It takes bare words from the
/// generator, since rand does not promise that its ranges will stay as they are.
fn any_position(solution: &Solution, random: &mut Xoshiro256PlusPlus) -> Option<Exercise> {
    let rules = solution.rules();
    let mut pick = |range: Range<u64>| range.start + random.next_u64() % (range.end - range.start);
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
            return Some(Exercise { game, rolls, advice, source: Source::Invented });
        }
        game.apply(Move::Choose(Choice::Roll)).ok()?;
    }
}

/// At the same scores, the answer for one pot would give away the answer for another.
fn is_new(game: &Game, exercises: &[Exercise]) -> bool {
    exercises.iter().all(|exercise| exercise.game.scores() != game.scores())
}
