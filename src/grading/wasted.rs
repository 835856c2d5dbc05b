//! The lines of input that answered no question, which is the usual reason for running out.

use std::fmt;

use crate::engine::rules::Kind;
use crate::engine::transcript::Question;

#[derive(Clone, Debug, Default)]
pub struct Wasted {
    /// Only lines with something on them.
    at_pauses: Option<Lines>,
    refused: Option<Lines>,
}

#[derive(Clone, Debug)]
struct Lines {
    count: u64,
    first: String,
    first_number: u64,
    asked: Question,
}

impl Wasted {
    pub fn note(&mut self, typed: &str, number: u64, asked: Question) {
        let lines = match asked {
            Question::Continue => &mut self.at_pauses,
            Question::Choose(_) | Question::PlayAgain => &mut self.refused,
        };
        let first = || Lines { count: 0, first: typed.into(), first_number: number, asked };
        lines.get_or_insert_with(first).count += 1;
    }
}

pub fn wanted(question: Question) -> &'static str {
    match question {
        Question::Continue => "an empty line",
        Question::Choose(Kind::Pig) => "r or h",
        Question::Choose(Kind::Bank) => "a lower-case y or n",
        Question::PlayAgain => "y or n, for another game",
    }
}

/// Follows "the answers ran out", and is empty if nothing was wasted.
impl fmt::Display for Wasted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(lines) = &self.at_pauses {
            lines.explain("went to Pig's Enter pause", f)?;
        }
        if let Some(lines) = &self.refused {
            lines.explain(if lines.count == 1 { "was refused" } else { "were refused" }, f)?;
        }
        Ok(())
    }
}

impl Lines {
    fn explain(&self, fate: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Lines { count, first, first_number, asked } = self;
        let lines = if *count == 1 { "line" } else { "lines" };
        write!(f, "; {count} {lines} {fate} (first '{first}' on line {first_number}")?;
        write!(f, ", in place of {})", wanted(*asked))
    }
}
