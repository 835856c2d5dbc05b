//! A game in progress, with its dice and players. Both front ends drive it.

use super::dice::{self, Dice, OutOfDice};
use super::players::Controller;
use super::record::Record;
use super::rules::{Choice, Event, Game, IllegalMove, Move, Phase, pig};
use super::solver::Solution;

/// Whether a game counts, or is only practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameMode {
    /// A game with unknown dice, which is stored. The seed fixes all its dice, past and future.
    Real { seed: u64 },
    /// A game whose dice were chosen by the user, which is not stored.
    Practice,
}

/// The result of [`LiveGame::step`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Played(Event),
    /// A person must choose.
    NeedsChoice,
    Over,
}

/// A game being played: its record so far, and the dice still to come.
#[derive(Clone)]
pub struct LiveGame {
    record: Record,
    dice: Dice,
    mode: GameMode,
    solution: Solution,
}

impl LiveGame {
    pub fn practice(record: Record, dice: Dice) -> LiveGame {
        let solution = Solution::new(record.rules());
        LiveGame { record, dice, mode: GameMode::Practice, solution }
    }

    /// Starts or resumes a real game. A resumed game gets the same dice that it would have had.
    pub fn real(record: Record, seed: u64) -> LiveGame {
        let mut dice = Dice::seeded(seed);
        for _ in record.rolls() {
            let _ = dice.roll(record.rules().kind());
        }
        let solution = Solution::new(record.rules());
        LiveGame { record, dice, mode: GameMode::Real { seed }, solution }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn game(&self) -> Game {
        self.record.game()
    }

    pub fn mode(&self) -> GameMode {
        self.mode
    }

    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// Makes the next move that needs no person: a roll, or the computer's choice.
    pub fn step(&mut self) -> Result<Step, OutOfDice> {
        let game = self.game();
        let action = match game.phase() {
            Phase::Starting | Phase::Rolling => Move::Roll(self.dice.roll(game.kind())?),
            Phase::Choosing => match self.record.opponent.controller(game.turn()) {
                Controller::Person => return Ok(Step::NeedsChoice),
                Controller::Computer(strategy) => {
                    Move::Choose(strategy.choose(&game, &self.solution))
                }
            },
            Phase::Over(_) => return Ok(Step::Over),
        };
        let event = self.record.play(action).expect("the move was made to fit the phase");
        Ok(Step::Played(event))
    }

    /// Makes a person's choice.
    pub fn choose(&mut self, choice: Choice) -> Result<Event, IllegalMove> {
        if !self.record.is_person(self.game().turn()) {
            return Err(IllegalMove);
        }
        self.record.play(Move::Choose(choice))
    }

    /// Plays to the end, calling `choose` for each person's choice.
    #[cfg(test)]
    pub fn finish(&mut self, mut choose: impl FnMut(&Game) -> Choice) -> Result<(), OutOfDice> {
        loop {
            match self.step()? {
                Step::Played(_) => {}
                Step::NeedsChoice => {
                    self.choose(choose(&self.game())).expect("the table asked for a choice");
                }
                Step::Over => return Ok(()),
            }
        }
    }

    /// Marks the game as one in which advice was asked for.
    pub fn mark_advised(&mut self) {
        self.record.advised = true;
    }

    /// Replaces a finished game with a new one against the same opponent. A practice game goes on
    /// with the same dice source.
    pub fn rematch(&mut self) {
        let starter = pig::next_starter(&self.game());
        self.record = Record::new(self.record.rules(), self.record.opponent, starter);
        match &mut self.mode {
            GameMode::Real { seed } => {
                *seed = dice::random_seed();
                self.dice = Dice::seeded(*seed);
            }
            GameMode::Practice => {}
        }
    }
}
