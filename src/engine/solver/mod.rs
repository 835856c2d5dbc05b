//! Exact solvers for both games. A chance is the probability of winning if both sides play their
//! best, with a tie counting as half a win.

mod bank;
mod pig;

use std::cell::OnceCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::rules::bank::{MAX_SUM, MIN_SUM};
use super::rules::{BySeat, Choice, Game, GameKind, Move, Outcome, Phase, Rules, Seat};
pub use pig::EPSILON;

/// The chances in every position of one game and goal. It is computed on first use and shared with
/// its clones. A solution of Pig also gives the chances for any lower goal.
#[derive(Clone)]
pub struct Solution {
    rules: Rules,
    chances: Rc<OnceCell<Chances>>,
}

/// A cache of solutions, so that each game and goal is solved only once.
#[derive(Default)]
pub struct Solutions(HashMap<Rules, Solution>);

/// The solver's tables for either game.
enum Chances {
    Pig(pig::Chances),
    Bank(bank::Chances),
}

/// One seat's chance after each choice, and the best choice for the player whose turn it is.
#[derive(Clone, Copy, Debug)]
pub struct Advice {
    pub roll: f64,
    pub keep: f64,
    pub best: Choice,
}

impl Advice {
    pub fn after(&self, choice: Choice) -> f64 {
        match choice {
            Choice::Roll => self.roll,
            Choice::Keep => self.keep,
        }
    }

    /// Returns the difference between the two chances, in percentage points.
    pub fn gap(&self) -> f64 {
        100.0 * (self.roll - self.keep).abs()
    }
}

impl Solutions {
    pub fn get(&mut self, rules: Rules) -> &Solution {
        self.0.entry(rules).or_insert_with(|| Solution::new(rules))
    }
}

impl Solution {
    pub fn new(rules: Rules) -> Solution {
        Solution { rules, chances: Rc::default() }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Returns the chance that `seat` wins.
    pub fn chance(&self, game: &Game, seat: Seat) -> f64 {
        if let Some(advice) = self.advice(game, seat) {
            return advice.after(advice.best);
        }
        match game.outcome() {
            Some(Outcome::Won(winner)) => f64::from(winner == seat),
            Some(Outcome::Tie) => 0.5,
            None => self.before_roll(game, seat).clamp(0.0, 1.0),
        }
    }

    /// Returns the advice with `seat`'s chances, or `None` if the position has no choice.
    pub fn advice(&self, game: &Game, seat: Seat) -> Option<Advice> {
        if game.phase() != Phase::Choosing {
            return None;
        }
        let roll = self.chance(&game.play(Move::Choose(Choice::Roll)).ok()?.after, seat);
        let keep = self.chance(&game.play(Move::Choose(Choice::Keep)).ok()?.after, seat);
        let gain_by_rolling = if seat == game.turn() { roll - keep } else { keep - roll };
        Some(Advice { roll, keep, best: Choice::keep_if(gain_by_rolling <= EPSILON) })
    }

    /// Returns the smallest pot or sum that `seat` should keep at these scores, if there is one.
    pub fn min_stake_to_keep(&self, scores: BySeat<u32>, seat: Seat) -> Option<u32> {
        match self.chances() {
            Chances::Pig(chances) => {
                let need = |seat: Seat| (self.rules.goal() - scores[seat]) as usize;
                let pot = chances.min_pot_to_hold(need(seat), need(seat.other()))?;
                Some(pot as u32)
            }
            Chances::Bank(_) => {
                let start = Game::at(self.rules, scores, seat).ok()?;
                let best = |sum: u32| Some(self.advice(&start.with_stake(sum).ok()?, seat)?.best);
                (MIN_SUM..=MAX_SUM).find(|&sum| best(sum) == Some(Choice::Keep))
            }
        }
    }

    fn before_roll(&self, game: &Game, seat: Seat) -> f64 {
        let mover = game.turn();
        match self.chances() {
            Chances::Pig(chances) => {
                let need = |seat: Seat| (game.goal() - game.score(seat)) as usize;
                let pot = game.stake() as usize;
                let mover_chance = chances.rolling(need(mover), need(mover.other()), pot);
                if seat == mover { mover_chance } else { 1.0 - mover_chance }
            }
            Chances::Bank(chances) => {
                let first_chance = chances.rolling(mover, game.scores());
                if seat == Seat::First { first_chance } else { 1.0 - first_chance }
            }
        }
    }

    fn chances(&self) -> &Chances {
        let goal = self.rules.goal() as usize;
        self.chances.get_or_init(|| match self.rules.kind() {
            GameKind::Pig => Chances::Pig(pig::Chances::solve(goal)),
            GameKind::Bank => Chances::Bank(bank::Chances::solve(goal)),
        })
    }
}
