//! The words that students' programs use.

use super::sighting::Figure;
use crate::engine::rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Word {
    Number(Figure),
    /// A question mark.
    Ask,
    You,
    /// The one name that a number may follow, as in "Player 1".
    Player,
    Who(Seat),
    Die,
    Roll,
    Rolled,
    Pot,
    Sum,
    Score,
    /// Such as "holds", before the points that were kept.
    Kept,
    Bust,
    One,
    /// Of ones.
    Count(usize),
    Hold,
    Bank,
    Again,
    R,
    H,
    Yes,
    No,
    Turn,
    Round,
    Game,
    After,
    Over,
    Won,
    Winner,
    Lose,
    Tie,
    Cheer,
    Enter,
    Complaint,
    Farewell,
    If,
    /// Passed over, as if it were punctuation.
    Filler,
    Other,
    /// Past the end of the text.
    Nothing,
}

/// `word` is in lower case, without apostrophes.
pub fn look_up(word: &str) -> Word {
    match word {
        "you" | "your" | "yours" | "youre" | "youve" => Word::You,
        "player" | "players" => Word::Player,
        "user" | "users" | "human" | "humans" => Word::Who(Seat::First),
        "ai" | "ais" | "computer" | "computers" | "machine" | "machines" => Word::Who(Seat::Second),
        "cpu" | "cpus" | "comp" | "bot" | "bots" | "opponent" | "opponents" => {
            Word::Who(Seat::Second)
        }
        "die" | "dice" | "dies" | "dices" => Word::Die,
        // "oll" and "old" are what is left of "(R)oll" and "(H)old".
        "roll" | "oll" => Word::Roll,
        "hold" | "old" => Word::Hold,
        "rolled" | "rolls" | "roled" => Word::Rolled,
        "pot" | "pots" => Word::Pot,
        "sum" | "sums" => Word::Sum,
        "score" | "scores" | "total" | "totals" => Word::Score,
        "holds" | "held" | "holding" | "banks" | "banked" | "adds" | "added" | "scored" => {
            Word::Kept
        }
        "add" | "gain" | "gains" | "gained" | "keeps" | "halved" => Word::Kept,
        "bust" | "busts" | "busted" => Word::Bust,
        "one" | "ones" => Word::One,
        "single" => Word::Count(1),
        "two" | "double" => Word::Count(2),
        "three" | "triple" => Word::Count(3),
        "bank" => Word::Bank,
        "again" => Word::Again,
        "r" => Word::R,
        "h" => Word::H,
        "y" | "yes" => Word::Yes,
        "n" | "no" => Word::No,
        "turn" | "turns" => Word::Turn,
        "round" | "rounds" => Word::Round,
        "game" | "games" => Word::Game,
        "after" => Word::After,
        "over" | "end" | "ends" | "ended" | "done" | "finished" => Word::Over,
        "win" | "wins" | "won" => Word::Won,
        "winner" | "winners" => Word::Winner,
        "lose" | "loses" | "lost" | "loose" => Word::Lose,
        "tie" | "tied" | "draw" => Word::Tie,
        "congratulations" | "congrats" => Word::Cheer,
        "enter" | "press" | "hit" | "continue" | "key" => Word::Enter,
        "must" | "invalid" | "wrong" | "incorrect" => Word::Complaint,
        "bye" | "goodbye" | "thanks" | "thank" => Word::Farewell,
        "if" | "when" | "unless" | "until" | "whoever" => Word::If,
        "a" | "an" | "the" | "is" | "are" | "was" | "has" | "have" | "got" | "it" | "its" | "s"
        | "and" | "or" | "vs" | "of" | "to" | "at" | "with" | "for" | "this" | "now" | "new"
        | "current" | "final" | "point" | "points" | "pts" => Word::Filler,
        _ => Word::Other,
    }
}
