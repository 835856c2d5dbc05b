//! Rules, dice and opponent together: the game that both front ends drive.

use crate::dice::{self, Dice, OutOfDice};
use crate::game::{Choice, Event, Game, Illegal, Move, Player, pig};
use crate::record::Record;
use crate::solver::Solution;

pub struct Table {
    record: Record,
    dice: Dice,
    /// In a replay, all of the game's moves.
    script: Vec<Move>,
}

impl Table {
    pub fn practice(record: Record, dice: Dice) -> Table {
        Table { record, dice, script: Vec::new() }
    }

    /// A real game. A new one is given its seed; a stored one meets the dice that it would have met.
    pub fn real(mut record: Record) -> Table {
        let mut dice = Dice::seeded(*record.seed.get_or_insert_with(dice::random_seed));
        for _ in record.moves().iter().filter(|action| matches!(action, Move::Roll(_))) {
            let _ = dice.roll(record.game().kind());
        }
        Table { record, dice, script: Vec::new() }
    }

    /// A table whose steps are a finished game's moves.
    pub fn replay(finished: &Record) -> Table {
        let dice = Dice::Scripted(Vec::new().into_iter());
        Table { record: finished.rewound(), dice, script: finished.moves().into() }
    }

    pub fn is_replay(&self) -> bool {
        !self.script.is_empty()
    }

    /// In a replay, goes back one move.
    pub fn take_back(&mut self) {
        let earlier = self.record.moves().len().saturating_sub(1);
        self.record = self.record.rewound();
        for &action in self.script.iter().take(earlier) {
            let _ = self.record.play(action);
        }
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
            _ if self.is_replay() => self.script.get(self.record.moves().len()).copied(),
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

    /// Follows a finished game with another on the same terms. Practice dice carry on.
    pub fn rematch(&mut self) {
        let game = self.game();
        let next = Record::new(game.rules(), self.record.opponent, pig::next_starter(&game));
        if self.record.is_practice() { self.record = next } else { *self = Table::real(next) }
    }
}
