//! What can go wrong with a stored file.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use chrono::NaiveDate;
use thiserror::Error;

use crate::engine::rules::InvalidGoal;
use crate::engine::strategy::UnknownStrategy;
use crate::input::text::ReadError;

/// The reason why a file could not be read or written. Each message completes a sentence that has
/// already named the file.
#[derive(Debug, Error)]
pub enum FileError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("it is not a regular file")]
    NotAFile,
    #[error("another copy of piggybank is using it")]
    Locked,
    #[error("it would be over {max_mib} MiB")]
    TooLarge { max_mib: u64 },
    #[error("it is cut short")]
    Truncated,
    #[error("it is from a newer version of piggybank (format {0})")]
    NewerFormat(u64),
    #[error("it is damaged: {:.120}", .0.to_string())]
    Damaged(#[from] Damage),
    #[error("its game is not finished")]
    Unfinished,
    #[error("it seems to be a copy of {0}")]
    CopyOf(&'static str),
}

/// The way in which a file's contents are invalid.
#[derive(Debug, Error)]
pub enum Damage {
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error("no format version")]
    NoVersion,
    #[error(transparent)]
    Goal(#[from] InvalidGoal),
    #[error(transparent)]
    Opponent(#[from] UnknownStrategy),
    #[error("the seed is not a number")]
    Seed,
    #[error("two players and advice need format 2")]
    NeedsFormat2,
    #[error("the human starts in Bank")]
    Starter,
    #[error("move {number}, '{text:.20}', is not legal")]
    IllegalMove { number: usize, text: String },
    #[error("the answers of {0} must be at most ten + and - signs")]
    DailyAnswers(NaiveDate),
}

/// A file that could not be read, and why.
#[derive(Debug, Error)]
#[error("cannot open {path}: {cause}")]
pub struct LoadError {
    pub path: PathBuf,
    pub cause: FileError,
}

/// A file whose latest changes are not on disk, and why.
#[derive(Debug, Error)]
#[error("not saved: {data} ({path}): {cause}")]
pub struct SaveError {
    pub data: SavedData,
    pub path: PathBuf,
    pub cause: FileError,
}

/// The kinds of data that are saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum SavedData {
    #[strum(to_string = "your game")]
    Game,
    #[strum(to_string = "your settings")]
    Settings,
    #[strum(to_string = "your answers")]
    Training,
}

impl FileError {
    /// Returns true if the file, or a folder above it, does not exist.
    pub fn is_not_found(&self) -> bool {
        matches!(self, FileError::Io(error) if is_not_found(error))
    }
}

/// Returns true if the file, or a folder above it, does not exist.
pub fn is_not_found(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

impl LoadError {
    pub fn new(path: &Path, cause: impl Into<FileError>) -> LoadError {
        LoadError { path: path.into(), cause: cause.into() }
    }

    /// Returns a sentence for the screen, which names the file without its folder.
    pub fn summary(&self) -> String {
        let name = self.path.file_name().unwrap_or_default().display();
        match self.cause {
            FileError::CopyOf(_) => format!("{name} was not used: {}.", self.cause),
            _ => format!("Could not read {name}, so it was not changed: {}.", self.cause),
        }
    }
}
