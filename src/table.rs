//! Rules, dice and opponent together: the game that both front ends drive.

use crate::dice::{Dice, OutOfDice};
use crate::game::{Choice, Event, Game, Illegal, Move, Player, pig};
use crate::record::Record;
use crate::solver::Solution;

pub struct Table {
    record: Record,
    dice: Dice,
}

impl Table {
    pub fn new(record: Record, dice: Dice) -> Table {
        Table { record, dice }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn game(&self) -> Game {
        self.record.game()
    }

    /// Rolls, or chooses for the computer. `None` when the human must choose, when the computer
    /// needs a solution that it was not given, or when the game is over.
    pub fn step(&mut self, solution: Option<&Solution>) -> Result<Option<Event>, OutOfDice> {
        let game = self.game();
        let action = match (game.outcome(), game.chooser()) {
            (Some(_), _) | (_, Some(Player::Human)) => None,
            (_, Some(_)) => self.record.opponent.choose(&game, solution).map(Move::Choose),
            (_, None) => Some(Move::Roll(self.dice.roll(game.kind())?)),
        };
        Ok(action.and_then(|action| self.record.play(action).ok()))
    }

    /// Makes the human's choice.
    pub fn choose(&mut self, choice: Choice) -> Result<Event, Illegal> {
        match self.game().chooser() {
            Some(Player::Human) => self.record.play(Move::Choose(choice)),
            _ => Err(Illegal),
        }
    }

    /// Follows a finished game with another on the same terms. The dice carry on.
    pub fn rematch(&mut self) {
        let game = self.game();
        self.record = Record::new(game.rules(), self.record.opponent, pig::next_starter(&game));
    }
}
