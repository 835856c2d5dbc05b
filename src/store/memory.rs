//! What training remembers: the daily answers, and the mistakes that have been put right. Its file
//! is described in docs/storage.md.

use std::collections::BTreeMap;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::disk;
use super::folder::{Folder, Problem};
use super::json::{self, damaged};
use super::lock::Lock;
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
    /// Why the file could not be read.
    pub problem: Option<Problem>,
}

impl Memory {
    pub fn load(folder: &Folder) -> Memory {
        let mut memory = Memory {
            path: folder.0.join("training.json"),
            days: BTreeMap::new(),
            retired: BTreeMap::new(),
            has_changed: false,
            problem: None,
        };
        memory.refresh();
        memory
    }

    /// Takes in what other copies of the program have stored. The first answer to a question stands.
    pub fn refresh(&mut self) {
        let file = read(&self.path);
        self.problem = file.as_ref().err().map(|error| Problem::new(&self.path, error));
        let TrainingFile { daily, retired, .. } = file.unwrap_or_default();
        for (date, stored) in daily {
            let marks = self.days.entry(date).or_default();
            marks.splice(..stored.len().min(marks.len()), stored.chars().map(|mark| mark == '+'));
        }
        for (position, played_at) in retired {
            let latest = self.retired.entry(position).or_default();
            *latest = played_at.max(*latest);
        }
    }

    pub fn marks(&self, date: NaiveDate) -> &[bool] {
        self.days.get(&date).map_or(&[], Vec::as_slice)
    }

    /// Does nothing unless `index` is the day's next question.
    pub fn answer(&mut self, date: NaiveDate, index: usize, is_right: bool) {
        if self.marks(date).len() == index {
            self.days.entry(date).or_default().push(is_right);
            self.has_changed = true;
        }
    }

    /// The same mistake in a later game comes back.
    pub fn retire(&mut self, game: &Game, played_at: u64) {
        self.retired.insert(key(game), played_at);
        self.has_changed = true;
    }

    pub fn is_retired(&self, game: &Game, played_at: u64) -> bool {
        self.retired.get(&key(game)).is_some_and(|&latest| played_at <= latest)
    }

    /// After a failure, the next change tries again with all that is known.
    pub fn write(&mut self) -> io::Result<()> {
        if !std::mem::take(&mut self.has_changed) {
            return Ok(());
        }
        let _lock = Lock::wait_for(&self.path)?;
        self.refresh();
        if let Some(problem) = &self.problem {
            return Err(io::Error::other(problem.to_string()));
        }
        let text = |marks: &[bool]| {
            marks.iter().map(|&is_right| if is_right { '+' } else { '-' }).collect()
        };
        let daily = self.days.iter().map(|(&date, marks)| (date, text(marks))).collect();
        let file = TrainingFile { version: VERSION, daily, retired: self.retired.clone() };
        disk::replace(&self.path, &json::write(&file)?)
    }
}

fn read(path: &Path) -> io::Result<TrainingFile> {
    let file: TrainingFile = match disk::ordinary(path).and_then(File::open) {
        Ok(source) => json::read(source, VERSION)?,
        Err(error) if disk::is_absent(&error) => return Ok(TrainingFile::default()),
        Err(error) => return Err(error),
    };
    for (date, marks) in &file.daily {
        if marks.len() > MOST_MARKS || !marks.chars().all(|mark| matches!(mark, '+' | '-')) {
            return Err(damaged(format!("the answers of {date} are not up to ten of + and -")));
        }
    }
    Ok(file)
}

fn key(game: &Game) -> String {
    let BySeat { first, second } = game.scores();
    let kind = game.kind().to_string().to_lowercase();
    format!("{kind} {} {first} {second} {}", game.goal(), game.stake())
}
