//! The errors that end a run, and the exit code of each.

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use chrono::NaiveDate;
use thiserror::Error;

use crate::engine::dice::OutOfDice;
use crate::engine::rules::{InvalidGoal, UnreachablePosition};
use crate::engine::strategy::UnknownStrategy;
use crate::input::dice_list::DiceListError;
use crate::input::text::sanitize;
use crate::plain::PlainError;
use crate::store::error::LoadError;
use crate::tui::TuiError;

/// The exit code after Ctrl-C.
#[cfg(unix)]
pub const INTERRUPTED: u8 = 130;

/// Any error that ends a command.
#[derive(Debug, Error)]
pub enum CliError {
    #[error(transparent)]
    Usage(#[from] UsageError),
    #[error("cannot write output: {0}")]
    Output(#[from] io::Error),
    #[error(transparent)]
    Plain(PlainError),
    #[error(transparent)]
    OutOfDice(OutOfDice),
    #[error(transparent)]
    Load(LoadError),
    #[error("there is no finished game yet")]
    NoFinishedGame,
    #[error("the daily round of {0} is not finished")]
    UnfinishedRound(NaiveDate),
}

/// A bad argument, or a bad file named by an argument. The exit code is 2.
#[derive(Debug, Error)]
pub enum UsageError {
    #[error("--goal {text}: {cause}")]
    Goal { text: String, cause: InvalidGoal },
    #[error(transparent)]
    Opponent(#[from] UnknownStrategy),
    #[error("{option}: {cause}")]
    Dice { option: String, cause: DiceListError },
    #[error(transparent)]
    File(#[from] LoadError),
    #[error("the folder {0} has no files")]
    EmptyFolder(PathBuf),
    #[error(
        "check reads at most {max_mib} MiB in {max_files} files; pass one student's runs at a time"
    )]
    TooMuchText { max_mib: u64, max_files: usize },
    #[cfg(unix)]
    #[error(transparent)]
    Grade(crate::grade::GradeError),
    #[cfg(unix)]
    #[error("--roll and --keep must be different answers")]
    SameAnswers,
    #[cfg(not(unix))]
    #[error("grade needs Linux; on Windows, install piggybank in WSL and run it there")]
    GradeNeedsLinux,
    #[error("that position cannot occur: {0}")]
    Position(#[from] UnreachablePosition),
    #[error("use --pot with pig, and --sum with bank")]
    WrongStakeOption,
    #[error("game options need a game: add pig, bank or --plain")]
    NoGameNamed,
    #[error("a duel is between two computer strategies, so 'human' cannot take part")]
    HumanInDuel,
    #[error("--opponent human needs the full screen; plain mode plays against the computer")]
    HumanInPlainMode,
    #[error("{date} is in the future; today is {today}")]
    FutureDate { date: NaiveDate, today: NaiveDate },
    #[error(
        "the daily round needs a terminal; use --plain to play it as text, or --share for its result"
    )]
    DailyNeedsTerminal,
}

impl CliError {
    /// Prints the error on standard error, and returns its exit code.
    pub fn report(self) -> ExitCode {
        if self.is_broken_pipe() {
            return ExitCode::SUCCESS;
        }
        warn(&self.to_string());
        match self {
            #[cfg(unix)]
            CliError::Usage(UsageError::Grade(error)) if error.is_interrupt() => {
                ExitCode::from(INTERRUPTED)
            }
            CliError::Usage(_) => ExitCode::from(2),
            _ => ExitCode::FAILURE,
        }
    }

    /// Returns true if the reader of the output has closed it, which is not a failure.
    pub fn is_broken_pipe(&self) -> bool {
        matches!(self, CliError::Output(error) if error.kind() == ErrorKind::BrokenPipe)
    }
}

/// Prints one line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "piggybank: {}", sanitize(message));
}

impl From<PlainError> for CliError {
    fn from(error: PlainError) -> CliError {
        match error {
            PlainError::Output(error) => CliError::Output(error),
            error => CliError::Plain(error),
        }
    }
}

impl From<TuiError> for CliError {
    fn from(error: TuiError) -> CliError {
        match error {
            TuiError::OutOfDice(error) => CliError::OutOfDice(error),
            TuiError::Terminal(error) => CliError::Output(error),
        }
    }
}
