//! Loads and saves the daily answers and the corrected mistakes. The file is described in
//! docs/storage.md.

use std::collections::BTreeMap;
use std::mem;
use std::path::{Path, PathBuf};
use std::time::Duration;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::data_dir::{DataDir, TRAINING_FILE};
use super::error::{Damage, FileError, LoadError, SaveError, SavedData};
use super::lock::Lock;
use super::{Saveable, disk, json};
use crate::engine::rules::{BySeat, Game};

const VERSION: u64 = 1;
const MAX_DAILY_ANSWERS: usize = 10;

/// The JSON of `training.json`.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct TrainingFile {
    version: u64,
    daily: BTreeMap<NaiveDate, String>,
    #[serde(rename = "retired")]
    corrected: BTreeMap<String, u64>,
}

/// What the player has answered in the daily round and in Train.
pub struct TrainingLog {
    path: PathBuf,
    /// The answers given on each day, in order. `true` is a right answer.
    pub days: BTreeMap<NaiveDate, Vec<bool>>,
    /// For each corrected position, the time of the latest game that had the mistake.
    corrected: BTreeMap<String, u64>,
    has_changed: bool,
    is_unsaved: bool,
    /// Why the file could not be read.
    pub load_error: Option<LoadError>,
}

impl TrainingLog {
    pub fn load(data_dir: &DataDir) -> TrainingLog {
        let mut training = TrainingLog {
            path: data_dir.0.join(TRAINING_FILE),
            days: BTreeMap::new(),
            corrected: BTreeMap::new(),
            has_changed: false,
            is_unsaved: false,
            load_error: None,
        };
        training.refresh();
        training
    }

    /// Reads the file again, to take in what other copies of the program have saved.
    pub fn refresh(&mut self) {
        self.load_error = self.merge_file().err().map(|cause| LoadError::new(&self.path, cause));
    }

    /// Merges the file into memory. If both have an answer to a question, the file's is kept.
    fn merge_file(&mut self) -> Result<(), FileError> {
        let TrainingFile { daily, corrected, .. } = read(&self.path)?;
        for (date, stored) in daily {
            let answers = self.days.entry(date).or_default();
            answers
                .splice(..stored.len().min(answers.len()), stored.chars().map(|mark| mark == '+'));
        }
        for (position, played_at) in corrected {
            let latest = self.corrected.entry(position).or_default();
            *latest = played_at.max(*latest);
        }
        Ok(())
    }

    pub fn answers(&self, date: NaiveDate) -> &[bool] {
        self.days.get(&date).map_or(&[], Vec::as_slice)
    }

    /// Records an answer. Does nothing unless `index` is the day's next unanswered question.
    pub fn answer(&mut self, date: NaiveDate, index: usize, is_right: bool) {
        if self.answers(date).len() == index {
            self.days.entry(date).or_default().push(is_right);
            self.mark_changed();
        }
    }

    /// Records that a mistake from the game of `played_at` was corrected. The same mistake in a
    /// later game will be asked again.
    pub fn mark_corrected(&mut self, game: &Game, played_at: u64) {
        self.corrected.insert(key(game), played_at);
        self.mark_changed();
    }

    pub fn is_corrected(&self, game: &Game, played_at: u64) -> bool {
        self.corrected.get(&key(game)).is_some_and(|&latest| played_at <= latest)
    }

    fn mark_changed(&mut self) {
        self.has_changed = true;
        self.is_unsaved = true;
    }

    fn write(&mut self, lock_timeout: Duration) -> Result<(), FileError> {
        let _lock = Lock::acquire(&self.path, lock_timeout)?;
        self.merge_file()?;
        let text = |answers: &[bool]| {
            answers.iter().map(|&is_right| if is_right { '+' } else { '-' }).collect()
        };
        let daily = self.days.iter().map(|(&date, answers)| (date, text(answers))).collect();
        let file = TrainingFile { version: VERSION, daily, corrected: self.corrected.clone() };
        disk::replace(&self.path, &json::write(&file)?)?;
        self.is_unsaved = false;
        self.load_error = None;
        Ok(())
    }
}

impl Saveable for TrainingLog {
    fn take_changed(&mut self) -> bool {
        mem::take(&mut self.has_changed)
    }

    fn save(&mut self, lock_timeout: Duration) -> Result<(), SaveError> {
        if !self.is_unsaved {
            return Ok(());
        }
        let path = self.path.clone();
        self.write(lock_timeout).map_err(|cause| SaveError {
            data: SavedData::Training,
            path,
            cause,
        })
    }
}

fn read(path: &Path) -> Result<TrainingFile, FileError> {
    let file: TrainingFile = json::read_optional(path, VERSION)?.unwrap_or_default();
    for (date, answers) in &file.daily {
        if answers.len() > MAX_DAILY_ANSWERS
            || !answers.chars().all(|mark| matches!(mark, '+' | '-'))
        {
            return Err(Damage::DailyAnswers(*date).into());
        }
    }
    Ok(file)
}

/// Returns a position's key in the file, such as "pig 50 0 0 17".
fn key(game: &Game) -> String {
    let BySeat { first, second } = game.scores();
    let kind = game.kind().to_string().to_lowercase();
    format!("{kind} {} {first} {second} {}", game.goal(), game.stake())
}
