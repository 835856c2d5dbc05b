//! Tests that Bank prints exactly the assignment's lines, in their order.
//!
//! Only what a terminal shows counts, so colours and spaces at the end of a line do not.

use super::Cell;
use crate::check::assignment::*;
use crate::grade::play::Run;

/// A kind of line in the exact format.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Start,
    Rolled,
    Ones,
    Sum,
    Prompt,
    /// A line that a roll must follow.
    BeforeRoll,
    ComputerBanks,
    /// The scores after a round, and this many blank lines.
    AfterRound(usize),
    Winner,
}

/// `runs` include those with invalid answers, after which a program may print a line of its own.
pub fn test<'a>(runs: impl Iterator<Item = &'a Run>) -> Cell {
    let mut cell = Cell::not_tested("No game was played to its end.");
    for run in runs.filter(|run| run.failure().is_none()) {
        let mut last = Line::Start;
        let mut start: usize = 0;
        for text in run.text.split_inclusive('\n') {
            let line = start..start + text.len();
            start = line.end;
            let mut answers = run.waits.iter().filter(|wait| !wait.is_for_key);
            let typed = answers.find(|wait| line.contains(&wait.printed.end));
            let printed = &run.text[line.start..typed.map_or(line.end, |wait| wait.printed.end)];
            // An answer may be typed on a line of its own.
            if printed.is_empty() {
                continue;
            }
            match last.follow(&mask_numbers(printed)) {
                Ok(next) => last = next,
                Err(before) => {
                    let reason = format!("The last line shown should be {}.", before.expected());
                    return Cell::fail(reason, quote_to_line(run, line.start));
                }
            }
        }
        if last == Line::Winner {
            cell = Cell::pass("Every line is the assignment's.");
        } else if run.has_exited() && matches!(last, Line::AfterRound(_)) {
            let reason = format!("The game should end with {HUMAN_WON}, {COMPUTER_WON} or {TIE}.");
            return Cell::fail(reason, run.quote_from(run.text.len()));
        }
    }
    cell
}

/// Quotes the lines up to the one at `start`, which is named if it is blank.
fn quote_to_line(run: &Run, start: usize) -> String {
    let blank = if run.text[start..].starts_with('\n') { "\n| (a blank line)" } else { "" };
    run.quote(start..start) + blank
}

impl Line {
    /// Follows one line, which may have prompts in it. An error has the last part that was right.
    fn follow(mut self, text: &str) -> Result<Line, Line> {
        let has_prompt = text.contains(BANK_PROMPT);
        for (index, part) in text.split(BANK_PROMPT).enumerate() {
            if index > 0 {
                self = self.step(BANK_PROMPT).ok_or(self)?;
            }
            let part = if has_prompt { part.trim() } else { part.trim_end() };
            // A program that reads single keys prints the answer itself.
            let is_echo = self == Line::Prompt && part.len() == 1;
            if !(has_prompt && part.is_empty() || is_echo) {
                self = self.step(part).ok_or(self)?;
            }
        }
        Ok(self)
    }

    /// Returns the kind of `text`, if it may follow this line. A turn that is skipped is a fault of
    /// the rules, and so is allowed here.
    fn step(self, text: &str) -> Option<Line> {
        use Line::*;
        Some(match (self, text) {
            (Start | Winner, "") => self,
            (Start | Prompt | BeforeRoll | AfterRound(2), ROLLED) => Rolled,
            (Rolled, SINGLE_ONE | TWO_ONES | THREE_ONES) => Ones,
            (Rolled, SUM) => Sum,
            (Rolled, SUM_REFUSED) | (Sum, "no bank") | (Prompt | Ones, COMPUTERS_TURN) => {
                BeforeRoll
            }
            (Rolled, SUM_BANKED) | (Sum, "bank") => ComputerBanks,
            (Sum | Prompt, BANK_PROMPT) => Prompt,
            (Prompt | Ones | ComputerBanks, AFTER_ROUND) => AfterRound(0),
            (AfterRound(blank @ ..4), "") => AfterRound(blank + 1),
            (Prompt | AfterRound(2 | 4), HUMAN_WON | COMPUTER_WON | TIE) => Winner,
            _ => return None,
        })
    }

    /// Describes what may follow this line.
    fn expected(self) -> String {
        match self {
            Line::Start | Line::BeforeRoll => format!("`{ROLLED}`"),
            Line::Rolled => "the assignment's line for the sum, or for the ones".into(),
            Line::Sum => format!("`{BANK_PROMPT}`, or the computer's `bank` or `no bank`"),
            Line::Prompt => format!("`{BANK_PROMPT}` again, `{ROLLED}` or `{COMPUTERS_TURN}`"),
            Line::Ones => format!("`{COMPUTERS_TURN}` or `{AFTER_ROUND}`"),
            Line::ComputerBanks => format!("`{AFTER_ROUND}`"),
            Line::AfterRound(..2) => "blank, since two blank lines follow a round".into(),
            Line::AfterRound(_) => {
                format!(
                    "`{ROLLED}`, `{HUMAN_WON}`, `{COMPUTER_WON}` or `{TIE}`, after exactly two blank lines"
                )
            }
            Line::Winner => "left out, since nothing follows the winner".into(),
        }
    }
}
