//! The games finished in this run.

use crate::engine::rules::{Game, Kind, Outcome, Seat, pig};

#[derive(Default)]
pub struct Tally {
    finished: Vec<Game>,
}

impl Tally {
    pub fn count(&mut self, finished: Game) {
        self.finished.push(finished);
    }

    /// How many games of this kind ended so.
    pub fn games(&self, kind: Kind, outcome: Outcome) -> usize {
        let matches = |game: &&Game| game.kind() == kind && game.outcome() == Some(outcome);
        self.finished.iter().filter(matches).count()
    }

    pub fn pig_starter(&self) -> Seat {
        let last = self.finished.iter().rfind(|game| game.kind() == Kind::Pig);
        last.map_or(Seat::First, pig::next_starter)
    }
}
