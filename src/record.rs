//! A game as data: how it began and every move since.

use crate::game::{Event, Game, Illegal, Move, Player, Rules};
use crate::opponent::Opponent;

/// Moves enter only through the engine, so a record is always a legal game.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub opponent: Opponent,
    /// Fixes all of a real game's dice, those still to come too. Practice has its dice from outside.
    pub seed: Option<u64>,
    /// When it was last stored, in milliseconds since 1970.
    pub played_at: u64,
    start: Game,
    moves: Vec<Move>,
    now: Game,
}

impl Record {
    pub fn new(rules: Rules, opponent: Opponent, starter: Player) -> Record {
        let start = Game::new(rules, starter);
        Record { opponent, seed: None, played_at: 0, start, moves: Vec::new(), now: start }
    }

    pub fn play(&mut self, action: Move) -> Result<Event, Illegal> {
        let event = self.now.play(action)?;
        self.moves.push(action);
        self.now = event.after;
        Ok(event)
    }

    pub fn is_practice(&self) -> bool {
        self.seed.is_none()
    }

    /// The same game before its first move.
    pub fn rewound(&self) -> Record {
        Record::new(self.start.rules(), self.opponent, self.start.turn())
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
