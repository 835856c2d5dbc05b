//! Which game is played, and its goal.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// One of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
pub enum GameKind {
    Pig,
    Bank,
}

impl GameKind {
    pub const ALL: [GameKind; 2] = [GameKind::Pig, GameKind::Bank];

    /// Returns the number of dice in a roll.
    pub fn dice(self) -> usize {
        match self {
            GameKind::Pig => 1,
            GameKind::Bank => 3,
        }
    }

    pub fn stake_name(self) -> &'static str {
        match self {
            GameKind::Pig => "pot",
            GameKind::Bank => "sum",
        }
    }

    fn goals(self) -> RangeInclusive<u32> {
        match self {
            GameKind::Pig => 10..=500,
            GameKind::Bank => 10..=200,
        }
    }
}

/// A kind of game and the score that it is played to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    kind: GameKind,
    goal: u32,
}

/// The error for a goal outside the range that this game allows.
#[derive(Debug, thiserror::Error)]
#[error("{}'s goal must be from {} to {}", .0, .0.goals().start(), .0.goals().end())]
pub struct InvalidGoal(GameKind);

impl Rules {
    pub fn standard(kind: GameKind) -> Rules {
        let goal = match kind {
            GameKind::Pig => 50,
            GameKind::Bank => 150,
        };
        Rules { kind, goal }
    }

    pub fn new(kind: GameKind, goal: u32) -> Result<Rules, InvalidGoal> {
        if !kind.goals().contains(&goal) {
            return Err(InvalidGoal(kind));
        }
        Ok(Rules { kind, goal })
    }

    pub fn kind(self) -> GameKind {
        self.kind
    }

    pub fn goal(self) -> u32 {
        self.goal
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", self.kind, self.goal)
    }
}
