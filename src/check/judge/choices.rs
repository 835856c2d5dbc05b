//! Records the human's choices and each run's first rolls, from which the answers and the seeding
//! are judged.

use super::Judge;
use crate::check::evidence::HumanChoice;
use crate::engine::rules::{Event, GameKind, Move, Roll, Seat, pig};

const MAX_FIRST_ROLLS: usize = 30;

/// The latest roll of a run, and the index of its phrase.
#[derive(Clone, Copy)]
pub struct ShownRoll {
    roll: Roll,
    at: usize,
}

impl Judge<'_> {
    pub(super) fn record_move(&mut self, event: &Event) {
        match event.action {
            Move::Roll(roll) => self.record_roll(roll),
            Move::Choose(choice) => {
                // A win at the goal is not a choice.
                let has_won =
                    event.before.kind() == GameKind::Pig && pig::reaches_goal(&event.before);
                if event.seat() == Seat::First && !has_won {
                    let roll_at = self.last_roll.map_or(0, |last| last.at);
                    let made = HumanChoice { choice, run: self.run_index, roll_at, at: self.at };
                    self.evidence.choices.push(made);
                }
            }
        }
    }

    fn record_roll(&mut self, roll: Roll) {
        // The same dice may only have been printed again, so they prove no choice.
        if self.last_roll.is_some_and(|last| last.roll == roll) {
            self.evidence.choices.pop_if(|made| made.run == self.run_index && made.at == self.at);
        }
        self.last_roll = Some(ShownRoll { roll, at: self.at });
        let first_rolls = &mut self.evidence.first_rolls[self.run_index];
        if first_rolls.len() < MAX_FIRST_ROLLS {
            first_rolls.push(roll);
        }
    }
}
