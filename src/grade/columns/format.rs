//! Judges whether Bank prints exactly the assignment's lines, in their order.
//!
//! Only what a terminal shows counts, so colours and spaces at the end of a line do not.

use std::collections::HashSet;
use std::mem;

use super::Cell;
use crate::check::assignment::*;
use crate::grade::play::{Run, shorten};

/// The most kinds of difference that are listed.
const MAX_DIFFERENCES: usize = 15;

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
    /// A line that is not the assignment's. Any of the assignment's may follow it.
    Unknown,
}

/// One line of a run.
struct Printed<'a> {
    /// The line, without an answer that was typed on it.
    text: &'a str,
    /// Whether the next roll comes before any question, as it does in the computer's turn.
    is_unasked: bool,
}

/// `runs` include those with invalid answers, after which a program may print a line of its own.
/// `right_line` returns the assignment's line with the same meaning as a line of this form.
pub fn judge<'a>(
    runs: impl Iterator<Item = &'a Run>,
    right_line: impl Fn(&str) -> Option<String>,
) -> Cell {
    let mut kinds: HashSet<String> = HashSet::new();
    let mut differences: Vec<String> = Vec::new();
    let mut add = |kind: String, lines: String, expected: &str| {
        if kinds.len() < MAX_DIFFERENCES && kinds.insert(kind) {
            differences.push(format!("{lines}\nexpected: {expected}"));
        }
    };
    let mut has_whole_game = false;
    for run in runs.filter(|run| run.failure().is_none()) {
        let mut last = Line::Start;
        let mut last_text = "(the start)";
        for Printed { text, is_unasked } in printed_lines(run) {
            let previous = mem::replace(&mut last_text, text);
            // A negative score is a fault of the rules.
            let form = mask_numbers(text).replace(" -#", " #");
            let before = match last.follow(&form) {
                Ok(next) => {
                    last = next;
                    continue;
                }
                Err(before) => before,
            };
            if let Ok(misplaced) = Line::Unknown.follow(&form) {
                // The line is the assignment's, so the fault lies between it and the one before.
                let lines = format!("printed:  {}\nand then: {}", show(previous), show(text));
                add(before.expected(), lines, &format!("after the first, {}", before.expected()));
                last = misplaced;
                continue;
            }
            let right = right_line(&form);
            let is_after_round = right.as_deref() == Some(AFTER_ROUND);
            last = if is_after_round { Line::AfterRound(0) } else { Line::Unknown };
            let expected = match right.as_deref() {
                Some(SUM) if is_unasked => format!("`{SUM_BANKED}` or `{SUM_REFUSED}`"),
                Some(line) => format!("`{line}`"),
                None => before.expected(),
            };
            add(form, format!("printed:  {}", show(text)), &expected);
        }
        has_whole_game |= last == Line::Winner;
        if run.has_exited() && matches!(last, Line::AfterRound(_)) {
            let expected = format!("`{HUMAN_WON}`, `{COMPUTER_WON}` or `{TIE}`");
            add(String::new(), "printed:  (nothing after the last round)".into(), &expected);
        }
    }
    match (differences.is_empty(), has_whole_game) {
        (true, true) => Cell::pass("Every line is the assignment's."),
        (true, false) => Cell::not_tested("No game was played to a winner's line.", String::new()),
        (false, _) => Cell::fail(
            "The text differs from the assignment's, in which # stands for a number.",
            differences.join("\n\n"),
        ),
    }
}

fn show(line: &str) -> String {
    if line.trim().is_empty() { "(a blank line)".into() } else { shorten(line.trim_end()) }
}

fn printed_lines(run: &Run) -> impl Iterator<Item = Printed<'_>> {
    let mut start: usize = 0;
    let lines = run.text.split_inclusive('\n').map(move |text| {
        let line = start..start + text.len();
        start = line.end;
        let draws = run.draws.partition_point(|draw| draw.at < line.end);
        let is_unasked =
            draws > 0 && run.waits.binary_search_by_key(&draws, |it| it.draws).is_err();
        let earlier = run.waits.partition_point(|wait| wait.printed.end < line.start);
        let mut own = run.waits[earlier..].iter().take_while(|wait| wait.printed.end < line.end);
        let typed = own.find(|wait| !wait.is_for_key);
        let end = typed.map_or(line.end, |wait| wait.printed.end);
        Printed { text: &run.text[line.start..end], is_unasked }
    });
    // An answer may be typed on a line of its own.
    lines.filter(|printed| !printed.text.is_empty())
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
            (Start | Winner | Unknown, "") => self,
            (Unknown, _) => return [Rolled, Sum, Prompt].iter().find_map(|line| line.step(text)),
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
            Line::Start | Line::BeforeRoll => format!("`{ROLLED}`, with nothing before it"),
            Line::Rolled => format!(
                "`{SUM}`, `{SUM_BANKED}`, `{SUM_REFUSED}`, or a line such as `{SINGLE_ONE}`"
            ),
            Line::Sum => format!("`{BANK_PROMPT}`, or the computer's `bank` or `no bank`"),
            Line::Prompt => format!("`{BANK_PROMPT}` again, `{ROLLED}` or `{COMPUTERS_TURN}`"),
            Line::Ones => format!("`{COMPUTERS_TURN}` or `{AFTER_ROUND}`"),
            Line::ComputerBanks => format!("`{AFTER_ROUND}`"),
            Line::AfterRound(..2) => "a blank line, since two follow each round".into(),
            Line::AfterRound(_) => {
                format!(
                    "`{ROLLED}`, `{HUMAN_WON}`, `{COMPUTER_WON}` or `{TIE}`, after two blank lines"
                )
            }
            Line::Winner => "nothing, since the winner's line is the last".into(),
            Line::Unknown => "one of the assignment's lines, or no line at all".into(),
        }
    }
}
