//! Who sits in each seat: who decides for it, and what it is called.

use std::fmt;

use super::rules::{BySeat, Game, Kind, Seat};
use super::strategy::{Strategy, UnknownStrategy};

/// Who has the second seat. A person always has the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Strategy),
    Human,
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
    PlayerOne,
    PlayerTwo,
}

impl Opponent {
    pub const CLASSIC: Opponent = Opponent::Computer(Strategy::Classic);

    pub fn parse(name: &str, kind: Kind) -> Result<Opponent, UnknownStrategy> {
        match name {
            "human" => Ok(Opponent::Human),
            _ => Strategy::parse(name, kind).map(Opponent::Computer),
        }
    }

    pub fn is_human(self) -> bool {
        self == Opponent::Human
    }

    /// As a screen names the match.
    pub fn title(self) -> String {
        match self {
            Opponent::Computer(strategy) => format!("against {strategy}"),
            Opponent::Human => "two players".into(),
        }
    }

    pub fn controller(self, seat: Seat) -> Controller {
        match (seat, self) {
            (Seat::First, _) | (Seat::Second, Opponent::Human) => Controller::Person,
            (Seat::Second, Opponent::Computer(strategy)) => Controller::Computer(strategy),
        }
    }

    pub fn name(self, seat: Seat) -> Name {
        match (seat, self) {
            (Seat::First, Opponent::Computer(_)) => Name::You,
            (Seat::Second, Opponent::Computer(_)) => Name::Computer,
            (Seat::First, Opponent::Human) => Name::PlayerOne,
            (Seat::Second, Opponent::Human) => Name::PlayerTwo,
        }
    }

    /// Such as "You 22, Computer 21".
    pub fn scores(self, game: &Game) -> String {
        let BySeat { first, second } = game.scores();
        match self {
            Opponent::Computer(_) => format!("{} {first}, {} {second}", Name::You, Name::Computer),
            // A name that ends in a figure would run into its score.
            Opponent::Human => format!("{first} to {second}"),
        }
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Opponent::Computer(strategy) => strategy.fmt(f),
            Opponent::Human => f.pad("human"),
        }
    }
}

impl Name {
    /// Such as "You hold" and "Computer holds".
    pub fn does(self, verb: &str) -> String {
        match self {
            Name::You => format!("{self} {verb}"),
            Name::Computer | Name::PlayerOne | Name::PlayerTwo => format!("{self} {verb}s"),
        }
    }

    /// Such as "Your" and "Computer's".
    pub fn possessive(self) -> String {
        match self {
            Name::You => "Your".into(),
            Name::Computer | Name::PlayerOne | Name::PlayerTwo => format!("{self}'s"),
        }
    }

    pub fn possessive_in_sentence(self) -> String {
        match self {
            Name::You => "your".into(),
            Name::Computer | Name::PlayerOne | Name::PlayerTwo => {
                format!("{}'s", self.in_sentence())
            }
        }
    }

    /// As it stands inside a sentence.
    pub fn in_sentence(self) -> &'static str {
        match self {
            Name::You => "you",
            Name::Computer => "the computer",
            Name::PlayerOne => "Player 1",
            Name::PlayerTwo => "Player 2",
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Name::You => "You",
            Name::Computer => "Computer",
            Name::PlayerOne => "Player 1",
            Name::PlayerTwo => "Player 2",
        })
    }
}
