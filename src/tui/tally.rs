//! The games finished in this run.

use crate::engine::players::Opponent;
use crate::engine::record::Record;
use crate::engine::rules::{Game, Kind, Outcome, Seat, pig};

#[derive(Default)]
pub struct Tally {
    finished: Vec<Finished>,
}

struct Finished {
    game: Game,
    opponent: Opponent,
}

impl Tally {
    pub fn count(&mut self, record: &Record) {
        self.finished.push(Finished { game: record.game(), opponent: record.opponent });
    }

    /// How many games like this one ended so. Those of two people are counted apart.
    pub fn games(&self, like: &Record, outcome: Outcome) -> usize {
        let is_alike = |finished: &&Finished| {
            finished.game.kind() == like.rules().kind()
                && finished.opponent.is_human() == like.opponent.is_human()
        };
        let alike = self.finished.iter().filter(is_alike);
        alike.filter(|finished| finished.game.outcome() == Some(outcome)).count()
    }

    pub fn pig_starter(&self) -> Seat {
        let last = self.finished.iter().rfind(|finished| finished.game.kind() == Kind::Pig);
        last.map_or(Seat::First, |finished| pig::next_starter(&finished.game))
    }
}
