//! The settings' file, described in docs/storage.md, and the settings in force in this run.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::disk;
use super::folder::{Folder, Problem};
use super::json::{self, damaged};
use super::lock::Lock;
use super::settings::{Setting, Settings, Setup, Speed, Transcript};
use crate::engine::players::Opponent;
use crate::engine::rules::{Kind, Rules};

/// Format 2 adds the transcript, the goals and the opponent `human`.
const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SettingsFile {
    version: u64,
    speed: Speed,
    odds: bool,
    pig_opponent: String,
    bank_opponent: String,
    #[serde(default)]
    transcript: Transcript,
    pig_goal: Option<u32>,
    bank_goal: Option<u32>,
}

pub struct Preferences {
    path: PathBuf,
    current: Settings,
    unwritten: Vec<Setting>,
    /// Why the file could not be read at the start.
    pub problem: Option<Problem>,
}

impl Preferences {
    /// `flags` hold for this run alone.
    pub fn load(folder: &Folder, flags: &[Setting]) -> Preferences {
        let path = folder.0.join("settings.json");
        let stored = read(&path);
        let problem = stored.as_ref().err().map(|error| Problem::new(&path, error));
        let current = flags.iter().copied().fold(stored.unwrap_or_default(), Settings::with);
        Preferences { path, current, unwritten: Vec::new(), problem }
    }

    pub fn current(&self) -> Settings {
        self.current
    }

    /// Holds at once, and in later runs after the next [`Preferences::write`].
    pub fn change(&mut self, setting: Setting) {
        let changed = self.current.with(setting);
        if changed != self.current {
            self.current = changed;
            self.unwritten.push(setting);
        }
    }

    /// Writes only the changes, so that flags stay out of the file and other runs' changes stay in.
    pub fn write(&mut self) -> io::Result<()> {
        let changes = std::mem::take(&mut self.unwritten);
        if changes.is_empty() {
            return Ok(());
        }
        let _lock = Lock::wait_for(&self.path)?;
        let explain = |error: io::Error| Problem::new(&self.path, &error).to_string();
        let stored = read(&self.path).map_err(|error| io::Error::other(explain(error)))?;
        let changed = changes.into_iter().fold(stored, Settings::with);
        if changed == stored {
            return Ok(());
        }
        disk::replace(&self.path, &text_of(changed)?)
    }
}

fn read(path: &Path) -> io::Result<Settings> {
    let file: SettingsFile = match disk::ordinary(path).and_then(File::open) {
        Ok(source) => json::read(source, VERSION)?,
        Err(error) if disk::is_absent(&error) => return Ok(Settings::default()),
        Err(error) => return Err(error),
    };
    Ok(Settings {
        speed: file.speed,
        odds: file.odds,
        transcript: file.transcript,
        pig: setup(Kind::Pig, &file.pig_opponent, file.pig_goal)?,
        bank: setup(Kind::Bank, &file.bank_opponent, file.bank_goal)?,
    })
}

fn setup(kind: Kind, opponent: &str, goal: Option<u32>) -> io::Result<Setup> {
    let goal = goal.unwrap_or(Rules::standard(kind).goal());
    Ok(Setup {
        rules: Rules::new(kind, goal).map_err(damaged)?,
        opponent: Opponent::parse(opponent, kind).map_err(damaged)?,
    })
}

fn text_of(settings: Settings) -> io::Result<String> {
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
