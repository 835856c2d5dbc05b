//! Which game is played, and to what score.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Pig,
    Bank,
}

impl Kind {
    pub const ALL: [Kind; 2] = [Kind::Pig, Kind::Bank];

    pub fn dice(self) -> usize {
        match self {
            Kind::Pig => 1,
            Kind::Bank => 3,
        }
    }

    pub fn stake_name(self) -> &'static str {
        match self {
            Kind::Pig => "pot",
            Kind::Bank => "sum",
        }
    }

    fn goals(self) -> RangeInclusive<u32> {
        match self {
            Kind::Pig => 10..=500,
            Kind::Bank => 10..=200,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Kind::Pig => "Pig",
            Kind::Bank => "Bank",
        })
    }
}

/// A game and the score it is played to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    kind: Kind,
    goal: u32,
}

/// The error for a goal outside the range that this game allows.
#[derive(Debug, thiserror::Error)]
#[error("{}'s goal must be from {} to {}", .0, .0.goals().start(), .0.goals().end())]
pub struct InvalidGoal(Kind);

impl Rules {
    pub fn standard(kind: Kind) -> Rules {
        let goal = match kind {
            Kind::Pig => 50,
            Kind::Bank => 150,
        };
        Rules { kind, goal }
    }

    pub fn new(kind: Kind, goal: u32) -> Result<Rules, InvalidGoal> {
        if !kind.goals().contains(&goal) {
            return Err(InvalidGoal(kind));
        }
        Ok(Rules { kind, goal })
    }

    pub fn kind(self) -> Kind {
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
