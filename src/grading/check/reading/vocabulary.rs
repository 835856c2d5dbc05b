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

/// `word` is in lower case.
pub fn look_up(word: &[u8]) -> Word {
    match word {
        b"you" | b"your" | b"yours" => Word::You,
        b"player" | b"players" => Word::Player,
        b"user" | b"users" | b"human" | b"humans" => Word::Who(Seat::First),
        b"ai" | b"ais" | b"computer" | b"computers" | b"machine" | b"machines" => {
            Word::Who(Seat::Second)
        }
        b"cpu" | b"cpus" | b"comp" | b"bot" | b"bots" | b"opponent" | b"opponents" => {
            Word::Who(Seat::Second)
        }
        b"die" | b"dice" | b"dies" | b"dices" => Word::Die,
        // "oll" and "old" are what is left of "(R)oll" and "(H)old".
        b"roll" | b"oll" => Word::Roll,
        b"hold" | b"old" => Word::Hold,
        b"rolled" | b"rolls" | b"roled" => Word::Rolled,
        b"pot" | b"pots" => Word::Pot,
        b"sum" | b"sums" => Word::Sum,
        b"score" | b"scores" | b"total" | b"totals" => Word::Score,
        b"holds" | b"held" | b"holding" | b"banks" | b"banked" | b"adds" | b"added" | b"scored" => {
            Word::Kept
        }
        b"add" | b"gain" | b"gains" | b"gained" | b"keeps" | b"halved" => Word::Kept,
        b"bust" | b"busts" | b"busted" => Word::Bust,
        b"one" | b"ones" => Word::One,
        b"single" => Word::Count(1),
        b"two" | b"double" => Word::Count(2),
        b"three" | b"triple" => Word::Count(3),
        b"bank" => Word::Bank,
        b"again" => Word::Again,
        b"r" => Word::R,
        b"h" => Word::H,
        b"y" | b"yes" => Word::Yes,
        b"n" | b"no" => Word::No,
        b"turn" | b"turns" => Word::Turn,
        b"round" | b"rounds" => Word::Round,
        b"game" | b"games" => Word::Game,
        b"after" => Word::After,
        b"over" | b"end" | b"ends" | b"ended" | b"done" | b"finished" => Word::Over,
        b"win" | b"wins" | b"won" => Word::Won,
        b"winner" | b"winners" => Word::Winner,
        b"lose" | b"loses" | b"lost" | b"loose" => Word::Lose,
        b"tie" | b"tied" | b"draw" => Word::Tie,
        b"congratulations" | b"congrats" => Word::Cheer,
        b"enter" | b"press" | b"hit" | b"continue" | b"key" => Word::Enter,
        b"must" | b"invalid" | b"wrong" | b"incorrect" => Word::Complaint,
        b"bye" | b"goodbye" | b"thanks" | b"thank" => Word::Farewell,
        b"if" | b"when" | b"unless" | b"until" | b"whoever" => Word::If,
        b"a" | b"an" | b"the" | b"is" | b"are" | b"was" | b"has" | b"have" | b"got" | b"it"
        | b"its" | b"s" | b"and" | b"or" | b"vs" | b"of" | b"to" | b"at" | b"with" | b"for"
        | b"this" | b"now" | b"new" | b"current" | b"final" | b"point" | b"points" | b"pts" => {
            Word::Filler
        }
        b"shows" | b"showed" | b"showing" | b"value" => Word::Filler,
        _ => Word::Other,
    }
}
