//! What training remembers: the daily answers, and the mistakes that have been put right. Its file
//! is described in docs/storage.md.

use std::collections::BTreeMap;
use std::mem;
use std::path::{Path, PathBuf};
use std::time::Duration;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::error::{Damage, FileError, LoadError, SaveError, SavedData};
use super::folder::Folder;
use super::lock::Lock;
use super::{Saveable, disk, json};
use crate::engine::rules::{BySeat, Game};

const VERSION: u64 = 1;
const MOST_MARKS: usize = 10;

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct TrainingFile {
    version: u64,
    daily: BTreeMap<NaiveDate, String>,
    retired: BTreeMap<String, u64>,
}

pub struct Memory {
    path: PathBuf,
    /// Whether each answer of each day was right.
    pub days: BTreeMap<NaiveDate, Vec<bool>>,
    /// For each position, the time of the latest game whose mistake there has been put right.
    retired: BTreeMap<String, u64>,
    has_changed: bool,
    is_unsaved: bool,
    /// Why the file could not be read.
    pub load_error: Option<LoadError>,
}

impl Memory {
    pub fn load(folder: &Folder) -> Memory {
        let mut memory = Memory {
            path: folder.0.join("training.json"),
            days: BTreeMap::new(),
            retired: BTreeMap::new(),
            has_changed: false,
            is_unsaved: false,
            load_error: None,
        };
        memory.refresh();
        memory
    }

    /// Reads the file again, to take in what other copies of the program have saved.
    pub fn refresh(&mut self) {
        self.load_error = self.merge_file().err().map(|cause| LoadError::new(&self.path, cause));
    }

    /// Merges the file into memory. If both have an answer to a question, the file's is kept.
    fn merge_file(&mut self) -> Result<(), FileError> {
        let TrainingFile { daily, retired, .. } = read(&self.path)?;
        for (date, stored) in daily {
            let marks = self.days.entry(date).or_default();
            marks.splice(..stored.len().min(marks.len()), stored.chars().map(|mark| mark == '+'));
        }
        for (position, played_at) in retired {
            let latest = self.retired.entry(position).or_default();
            *latest = played_at.max(*latest);
        }
        Ok(())
    }

    pub fn marks(&self, date: NaiveDate) -> &[bool] {
        self.days.get(&date).map_or(&[], Vec::as_slice)
    }

    /// Does nothing unless `index` is the day's next question.
    pub fn answer(&mut self, date: NaiveDate, index: usize, is_right: bool) {
        if self.marks(date).len() == index {
            self.days.entry(date).or_default().push(is_right);
            self.mark_changed();
        }
    }

    /// The same mistake in a later game comes back.
    pub fn retire(&mut self, game: &Game, played_at: u64) {
        self.retired.insert(key(game), played_at);
        self.mark_changed();
    }

    pub fn is_retired(&self, game: &Game, played_at: u64) -> bool {
        self.retired.get(&key(game)).is_some_and(|&latest| played_at <= latest)
    }

    fn mark_changed(&mut self) {
        self.has_changed = true;
        self.is_unsaved = true;
    }

    fn write(&mut self, lock_timeout: Duration) -> Result<(), FileError> {
        let _lock = Lock::acquire(&self.path, lock_timeout)?;
        self.merge_file()?;
        let text = |marks: &[bool]| {
            marks.iter().map(|&is_right| if is_right { '+' } else { '-' }).collect()
        };
        let daily = self.days.iter().map(|(&date, marks)| (date, text(marks))).collect();
        let file = TrainingFile { version: VERSION, daily, retired: self.retired.clone() };
        disk::replace(&self.path, &json::write(&file)?)?;
        self.is_unsaved = false;
        self.load_error = None;
        Ok(())
    }
}

impl Saveable for Memory {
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
    for (date, marks) in &file.daily {
        if marks.len() > MOST_MARKS || !marks.chars().all(|mark| matches!(mark, '+' | '-')) {
            return Err(Damage::DailyAnswers(*date).into());
        }
    }
    Ok(file)
}

fn key(game: &Game) -> String {
    let BySeat { first, second } = game.scores();
    let kind = game.kind().to_string().to_lowercase();
    format!("{kind} {} {first} {second} {}", game.goal(), game.stake())
}
