//! Asks the assignments' questions, and reads the answers.

use std::fmt;
use std::io::{BufRead, Write};

use clap::ValueEnum;

use super::PlainError;
use crate::engine::rules::{Choice, GameKind};
use crate::engine::transcript::{self, Question};
use crate::input::answers::AnswerReader;
use crate::input::stdin;

/// Piped input is abandoned after this many wrong answers in a row.
const MAX_WRONG_ANSWERS: u32 = 10_000;

/// The input and output of plain mode. It prints prompts to `W` and reads answers from `R`.
pub struct Prompter<R, W> {
    answers: AnswerReader<R>,
    pub output: W,
    echo: Echo,
    unused: UnusedInput,
}

/// When to print an answer after its prompt.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Echo {
    Auto,
    Always,
    Never,
}

impl<R: BufRead, W: Write> Prompter<R, W> {
    pub fn new(input: R, output: W, echo: Echo) -> Prompter<R, W> {
        Prompter { answers: AnswerReader::new(input), output, echo, unused: UnusedInput::default() }
    }

    /// Waits for Enter. Any line will do, but text on it was probably meant for the next question,
    /// so it is recorded for the error message.
    pub fn pause(&mut self) -> Result<(), PlainError> {
        let typed = self.prompt(Question::Continue)?;
        if !typed.is_empty() {
            self.unused.record(&typed, self.answers.lines_read(), Question::Continue);
        }
        Ok(())
    }

    /// Asks whether to roll or keep. Pig takes either case, and Bank only lower case.
    pub fn choice(&mut self, kind: GameKind) -> Result<Choice, PlainError> {
        let means = |typed: &str, choice: Choice| match kind {
            GameKind::Pig => typed.eq_ignore_ascii_case(transcript::answer(kind, choice)),
            GameKind::Bank => typed == transcript::answer(kind, choice),
        };
        self.ask(Question::Choose(kind), |typed| {
            Choice::BOTH.into_iter().find(|&choice| means(typed, choice))
        })
    }

    /// Asks a quiz's question, which takes whole words too. Returns `None` if the player stops.
    pub fn quiz_choice(&mut self) -> Result<Option<Choice>, PlainError> {
        self.ask(Question::Choose(GameKind::Pig), |typed| match typed.to_lowercase().as_str() {
            "r" | "roll" => Some(Some(Choice::Roll)),
            "h" | "hold" => Some(Some(Choice::Keep)),
            "q" | "quit" => Some(None),
            _ => None,
        })
    }

    /// Asks whether to play again. The end of the input means no.
    pub fn play_again(&mut self) -> Result<bool, PlainError> {
        let again = self.ask(Question::PlayAgain, |typed| match typed {
            "y" | "Y" => Some(true),
            "n" | "N" => Some(false),
            _ => None,
        });
        if matches!(again, Err(PlainError::OutOfAnswers(_))) {
            writeln!(self.output)?;
            return Ok(false);
        }
        again
    }

    /// Repeats a question until `parse` accepts the answer.
    fn ask<T>(
        &mut self,
        question: Question,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<T, PlainError> {
        let mut wrong = 0;
        loop {
            let typed = self.prompt(question)?;
            if let Some(answer) = parse(&typed) {
                return Ok(answer);
            }
            if let Some(error_message) = question.error_message() {
                writeln!(self.output, "{error_message}")?;
            }
            self.unused.record(&typed, self.answers.lines_read(), question);
            wrong += u32::from(!stdin::is_terminal());
            if wrong == MAX_WRONG_ANSWERS {
                return Err(PlainError::TooManyWrongAnswers {
                    last: typed,
                    expected: expected(question),
                });
            }
        }
    }

    /// Asks once, and returns the line that was typed.
    fn prompt(&mut self, question: Question) -> Result<String, PlainError> {
        write!(self.output, "{}", question.prompt())?;
        self.output.flush()?;
        let line = self.answers.read().map_err(PlainError::Input)?;
        let typed = line.ok_or_else(|| PlainError::OutOfAnswers(self.unused.clone()))?;
        let echoes = match self.echo {
            Echo::Auto => !stdin::is_echoed(),
            Echo::Always => true,
            Echo::Never => false,
        };
        if echoes {
            let shown = if question == Question::Continue { "" } else { &typed };
            writeln!(self.output, "{shown}")?;
        }
        Ok(typed)
    }
}

/// The lines of input that did not answer a question. They usually explain why the answers ran out.
#[derive(Clone, Debug, Default)]
pub struct UnusedInput {
    /// The non-empty lines that were used up by Pig's pause.
    at_pauses: Option<UnusedLines>,
    rejected: Option<UnusedLines>,
}

/// A count of unused lines, with the first of them.
#[derive(Clone, Debug)]
struct UnusedLines {
    count: u64,
    first: String,
    first_number: u64,
    asked: Question,
}

impl UnusedInput {
    fn record(&mut self, typed: &str, number: u64, asked: Question) {
        let lines = match asked {
            Question::Continue => &mut self.at_pauses,
            Question::Choose(_) | Question::PlayAgain => &mut self.rejected,
        };
        let first = || UnusedLines { count: 0, first: typed.into(), first_number: number, asked };
        lines.get_or_insert_with(first).count += 1;
    }
}

/// Describes the valid answers to a question, for error messages.
fn expected(question: Question) -> &'static str {
    match question {
        Question::Continue => "an empty line",
        Question::Choose(GameKind::Pig) => "r or h",
        Question::Choose(GameKind::Bank) => "a lower-case y or n",
        Question::PlayAgain => "y or n, for another game",
    }
}

/// Writes the clauses that follow "the answers ran out", or nothing if every line was used.
impl fmt::Display for UnusedInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(lines) = &self.at_pauses {
            lines.explain("went to Pig's Enter pause", f)?;
        }
        if let Some(lines) = &self.rejected {
            lines.explain(if lines.count == 1 { "was refused" } else { "were refused" }, f)?;
        }
        Ok(())
    }
}

impl UnusedLines {
    fn explain(&self, what_happened: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let UnusedLines { count, first, first_number, asked } = self;
        let lines = if *count == 1 { "line" } else { "lines" };
        write!(f, "; {count} {lines} {what_happened} (first '{first}' on line {first_number}")?;
        write!(f, ", in place of {})", expected(*asked))
    }
}
