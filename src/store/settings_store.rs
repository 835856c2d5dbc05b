//! Loads and saves the settings. The file is described in docs/storage.md.

use std::mem;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::data_dir::{DataDir, SETTINGS_FILE};
use super::error::{Damage, FileError, LoadError, SaveError, SavedData};
use super::lock::Lock;
use super::settings::{Setting, Settings, Setup, Speed, TranscriptMode};
use super::{Saveable, disk, json};
use crate::engine::players::Opponent;
use crate::engine::rules::{GameKind, Rules};

/// The newest format. Format 2 added the transcript mode, the goals and the opponent `human`.
const VERSION: u64 = 2;

/// The JSON of `settings.json`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SettingsFile {
    version: u64,
    speed: Speed,
    odds: bool,
    pig_opponent: String,
    bank_opponent: String,
    #[serde(default)]
    transcript: TranscriptMode,
    pig_goal: Option<u32>,
    bank_goal: Option<u32>,
}

/// The settings of this run, and the changes to them that are not yet saved.
pub struct SettingsStore {
    path: PathBuf,
    current: Settings,
    unsaved: Vec<Setting>,
    has_changed: bool,
    /// Why the file could not be read at the start.
    pub load_error: Option<LoadError>,
}

impl SettingsStore {
    /// Reads the settings and applies `overrides`, which are never saved.
    pub fn load(data_dir: &DataDir, overrides: &[Setting]) -> SettingsStore {
        let path = data_dir.0.join(SETTINGS_FILE);
        let result = read(&path);
        let stored = result.as_ref().copied().unwrap_or_default();
        SettingsStore {
            current: overrides.iter().copied().fold(stored, Settings::with),
            unsaved: Vec::new(),
            has_changed: false,
            load_error: result.err().map(|cause| LoadError::new(&path, cause)),
            path,
        }
    }

    pub fn current(&self) -> Settings {
        self.current
    }

    /// Applies a setting at once, and marks it to be saved.
    pub fn change(&mut self, setting: Setting) {
        let changed = self.current.with(setting);
        if changed != self.current {
            self.current = changed;
            self.unsaved.push(setting);
            self.has_changed = true;
        }
    }

    /// Writes only this run's changes, so that flags stay out of the file and the changes of other
    /// runs stay in it.
    fn write(&mut self, lock_timeout: Duration) -> Result<(), FileError> {
        let _lock = Lock::acquire(&self.path, lock_timeout)?;
        let stored = read(&self.path)?;
        let changed = self.unsaved.iter().copied().fold(stored, Settings::with);
        if changed != stored {
            disk::replace(&self.path, &to_json(changed)?)?;
        }
        self.unsaved.clear();
        self.load_error = None;
        Ok(())
    }
}

impl Saveable for SettingsStore {
    fn take_changed(&mut self) -> bool {
        mem::take(&mut self.has_changed)
    }

    fn save(&mut self, lock_timeout: Duration) -> Result<(), SaveError> {
        if self.unsaved.is_empty() {
            return Ok(());
        }
        let path = self.path.clone();
        self.write(lock_timeout).map_err(|cause| SaveError {
            data: SavedData::Settings,
            path,
            cause,
        })
    }
}

fn read(path: &Path) -> Result<Settings, FileError> {
    let Some(file) = json::read_optional::<SettingsFile>(path, VERSION)? else {
        return Ok(Settings::default());
    };
    Ok(Settings {
        speed: file.speed,
        odds: file.odds,
        transcript: file.transcript,
        pig: setup(GameKind::Pig, &file.pig_opponent, file.pig_goal)?,
        bank: setup(GameKind::Bank, &file.bank_opponent, file.bank_goal)?,
    })
}

fn setup(kind: GameKind, opponent: &str, goal: Option<u32>) -> Result<Setup, Damage> {
    let goal = goal.unwrap_or(Rules::standard(kind).goal());
    Ok(Setup { rules: Rules::new(kind, goal)?, opponent: Opponent::parse(opponent, kind)? })
}

fn to_json(settings: Settings) -> Result<String, FileError> {
    json::write(&SettingsFile {
        version: VERSION,
        speed: settings.speed,
        odds: settings.odds,
        pig_opponent: settings.pig.opponent.to_string(),
        bank_opponent: settings.bank.opponent.to_string(),
        transcript: settings.transcript,
        pig_goal: Some(settings.pig.rules.goal()),
        bank_goal: Some(settings.bank.rules.goal()),
    })
}
