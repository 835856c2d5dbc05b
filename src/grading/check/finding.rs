//! What the check can find.

use std::ops::Range;

use serde::Serialize;

use crate::outside::text::printable;

const LONGEST_QUOTE: usize = 72;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Fault,
    Note,
    Wording,
    Unreadable,
}

/// Its name in kebab case is the `rule` of the JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    Die,
    Sum,
    Pot,
    Ones,
    Score,
    Round,
    TurnOrder,
    Starter,
    ComputerRollsOn,
    ComputerHoldsEarly,
    PlaysOn,
    StopsEarly,
    Winner,
    NoReset,
    RollsAtGoal,
    NoPause,
    Repeat,
    Wording,
    NotUnderstood,
    CutShort,
    NoGame,
}

impl Rule {
    pub fn class(self) -> Class {
        match self {
            Rule::Die
            | Rule::Sum
            | Rule::Pot
            | Rule::Ones
            | Rule::Score
            | Rule::Round
            | Rule::TurnOrder
            | Rule::Starter
            | Rule::ComputerRollsOn
            | Rule::ComputerHoldsEarly
            | Rule::PlaysOn
            | Rule::StopsEarly
            | Rule::Winner
            | Rule::NoReset => Class::Fault,
            Rule::RollsAtGoal | Rule::NoPause | Rule::Repeat => Class::Note,
            Rule::Wording => Class::Wording,
            Rule::NotUnderstood | Rule::CutShort | Rule::NoGame => Class::Unreadable,
        }
    }

    /// For the student.
    pub fn sentence(self) -> &'static str {
        match self {
            Rule::Die => "A die must show 1 to 6.",
            Rule::Sum => "The sum must be the three dice added up.",
            Rule::Pot => "The pot must be this turn's dice added up.",
            Rule::Ones => "What follows a roll must match the number of ones in it.",
            Rule::Score => "The scores must follow from the turns played.",
            Rule::Round => "Rounds must be counted from 1, one at a time.",
            Rule::TurnOrder => "The players must take turns, and finish each turn.",
            Rule::Starter => "The wrong player started a game.",
            Rule::ComputerRollsOn => "The computer must hold once its pot is large enough.",
            Rule::ComputerHoldsEarly => "The computer must roll on while its pot is small.",
            Rule::PlaysOn => "Play must stop once the game is won.",
            Rule::StopsEarly => "Play must go on until the game is won.",
            Rule::Winner => "The winner line must name the winner.",
            Rule::NoReset => "Every game must start from 0 to 0.",
            Rule::RollsAtGoal => {
                "The turn goes on after score and pot reach the goal. The assignment can be read so."
            }
            Rule::NoPause => "There is no pause for Enter before a turn.",
            Rule::Repeat => "A file repeats another, and counts once.",
            Rule::Wording => "This differs from the exact format.",
            Rule::NotUnderstood => {
                "This was not understood, so nothing was judged until the next scores."
            }
            Rule::CutShort => "A game is cut short, or is stuck on a prompt.",
            Rule::NoGame => "No game was found.",
        }
    }
}

/// How often a rule came up, and its first place.
#[derive(Serialize)]
pub struct Finding {
    pub rule: Rule,
    pub count: usize,
    pub file: String,
    pub line: usize,
    pub expected: String,
    pub got: String,
}

impl Finding {
    pub fn new(rule: Rule, file: &str, line: usize, expected: &str, got: &str) -> Finding {
        Finding {
            rule,
            count: 1,
            file: printable(file),
            line,
            expected: expected.into(),
            got: quote(got),
        }
    }
}

/// A student's text, on one short line that is safe to print.
fn quote(text: &str) -> String {
    let short: String = text.chars().take(LONGEST_QUOTE).collect();
    let more = if short.len() < text.len() { "..." } else { "" };
    printable(&short.replace('\n', " ").replace('\t', "\\t")) + more
}

/// A part of a text, with the rest of its line if that is short enough to quote.
pub fn with_its_line(text: &str, part: Range<usize>) -> &str {
    let is_end = |byte: u8| byte == b'\n';
    let before = text[..part.start]
        .bytes()
        .rev()
        .take(LONGEST_QUOTE)
        .take_while(|&byte| !is_end(byte))
        .count();
    let after =
        text[part.end..].bytes().take(LONGEST_QUOTE).take_while(|&byte| !is_end(byte)).count();
    if before + part.len() + after >= LONGEST_QUOTE {
        return &text[part];
    }
    text[part.start - before..part.end + after].trim()
}
