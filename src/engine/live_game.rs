//! Rules, dice and players together: the game that both front ends drive.

use super::dice::{self, Dice, OutOfDice};
use super::players::Controller;
use super::record::Record;
use super::rules::{Choice, Event, Game, IllegalMove, Move, Phase, pig};
use super::solver::Solution;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameMode {
    /// Nobody knows the dice, so the game counts. The seed fixes them, those still to come too.
    Real { seed: u64 },
    /// The dice were given from outside.
    Practice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Played(Event),
    /// A person must choose.
    NeedsChoice,
    Over,
}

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

    /// A game that is under way meets the dice that it would have met.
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

    /// Plays to the end, with `choose` for the people.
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

    /// Follows a finished game with another on the same terms. Practice dice carry on.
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
