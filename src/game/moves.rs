//! What goes into the rules, and what comes out.

use super::{Game, Kind, Player};

/// The side of a die that shows: 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face(u8);

impl Face {
    /// Counting from 0, and starting over after the sixth face.
    pub fn nth(index: u64) -> Face {
        Face((index % 6) as u8 + 1)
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl std::fmt::Display for Roll {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Roll::One(Face(only)) => write!(f, "{only}"),
            Roll::Three([Face(a), Face(b), Face(c)]) => write!(f, "{a}, {b}, {c}"),
        }
    }
}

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

    pub fn verb(self, kind: Kind) -> &'static str {
        match self {
            Choice::Roll => "roll",
            Choice::Keep => kind.pick("hold", "bank"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Roll(Roll),
    Choose(Choice),
}

/// The move is not one that the position allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Illegal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The roll was safe, and the player has a choice.
    Offered,
    /// The player will roll again.
    Declined,
    Scored(u32),
    /// The turn is lost, and with it any pot.
    Bust,
    Halved,
    Wiped,
}

impl Effect {
    pub fn is_bad(self) -> bool {
        matches!(self, Effect::Bust | Effect::Halved | Effect::Wiped)
    }
}

/// One move and all that came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub before: Game,
    pub action: Move,
    pub effect: Effect,
    pub after: Game,
}

impl Event {
    pub fn player(&self) -> Player {
        self.before.turn()
    }

    pub fn roll(&self) -> Option<Roll> {
        match self.action {
            Move::Roll(roll) => Some(roll),
            Move::Choose(_) => None,
        }
    }

    pub fn ends_turn(&self) -> bool {
        !matches!(self.effect, Effect::Offered | Effect::Declined)
    }
}
