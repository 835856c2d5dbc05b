//! A game as data: how it began and every move since.

use crate::game::{Event, Game, Illegal, Move, Player, Rules};
use crate::opponent::Opponent;

/// Moves enter only through the engine, so a record is always a legal game.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub opponent: Opponent,
    start: Game,
    moves: Vec<Move>,
    now: Game,
}

impl Record {
    pub fn new(rules: Rules, opponent: Opponent, starter: Player) -> Record {
        let start = Game::new(rules, starter);
        Record { opponent, start, moves: Vec::new(), now: start }
    }

    pub fn play(&mut self, action: Move) -> Result<Event, Illegal> {
        let event = self.now.play(action)?;
        self.moves.push(action);
        self.now = event.after;
        Ok(event)
    }

    pub fn start(&self) -> Game {
        self.start
    }

    pub fn game(&self) -> Game {
        self.now
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn events(&self) -> impl Iterator<Item = Event> {
        self.moves.iter().scan(self.start, |game, &action| {
            let event = game.play(action).ok()?;
            *game = event.after;
            Some(event)
        })
    }
}
