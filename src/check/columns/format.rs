//! Judges whether a program of Bank prints exactly the assignment's lines, in their order.
//!
//! Only what a reader can see counts, so spaces at the end of a line do not. The answers are
//! usually not in the text, so whatever follows a prompt is on the prompt's line.

use super::cell::{Cell, Column, Proof};
use super::probe::Probe;
use crate::check::exact_format::mask_numbers;
use crate::check::finding::{ContextLine, quote};
use crate::check::phrase::Run;
use crate::input::text::sanitize;

const PROMPT: &str = "Bank(y/n)?";
const LINES_BEFORE: usize = 4;

/// A kind of line in the exact format.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Start,
    Rolled,
    Ones,
    HumansSum,
    Prompt,
    ComputersTurn,
    ComputerRolls,
    ComputerBanks,
    AfterRound,
    FirstBlank,
    SecondBlank,
    Winner,
}

/// The first place where a run departs from the format.
struct Departure {
    /// The index of the line.
    index: usize,
    expected: &'static str,
}

/// Judges every run of every batch, since an invalid answer may print a line of its own.
pub fn judge(probes: &[Probe]) -> Cell {
    let mut has_whole_game = false;
    for probe in probes {
        for run in probe.runs {
            match follow(&run.text) {
                Ok(last) => has_whole_game |= last == Line::Winner,
                Err(Departure { index, expected }) => {
                    let reason = format!("The marked line should be {expected}.");
                    return Column::Format.fail(reason, [proof(probe, run, index)]);
                }
            }
        }
    }
    if has_whole_game {
        Column::Format.pass("Every line is the assignment's.")
    } else {
        Column::Format.not_tested("No game was played to its end.")
    }
}

/// Follows a run through the format, and returns the kind of its last line.
fn follow(text: &str) -> Result<Line, Departure> {
    let mut last = Line::Start;
    for (index, text) in text.split_inclusive('\n').enumerate() {
        match follow_line(last, &mask_numbers(text)) {
            Ok(next) => last = next,
            // The last line of a run that was stopped may have been cut off.
            Err(_) if !text.ends_with('\n') && !is_wrong_winner_line(last, text) => break,
            Err(before) => return Err(Departure { index, expected: before.expected() }),
        }
    }
    Ok(last)
}

/// Follows one line, which may have prompts in it. An error has the last part that was right.
fn follow_line(mut last: Line, text: &str) -> Result<Line, Line> {
    let has_prompt = text.contains(PROMPT);
    for (index, part) in text.split(PROMPT).enumerate() {
        if index > 0 {
            last = last.step(PROMPT).ok_or(last)?;
        }
        let part = if has_prompt { part.trim() } else { part.trim_end() };
        // A program that reads single keys prints the answer itself.
        let is_echo = index > 0 && part.len() == 1;
        if !(has_prompt && part.is_empty() || is_echo) {
            last = last.step(part).ok_or(last)?;
        }
    }
    Ok(last)
}

/// Returns true for a line after a round that cannot be the start of a right one.
fn is_wrong_winner_line(last: Line, text: &str) -> bool {
    let masked = mask_numbers(text);
    let lines = ["Rolled #, #, #", "Human won", "Computer won", "Tie"];
    last == Line::SecondBlank && !lines.iter().any(|line| line.starts_with(&masked))
}

impl Line {
    /// Returns the kind of `text`, if it may follow this line. A turn that is skipped is a fault of
    /// the rules, and so is allowed here.
    fn step(self, text: &str) -> Option<Line> {
        use Line::*;
        Some(match (self, text) {
            (Start | Winner, "") => self,
            (Start | Prompt | ComputersTurn | ComputerRolls | SecondBlank, "Rolled #, #, #") => {
                Rolled
            }
            (
                Rolled,
                "Single one, lose turn"
                | "Two ones, lose half of holdings, and lose turn"
                | "Three ones, lose all holdings, and lose turn",
            ) => Ones,
            (Rolled, "sum = #") => HumansSum,
            (Rolled, "sum = # no bank") => ComputerRolls,
            (Rolled, "sum = # bank") => ComputerBanks,
            (HumansSum | Prompt, PROMPT) => Prompt,
            (Prompt | Ones, "Computer's turn") => ComputersTurn,
            (Prompt | Ones | ComputerBanks, "After round # human has # and computer has #") => {
                AfterRound
            }
            (AfterRound, "") => FirstBlank,
            (FirstBlank, "") => SecondBlank,
            (Prompt | SecondBlank, "Human won" | "Computer won" | "Tie") => Winner,
            _ => return None,
        })
    }

    /// Describes what may follow this line.
    fn expected(self) -> &'static str {
        match self {
            Line::Start | Line::ComputersTurn | Line::ComputerRolls => "`Rolled #, #, #`",
            Line::Rolled => "the assignment's line for the sum, or for the ones",
            Line::HumansSum => "`Bank(y/n)?`",
            Line::Prompt => "the prompt again, `Rolled #, #, #` or `Computer's turn`",
            Line::Ones => "`Computer's turn` or `After round # human has # and computer has #`",
            Line::ComputerBanks => "`After round # human has # and computer has #`",
            Line::AfterRound | Line::FirstBlank => "blank, since two blank lines follow a round",
            Line::SecondBlank => "`Rolled #, #, #`, `Human won`, `Computer won` or `Tie`",
            Line::Winner => "left out, since nothing follows the winner",
        }
    }
}

/// Quotes the lines up to the one at `index`, with the blank ones.
fn proof(probe: &Probe, run: &Run, index: usize) -> Proof {
    let lines =
        (1..).zip(run.text.lines()).take(index + 1).skip(index.saturating_sub(LINES_BEFORE));
    let context = lines.map(|(line, text)| ContextLine { line, text: quote(text) }).collect();
    Proof { sent: probe.sent.clone(), file: sanitize(&run.name), context }
}
