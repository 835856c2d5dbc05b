//! Positions to practise on: the player's own recent mistakes, and then others that teach as much.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};

use super::grade::Decision;
use super::review::Review;
use crate::engine::dice::Dice;
use crate::engine::players::Opponent;
use crate::engine::record::Record;
use crate::engine::rules::{Choice, Event, Game, Kind, Roll, Rules, Seat};
use crate::engine::solver::{Advice, Solution};
use crate::engine::table::Table;

pub const ROUND: usize = 10;
const RECENT_GAMES: usize = 5;
/// Half a round, so that every round has something new.
const MOST_OWN: usize = 5;
/// In percentage points: enough that the choice matters, and too little for it to be obvious.
const STAKES: RangeInclusive<f64> = 0.5..=5.0;
/// In shorter games of Pig, holding is hardly ever right.
const LEAST_GOAL: u32 = 50;

pub struct Exercise {
    pub game: Game,
    /// Those of the turn so far.
    pub rolls: Vec<Roll>,
    pub advice: Advice,
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    OwnMistake,
    Simulated,
}

/// `history` is oldest first.
pub fn round(rules: Rules, history: &[Record], seed: u64) -> Vec<Exercise> {
    let rules = if rules.goal() < LEAST_GOAL { Rules::standard(rules.kind()) } else { rules };
    let solution = Solution::new(rules);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut exercises = own_mistakes(history, &solution);
    let mut answers: Vec<Choice> = Choice::BOTH.repeat(ROUND / 2);
    answers.shuffle(&mut random);
    for answer in answers.into_iter().skip(exercises.len()) {
        // Many games have a position to offer, and so this takes few.
        let found = loop {
            let record = simulate(rules, &mut random);
            let mut decisions = Review::new(&record, &solution).decisions;
            decisions.retain(|it| {
                it.advice.best == answer && teaches(it) && is_new(&it.game, &exercises)
            });
            decisions.shuffle(&mut random);
            if let Some(decision) = decisions.first() {
                break Exercise::new(decision, &record, Source::Simulated);
            }
        };
        exercises.push(found);
    }
    exercises
}

/// The costliest of the last few games. Those of two people are left out, since the player may have
/// had either seat.
fn own_mistakes(history: &[Record], solution: &Solution) -> Vec<Exercise> {
    let is_own = |record: &&Record| {
        record.rules().kind() == solution.rules().kind() && !record.opponent.is_human()
    };
    let mut mistakes: Vec<Exercise> = Vec::new();
    for record in history.iter().rev().filter(is_own).take(RECENT_GAMES) {
        let same_goal = Some(solution.clone()).filter(|it| it.rules() == record.rules());
        let review = Review::new(record, &same_goal.unwrap_or(Solution::new(record.rules())));
        for mistake in review.mistakes(&[Seat::First]) {
            mistakes.push(Exercise::new(&mistake, record, Source::OwnMistake));
        }
    }
    mistakes.sort_by(|a, b| b.advice.gap().total_cmp(&a.advice.gap()));
    let mut exercises = Vec::new();
    for mistake in mistakes {
        let is_repeat = |it: &Exercise| {
            it.game.scores() == mistake.game.scores() && it.game.stake() == mistake.game.stake()
        };
        if exercises.len() < MOST_OWN && !exercises.iter().any(is_repeat) {
            exercises.push(mistake);
        }
    }
    exercises
}

fn simulate(rules: Rules, random: &mut Xoshiro256PlusPlus) -> Record {
    let record = Record::new(rules, Opponent::Human, Seat::First);
    let mut table = Table::practice(record, Dice::seeded(random.next_u64()));
    let choose = |game: &Game| match game.kind() {
        // On a whim, so that it meets all sorts of scores, and pots large and small.
        Kind::Pig => Choice::keep_if(random.next_u64().is_multiple_of(5)),
        Kind::Bank => Choice::Keep,
    };
    table.finish(choose).expect("seeded dice never run out");
    table.record().clone()
}

fn teaches(decision: &Decision) -> bool {
    // Anyone would roll on a small pot, and bank a large sum.
    let is_tempting = match decision.game.kind() {
        Kind::Pig => decision.game.stake() >= 14,
        Kind::Bank => decision.game.stake() <= 11 || decision.advice.best == Choice::Roll,
    };
    decision.seat() == Seat::First && is_tempting && STAKES.contains(&decision.stake())
}

/// At the same scores, the answer for one pot would give away the answer for another.
fn is_new(game: &Game, exercises: &[Exercise]) -> bool {
    exercises.iter().all(|exercise| exercise.game.scores() != game.scores())
}

impl Exercise {
    fn new(decision: &Decision, record: &Record, source: Source) -> Exercise {
        let before: Vec<Event> = record.events().take(decision.index).collect();
        let turn = before.rsplit(Event::ends_turn).next().unwrap_or_default();
        let rolls = turn.iter().filter_map(Event::roll).collect();
        Exercise { game: decision.game, rolls, advice: decision.advice, source }
    }
}
