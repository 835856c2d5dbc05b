//! The history of one game.

use super::players::{Controller, Opponent};
use super::rules::{Event, Game, IllegalMove, Move, Roll, Rules, Seat};

/// A game's starting position and all its moves. Every move is checked by the rules, so a record is
/// always a legal game.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub opponent: Opponent,
    /// Whether the player asked for advice during the game.
    pub advised: bool,
    start: Game,
    moves: Vec<Move>,
    now: Game,
}

impl Record {
    pub fn new(rules: Rules, opponent: Opponent, starter: Seat) -> Record {
        let start = Game::new(rules, starter);
        Record { opponent, advised: false, start, moves: Vec::new(), now: start }
    }

    pub fn play(&mut self, action: Move) -> Result<Event, IllegalMove> {
        let event = self.now.play(action)?;
        self.moves.push(action);
        self.now = event.after;
        Ok(event)
    }

    pub fn rules(&self) -> Rules {
        self.start.rules()
    }

    pub fn start(&self) -> Game {
        self.start
    }

    /// Returns the position after the last move.
    pub fn game(&self) -> Game {
        self.now
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn rolls(&self) -> impl Iterator<Item = Roll> {
        self.moves.iter().filter_map(|action| action.roll())
    }

    /// Replays the moves from the start, and yields the event of each.
    pub fn events(&self) -> impl Iterator<Item = Event> {
        self.moves.iter().scan(self.start, |game, &action| {
            let event = game.play(action).ok()?;
            *game = event.after;
            Some(event)
        })
    }

    /// Returns true once anyone has made a choice. Before that, a game is not worth saving.
    pub fn has_choice(&self) -> bool {
        self.moves.iter().any(|action| action.roll().is_none())
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self.opponent.controller(seat) == Controller::Person
    }
}
