//! What the player prefers.

use std::time::Duration;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use crate::game::Kind;
use crate::opponent::Opponent;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Speed {
    /// How long something takes at this speed, given its milliseconds at normal speed.
    pub fn scale(self, millis: u64) -> Duration {
        Duration::from_micros(millis * [1800, 1000, 450, 0][self as usize])
    }

    pub fn shifted(self, steps: isize) -> Speed {
        let index = (self as usize).saturating_add_signed(steps);
        *Speed::value_variants().get(index).unwrap_or(&self)
    }

    pub fn name(self) -> &'static str {
        ["slow", "normal", "fast", "instant"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    pub speed: Speed,
    pub odds: bool,
    opponents: [Opponent; 2],
}

impl Settings {
    pub fn opponent(&self, kind: Kind) -> Opponent {
        self.opponents[kind as usize]
    }

    pub fn set_opponent(&mut self, kind: Kind, opponent: Opponent) {
        self.opponents[kind as usize] = opponent;
    }
}
