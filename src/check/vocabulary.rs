//! The words that `check` knows.
//!
//! Words only start the learning, and the numbers can overrule them. So a new wording needs no new
//! word here.

use crate::engine::rules::Seat;

/// A group of words that mean the same thing to `check`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Word {
    /// A name that can mean only one seat, such as "computer".
    Name(Seat),
    /// A name that usually means this seat. Some programs also say "you" to the computer.
    Alias(Seat),
    Player,
    Die,
    Pot,
    Sum,
    Score,
    Total,
    Has,
    Turn,
    Round,
    Bust,
    Ones,
    Count(usize),
    Hold,
    Held,
    Bank,
    No,
    Over,
    Win,
    Lose,
    Tie,
    Cheer,
    Rematch,
    Pause,
    Farewell,
    If,
    /// A word that is ignored, such as "the".
    Filler,
    /// A word that is not in the vocabulary.
    Other,
}

impl Word {
    /// Returns the seat that this word names, if it is a name.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Word::Name(seat) | Word::Alias(seat) => Some(seat),
            Word::Player => Some(Seat::First),
            _ => None,
        }
    }
}

/// Returns the group of a lower-case word.
pub fn look_up(word: &str) -> Word {
    match word {
        "user" | "users" | "human" | "humans" => Word::Name(Seat::First),
        "ai" | "ais" | "computer" | "computers" | "machine" | "machines" => {
            Word::Name(Seat::Second)
        }
        "cpu" | "comp" | "bot" | "robot" => Word::Name(Seat::Second),
        "you" | "your" | "player1" => Word::Alias(Seat::First),
        "opponent" | "other" | "second" | "player2" => Word::Alias(Seat::Second),
        "player" | "players" => Word::Player,
        "die" | "dice" | "roll" | "rolls" | "rolled" => Word::Die,
        "pot" => Word::Pot,
        "sum" => Word::Sum,
        "score" | "scores" => Word::Score,
        "total" | "totals" | "point" | "points" => Word::Total,
        "has" | "have" => Word::Has,
        "turn" => Word::Turn,
        "round" => Word::Round,
        "bust" | "busts" | "busted" => Word::Bust,
        "one" | "ones" => Word::Ones,
        "single" => Word::Count(1),
        "two" | "double" => Word::Count(2),
        "three" | "triple" => Word::Count(3),
        // "(H)old" is split into "h" and "old".
        "hold" | "old" | "h" => Word::Hold,
        "holds" | "held" => Word::Held,
        "bank" | "banks" | "banked" => Word::Bank,
        "no" | "n" | "not" | "false" => Word::No,
        "over" | "end" | "ends" | "ended" | "after" => Word::Over,
        "win" | "wins" | "won" | "winner" | "beat" | "beats" | "champion" | "victory" => Word::Win,
        "lose" | "loses" | "lost" | "defeat" => Word::Lose,
        "tie" | "tied" | "draw" => Word::Tie,
        "congratulations" | "congrats" => Word::Cheer,
        "play" | "another" | "rematch" | "replay" => Word::Rematch,
        "enter" | "key" | "return" | "continue" => Word::Pause,
        "bye" | "goodbye" | "thanks" | "thank" => Word::Farewell,
        "if" | "when" | "unless" | "until" | "whoever" | "need" | "needs" => Word::If,
        "a" | "an" | "the" | "is" | "are" | "was" | "s" | "and" | "of" | "with" | "for" | "now"
        | "this" | "final" | "shows" | "game" => Word::Filler,
        _ => Word::Other,
    }
}
