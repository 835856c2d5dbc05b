//! Why a run ends early, and with which exit code.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use crate::outside::text::printable;
use crate::plain::Stopped;
use crate::tui;

const OUT_OF_DICE: &str = "the scripted dice ran out before the game ended";

#[derive(Debug)]
pub enum Failure {
    BadArgument(String),
    Output(io::Error),
    Other(String),
}

impl Failure {
    pub fn report(self) -> ExitCode {
        match self {
            Failure::BadArgument(message) => {
                warn(&message);
                ExitCode::from(2)
            }
            Failure::Output(error) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
            Failure::Output(error) => {
                warn(&format!("cannot write output: {error}"));
                ExitCode::FAILURE
            }
            Failure::Other(message) => {
                warn(&message);
                ExitCode::FAILURE
            }
        }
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

impl From<Stopped> for Failure {
    fn from(stopped: Stopped) -> Failure {
        match stopped {
            Stopped::OutOfAnswers(wasted) => {
                Failure::Other(format!("the answers ran out before the game ended{wasted}"))
            }
            Stopped::NeverAnswered { last, wanted } => Failure::Other(format!(
                "gave up after 10,000 wrong answers in a row; the last was '{last}', in place of {wanted}"
            )),
            Stopped::OutOfDice => Failure::Other(OUT_OF_DICE.into()),
            Stopped::Input(error) => Failure::Other(format!("cannot read standard input: {error}")),
            Stopped::Output(error) => Failure::Output(error),
        }
    }
}

impl From<tui::Error> for Failure {
    fn from(error: tui::Error) -> Failure {
        match error {
            tui::Error::OutOfDice => Failure::Other(OUT_OF_DICE.into()),
            tui::Error::Terminal(error) => Failure::Output(error),
        }
    }
}
