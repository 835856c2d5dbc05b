//! The player's settings.

use std::time::Duration;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use crate::engine::players::Opponent;
use crate::engine::rules::{GameKind, Rules};

/// The speed of the animations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Speed {
    /// Converts a duration at normal speed to the duration at this speed.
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
}

/// How the full screen shows the transcript.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TranscriptMode {
    #[default]
    Turns,
    Exact,
}

/// The goal and opponent for new games of one kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub rules: Rules,
    pub opponent: Opponent,
}

/// Every setting that is remembered between runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub speed: Speed,
    pub odds: bool,
    pub transcript: TranscriptMode,
    pub pig: Setup,
    pub bank: Setup,
}

/// A change to one setting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Speed(Speed),
    Odds(bool),
    TranscriptMode(TranscriptMode),
    Opponent(GameKind, Opponent),
    Goal(Rules),
}

impl Default for Settings {
    fn default() -> Settings {
        let standard =
            |kind: GameKind| Setup { rules: Rules::standard(kind), opponent: Opponent::CLASSIC };
        Settings {
            speed: Speed::Normal,
            odds: false,
            transcript: TranscriptMode::Turns,
            pig: standard(GameKind::Pig),
            bank: standard(GameKind::Bank),
        }
    }
}

impl Settings {
    pub fn setup(&self, kind: GameKind) -> Setup {
        match kind {
            GameKind::Pig => self.pig,
            GameKind::Bank => self.bank,
        }
    }

    pub fn with(mut self, setting: Setting) -> Settings {
        match setting {
            Setting::Speed(speed) => self.speed = speed,
            Setting::Odds(odds) => self.odds = odds,
            Setting::TranscriptMode(form) => self.transcript = form,
            Setting::Opponent(kind, opponent) => self.setup_mut(kind).opponent = opponent,
            Setting::Goal(rules) => self.setup_mut(rules.kind()).rules = rules,
        }
        self
    }

    fn setup_mut(&mut self, kind: GameKind) -> &mut Setup {
        match kind {
            GameKind::Pig => &mut self.pig,
            GameKind::Bank => &mut self.bank,
        }
    }
}
