//! What the screens have in common, and read but do not own.

use std::time::Instant;

use crate::game::{Game, Kind, Outcome, Player, pig};
use crate::settings::Settings;

pub struct Shared {
    pub now: Instant,
    pub settings: Settings,
    pub compact: bool,
    results: Vec<(Kind, Outcome)>,
    pub pig_starter: Player,
}

impl Shared {
    pub fn new(settings: Settings, now: Instant) -> Shared {
        Shared { now, settings, compact: false, results: Vec::new(), pig_starter: Player::Human }
    }

    pub fn count(&mut self, finished: &Game) {
        self.results.extend(finished.outcome().map(|outcome| (finished.kind(), outcome)));
        if finished.kind() == Kind::Pig {
            self.pig_starter = pig::next_starter(finished);
        }
    }

    /// How many games of this sitting ended so.
    pub fn games(&self, kind: Kind, outcome: Outcome) -> usize {
        self.results.iter().filter(|&&result| result == (kind, outcome)).count()
    }
}
