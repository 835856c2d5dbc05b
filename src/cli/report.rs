//! The commands that print a report and exit.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::CommandFactory;
use clap_complete::Shell;

use super::arguments::{Cli, DuelArgs, OddsArgs};
use super::error::{CliError, UsageError, warn};
use crate::analysis::odds;
use crate::analysis::review::Review;
use crate::analysis::stats::History;
use crate::engine::record::Record;
use crate::engine::solver::Solution;
use crate::store::data_dir::{DataDir, GameOnDisk};
use crate::store::error::{FileError, LoadError};
use crate::store::format;

const GAMES_PER_BATCH: u64 = 1000;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

pub fn stats(json: bool) -> Result<(), CliError> {
    let history = History::new(finished_games());
    if json { print_json(history.json()) } else { print(history.text()) }
}

pub fn review(file: Option<PathBuf>, json: bool) -> Result<(), CliError> {
    let record = finished_game(file)?;
    let solution = Solution::new(record.rules());
    let review = Review::new(&record, &solution);
    if json {
        return print_json(review.json());
    }
    let scores = record.opponent.scores(&record.game());
    print(format!(
        "{}, {}: {scores}\n\n{}",
        record.rules(),
        record.opponent.title(),
        review.text(&solution)
    ))
}

pub fn odds(args: OddsArgs) -> Result<(), CliError> {
    let game = args.position()?;
    let solution = Solution::new(game.rules());
    if args.json {
        print_json(odds::json(&game, &solution))
    } else {
        print(odds::text(&game, &solution))
    }
}

pub fn duel(args: DuelArgs) -> Result<(), CliError> {
    let mut duel = args.duel()?;
    let mut progress = String::new();
    let mut reported = Instant::now();
    for played in (0..args.games).step_by(GAMES_PER_BATCH as usize) {
        if reported.elapsed() > PROGRESS_INTERVAL && io::stderr().is_terminal() {
            reported = Instant::now();
            progress = format!("played {played} of {} games", args.games);
            let _ = write!(io::stderr(), "\r{progress}");
        }
        duel.play(GAMES_PER_BATCH.min(args.games - played));
    }
    if !progress.is_empty() {
        let _ = write!(io::stderr(), "\r{}\r", " ".repeat(progress.len()));
    }
    if args.json { print_json(duel.json()) } else { print(duel.text()) }
}

pub fn completions(shell: Shell) -> Result<(), CliError> {
    // clap_complete panics if a write fails, so it writes to a buffer first.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "piggybank", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// Loads the game in `file`, or else the game that was finished last.
pub fn finished_game(file: Option<PathBuf>) -> Result<Record, CliError> {
    let game = match file {
        Some(path) => File::open(&path)
            .map_err(FileError::Io)
            .and_then(format::read_finished_game)
            .map_err(|error| UsageError::File(LoadError::new(&path, error)))?,
        None => match finished_games().pop() {
            Some(last) => last.game,
            None => return Err(CliError::NoFinishedGame),
        },
    };
    Ok(game.record)
}

/// Loads all the finished games, oldest first, and warns about files that cannot be read.
fn finished_games() -> Vec<GameOnDisk> {
    let listing = DataDir::from_environment().finished();
    for error in &listing.errors {
        warn(&error.to_string());
    }
    listing.games
}

/// Prints a value as one line of JSON, with its keys in alphabetical order.
pub fn print_json(value: impl serde::Serialize) -> Result<(), CliError> {
    print(serde_json::json!(value))
}

/// Prints a line. Unlike `println!`, it does not panic if the pipe is closed.
pub fn print(text: impl std::fmt::Display) -> Result<(), CliError> {
    Ok(writeln!(io::stdout(), "{text}")?)
}
