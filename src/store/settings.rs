//! What the player prefers.

use std::time::Duration;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use crate::engine::players::Opponent;
use crate::engine::rules::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Speed {
    /// How long something takes at this speed, given its length at normal speed.
    pub fn scale(self, normal: Duration) -> Duration {
        let percent = match self {
            Speed::Slow => 180,
            Speed::Normal => 100,
            Speed::Fast => 45,
            Speed::Instant => 0,
        };
        normal * percent / 100
    }

    pub fn faster(self) -> Speed {
        match self {
            Speed::Slow => Speed::Normal,
            Speed::Normal => Speed::Fast,
            Speed::Fast | Speed::Instant => Speed::Instant,
        }
    }

    pub fn slower(self) -> Speed {
        match self {
            Speed::Slow | Speed::Normal => Speed::Slow,
            Speed::Fast => Speed::Normal,
            Speed::Instant => Speed::Fast,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Speed::Slow => "slow",
            Speed::Normal => "normal",
            Speed::Fast => "fast",
            Speed::Instant => "instant",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub speed: Speed,
    pub odds: bool,
    pub pig_opponent: Opponent,
    pub bank_opponent: Opponent,
}

/// A change to one setting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Speed(Speed),
    Odds(bool),
    Opponent(Kind, Opponent),
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            speed: Speed::Normal,
            odds: false,
            pig_opponent: Opponent::CLASSIC,
            bank_opponent: Opponent::CLASSIC,
        }
    }
}

impl Settings {
    pub fn opponent(&self, kind: Kind) -> Opponent {
        match kind {
            Kind::Pig => self.pig_opponent,
            Kind::Bank => self.bank_opponent,
        }
    }

    pub fn with(mut self, setting: Setting) -> Settings {
        match setting {
            Setting::Speed(speed) => self.speed = speed,
            Setting::Odds(odds) => self.odds = odds,
            Setting::Opponent(Kind::Pig, opponent) => self.pig_opponent = opponent,
            Setting::Opponent(Kind::Bank, opponent) => self.bank_opponent = opponent,
        }
        self
    }
}
