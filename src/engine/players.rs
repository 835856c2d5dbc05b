//! Who plays each seat, and what each player is called.

use std::fmt;

use super::rules::{BySeat, Game, GameKind, Seat};
use super::strategy::{Strategy, UnknownStrategy};

/// The player in the second seat. The first seat is always played by a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Strategy),
    Human,
}

/// Who makes the choices for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    Person,
    Computer(Strategy),
}

/// What a player is called on screen.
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

    /// Returns the words for a heading, such as "against classic" or "two players".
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

    /// Returns both scores as text, such as "You 22, Computer 21".
    pub fn scores(self, game: &Game) -> String {
        let BySeat { first, second } = game.scores();
        match self {
            Opponent::Computer(_) => {
                format!("{} {first}, {} {second}", PlayerName::You, PlayerName::Computer)
            }
            // Names are left out, because "Player 1 22" is hard to read.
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
    /// Returns the name with a verb that agrees with it, such as "You hold" or "Computer holds".
    pub fn with_verb(self, verb: &str) -> String {
        match self {
            PlayerName::You => format!("{self} {verb}"),
            PlayerName::Computer | PlayerName::PlayerOne | PlayerName::PlayerTwo => {
                format!("{self} {verb}s")
            }
        }
    }

    /// Returns the possessive for the start of a sentence, such as "Your" or "Computer's".
    pub fn possessive(self) -> String {
        match self {
            PlayerName::You => "Your".into(),
            PlayerName::Computer | PlayerName::PlayerOne | PlayerName::PlayerTwo => {
                format!("{self}'s")
            }
        }
    }

    /// Returns the possessive for the middle of a sentence, such as "your" or "the computer's".
    pub fn possessive_in_sentence(self) -> String {
        match self {
            PlayerName::You => "your".into(),
            PlayerName::Computer | PlayerName::PlayerOne | PlayerName::PlayerTwo => {
                format!("{}'s", self.in_sentence())
            }
        }
    }

    /// Returns the name for the middle of a sentence, such as "you" or "the computer".
    pub fn in_sentence(self) -> &'static str {
        match self {
            PlayerName::You => "you",
            PlayerName::Computer => "the computer",
            PlayerName::PlayerOne => "Player 1",
            PlayerName::PlayerTwo => "Player 2",
        }
    }
}
