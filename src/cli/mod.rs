//! The command line: it parses the arguments, runs the command, and returns the exit code.

pub mod arguments;
mod check;
mod daily;
mod error;
#[cfg(unix)]
mod grade;
mod play;
mod report;
mod validate;
mod values;

use std::process::ExitCode;

use crate::engine::rules::GameKind;
use arguments::{Cli, Command};
use error::CliError;

pub fn run() -> ExitCode {
    #[cfg(unix)]
    if let Some(code) = grade::launch_if_asked() {
        return code;
    }
    let cli = Cli::from_process();
    let result = match cli.command {
        None => play::menu(cli.play),
        Some(Command::Pig(args)) => play::game(GameKind::Pig, args),
        Some(Command::Bank(args)) => play::game(GameKind::Bank, args),
        Some(Command::Daily(args)) => daily::run(args),
        Some(Command::Odds(args)) => report::odds(args),
        Some(Command::Duel(args)) => report::duel(args),
        Some(Command::Stats { json }) => report::stats(json),
        Some(Command::Replay { file, view }) => play::replay(file, view),
        Some(Command::Review { file, json }) => report::review(file, json),
        Some(Command::Check(args)) => return check::run(args).unwrap_or_else(CliError::report),
        #[cfg(unix)]
        Some(Command::Grade(args)) => grade::run(args),
        #[cfg(not(unix))]
        Some(Command::Grade(_)) => Err(error::UsageError::GradeNeedsLinux.into()),
        Some(Command::Completions { shell }) => report::completions(shell),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => error.report(),
    }
}
