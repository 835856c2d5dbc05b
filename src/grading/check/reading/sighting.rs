//! What a transcript can show.

use crate::engine::rules::{BySeat, Choice, Outcome, Seat};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    pub seen: Seen,
    pub place: Place,
}

/// A line counted from 1, and a range of the text's bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub start: usize,
    pub end: usize,
}

/// A number as printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub whole: u32,
    /// A program that halves 35 with the wrong division prints 17.5.
    pub has_fraction: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seen {
    /// Pig's die, and whether the word for a bust comes straight after it.
    Die {
        face: Figure,
        is_called_bust: bool,
    },
    /// Pig's word for a bust, by itself.
    Bust,
    Pot(Figure),
    Dice([Figure; 3]),
    /// With the choice that is printed straight after it, if one is.
    Sum {
        sum: Figure,
        choice: Option<Choice>,
    },
    /// Bank's message for so many ones.
    Ones(usize),
    /// The number of the round that has just ended.
    Round(Figure),
    Turn(Seat),
    /// The question of whether to roll again.
    Prompt,
    Pause,
    Totals(Totals),
    /// A score or a stake, without a clear word on which it is.
    Mention(Figure),
    Winner(Winner),
    /// Any other question, such as the offer of another game.
    Question,
    /// What follows a wrong answer.
    Complaint,
    Farewell,
    /// Words that mean nothing to the reader.
    Chatter,
    /// A sentence about the rules, with digits in it.
    Explanation,
    /// A number that fits no phrase.
    Stray(Figure),
    End,
}

/// At least one of the two is there.
pub type Totals = BySeat<Option<Figure>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Winner {
    Named(Outcome),
    /// "You win" may be said to the computer.
    You,
    /// Words that may end a game or may be mere talk, such as "congratulations".
    Hinted,
}

impl Figure {
    pub fn is(self, number: u32) -> bool {
        self.whole == number && !self.has_fraction
    }
}

impl Seen {
    pub fn is_bust(self) -> bool {
        self == Seen::Bust || matches!(self, Seen::Die { face, .. } if face.is(1))
    }
}
