//! Moves, and the effects that they can have.

use std::fmt;

use super::GameKind;

/// The face that a die shows, from 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Face(u8);

impl Face {
    pub const MAX_PIPS: u32 = 6;

    /// Returns the face at an index that counts from 0 and wraps around, so index 1 is a two.
    pub fn from_index(index: u64) -> Face {
        Face((index % 6) as u8 + 1)
    }

    pub fn with_pips(pips: u32) -> Option<Face> {
        (1..=6).contains(&pips).then_some(Face(pips as u8))
    }

    pub fn parse(digit: &str) -> Option<Face> {
        match digit.as_bytes() {
            [digit @ b'1'..=b'6'] => Some(Face(digit - b'0')),
            _ => None,
        }
    }

    pub fn pips(self) -> u32 {
        self.0.into()
    }

    pub fn is_one(self) -> bool {
        self.0 == 1
    }
}

/// The dice of one roll: one in Pig, or three in Bank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Roll {
    One(Face),
    Three([Face; 3]),
}

impl Roll {
    pub fn faces(&self) -> &[Face] {
        match self {
            Roll::One(face) => std::slice::from_ref(face),
            Roll::Three(faces) => faces,
        }
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Roll::One(Face(only)) => write!(f, "{only}"),
            Roll::Three([Face(a), Face(b), Face(c)]) => write!(f, "{a}, {b}, {c}"),
        }
    }
}

/// A player's decision after a safe roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Roll,
    /// Hold the pot in Pig; bank the sum in Bank.
    Keep,
}

impl Choice {
    pub const BOTH: [Choice; 2] = [Choice::Roll, Choice::Keep];

    pub fn keep_if(keep: bool) -> Choice {
        if keep { Choice::Keep } else { Choice::Roll }
    }

    pub fn other(self) -> Choice {
        Choice::keep_if(self == Choice::Roll)
    }

    /// Returns the choice's verb in the past tense, such as "held".
    pub fn past(self, kind: GameKind) -> &'static str {
        match (self, kind) {
            (Choice::Roll, GameKind::Pig | GameKind::Bank) => "rolled",
            (Choice::Keep, GameKind::Pig) => "held",
            (Choice::Keep, GameKind::Bank) => "banked",
        }
    }

    pub fn verb(self, kind: GameKind) -> &'static str {
        match (self, kind) {
            (Choice::Roll, GameKind::Pig | GameKind::Bank) => "roll",
            (Choice::Keep, GameKind::Pig) => "hold",
            (Choice::Keep, GameKind::Bank) => "bank",
        }
    }
}

/// One step of a game: a roll of the dice, or a player's choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Roll(Roll),
    Choose(Choice),
}

impl Move {
    pub fn roll(self) -> Option<Roll> {
        match self {
            Move::Roll(roll) => Some(roll),
            Move::Choose(_) => None,
        }
    }
}

/// The error for a move that the position does not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("that move is not allowed in this position")]
pub struct IllegalMove;

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The roll was safe, and the player has a choice.
    Offered,
    /// The player will roll again.
    Declined,
    Scored(u32),
    /// The turn is lost, along with any pot.
    Bust,
    Halved,
    Wiped,
}
