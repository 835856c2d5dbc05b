//! Who sits in each seat: who decides for it, and what it is called.

use std::fmt;

use super::rules::{Kind, Seat};
use super::strategy::Strategy;

/// Who has the second seat. A person always has the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Strategy),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    Person,
    Computer(Strategy),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    You,
    Computer,
}

impl Opponent {
    pub const CLASSIC: Opponent = Opponent::Computer(Strategy::Classic);

    pub fn parse(name: &str, kind: Kind) -> Result<Opponent, String> {
        Strategy::parse(name, kind).map(Opponent::Computer)
    }

    pub fn controller(self, seat: Seat) -> Controller {
        match (seat, self) {
            (Seat::First, _) => Controller::Person,
            (Seat::Second, Opponent::Computer(strategy)) => Controller::Computer(strategy),
        }
    }

    pub fn name(self, seat: Seat) -> Name {
        match (seat, self) {
            (Seat::First, Opponent::Computer(_)) => Name::You,
            (Seat::Second, Opponent::Computer(_)) => Name::Computer,
        }
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Opponent::Computer(strategy) => strategy.fmt(f),
        }
    }
}

impl Name {
    /// Such as "You hold" and "Computer holds".
    pub fn does(self, verb: &str) -> String {
        match self {
            Name::You => format!("{self} {verb}"),
            Name::Computer => format!("{self} {verb}s"),
        }
    }

    /// Such as "Your" and "Computer's".
    pub fn possessive(self) -> String {
        match self {
            Name::You => "Your".into(),
            Name::Computer => format!("{self}'s"),
        }
    }

    /// As it stands inside a sentence.
    pub fn in_sentence(self) -> &'static str {
        match self {
            Name::You => "you",
            Name::Computer => "the computer",
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Name::You => "You",
            Name::Computer => "Computer",
        })
    }
}
