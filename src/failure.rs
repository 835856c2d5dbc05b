//! Why a run ends early, and with which exit code.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::dice::OutOfDice;
use crate::input::printable;

#[derive(Debug)]
pub enum Failure {
    BadArgument(String),
    OutOfAnswers,
    OutOfDice,
    Output(io::Error),
    Other(String),
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let (code, message) = match self {
            Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Failure::BadArgument(message) => (2, message),
            Failure::OutOfAnswers => (1, "the answers ran out before the game ended".into()),
            Failure::OutOfDice => (1, "the scripted dice ran out before the game ended".into()),
            Failure::Output(error) => (1, format!("cannot write output: {error}")),
            Failure::Other(message) => (1, message),
        };
        warn(&message);
        ExitCode::from(code)
    }
}

/// One line on standard error. `eprintln!` would panic if that were closed.
pub fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "piggybank: {}", printable(message));
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

impl From<OutOfDice> for Failure {
    fn from(_: OutOfDice) -> Failure {
        Failure::OutOfDice
    }
}
