//! Who sits in each seat: who decides for it, and what it is called.

use std::fmt;

use super::rules::{BySeat, Game, GameKind, Seat};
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum PlayerName {
    You,
    Computer,
    #[strum(to_string = "Player 1")]
    PlayerOne,
    #[strum(to_string = "Player 2")]
    PlayerTwo,
}

impl Opponent {
    pub const CLASSIC: Opponent = Opponent::Computer(Strategy::Classic);

    pub fn parse(name: &str, kind: GameKind) -> Result<Opponent, UnknownStrategy> {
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

    pub fn name(self, seat: Seat) -> PlayerName {
        match (seat, self) {
            (Seat::First, Opponent::Computer(_)) => PlayerName::You,
            (Seat::Second, Opponent::Computer(_)) => PlayerName::Computer,
            (Seat::First, Opponent::Human) => PlayerName::PlayerOne,
            (Seat::Second, Opponent::Human) => PlayerName::PlayerTwo,
        }
    }

    /// Such as "You 22, Computer 21".
    pub fn scores(self, game: &Game) -> String {
        let BySeat { first, second } = game.scores();
        match self {
            Opponent::Computer(_) => {
                format!("{} {first}, {} {second}", PlayerName::You, PlayerName::Computer)
            }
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

impl PlayerName {
    /// Such as "You hold" and "Computer holds".
    pub fn with_verb(self, verb: &str) -> String {
        match self {
            PlayerName::You => format!("{self} {verb}"),
            PlayerName::Computer | PlayerName::PlayerOne | PlayerName::PlayerTwo => {
                format!("{self} {verb}s")
            }
        }
    }

    /// Such as "Your" and "Computer's".
    pub fn possessive(self) -> String {
        match self {
            PlayerName::You => "Your".into(),
            PlayerName::Computer | PlayerName::PlayerOne | PlayerName::PlayerTwo => {
                format!("{self}'s")
            }
        }
    }

    pub fn possessive_in_sentence(self) -> String {
        match self {
            PlayerName::You => "your".into(),
            PlayerName::Computer | PlayerName::PlayerOne | PlayerName::PlayerTwo => {
                format!("{}'s", self.in_sentence())
            }
        }
    }

    /// As it stands inside a sentence.
    pub fn in_sentence(self) -> &'static str {
        match self {
            PlayerName::You => "you",
            PlayerName::Computer => "the computer",
            PlayerName::PlayerOne => "Player 1",
            PlayerName::PlayerTwo => "Player 2",
        }
    }
}
