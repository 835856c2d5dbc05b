//! Why a run ends early, and with which exit code.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use crate::input::text::sanitize;
use crate::plain::PlainError;
use crate::tui;

const OUT_OF_DICE: &str = "the scripted dice ran out before the game ended";

#[derive(Debug)]
pub enum CliError {
    BadArgument(String),
    Output(io::Error),
    Other(String),
}

impl CliError {
    pub fn report(self) -> ExitCode {
        match self {
            CliError::BadArgument(message) => {
                warn(&message);
                ExitCode::from(2)
            }
            CliError::Output(error) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
            CliError::Output(error) => {
                warn(&format!("cannot write output: {error}"));
                ExitCode::FAILURE
            }
            CliError::Other(message) => {
                warn(&message);
                ExitCode::FAILURE
            }
        }
    }
}

/// One line on standard error. `eprintln!` would panic if that were closed.
pub fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "piggybank: {}", sanitize(message));
}

impl From<io::Error> for CliError {
    fn from(error: io::Error) -> CliError {
        CliError::Output(error)
    }
}

impl From<PlainError> for CliError {
    fn from(stopped: PlainError) -> CliError {
        match stopped {
            PlainError::OutOfAnswers(unused) => {
                CliError::Other(format!("the answers ran out before the game ended{unused}"))
            }
            PlainError::TooManyWrongAnswers { last, expected } => CliError::Other(format!(
                "gave up after 10,000 wrong answers in a row; the last was '{last}', in place of {expected}"
            )),
            PlainError::OutOfDice => CliError::Other(OUT_OF_DICE.into()),
            PlainError::Input(error) => {
                CliError::Other(format!("cannot read standard input: {error}"))
            }
            PlainError::Output(error) => CliError::Output(error),
        }
    }
}

impl From<tui::TuiError> for CliError {
    fn from(error: tui::TuiError) -> CliError {
        match error {
            tui::TuiError::OutOfDice => CliError::Other(OUT_OF_DICE.into()),
            tui::TuiError::Terminal(error) => CliError::Output(error),
        }
    }
}
