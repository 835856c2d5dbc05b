//! Reads and writes the data folder: games, settings and the training log.
//!
//! All three are saved by one policy. A change is written before it is drawn. If that fails, the
//! change stays in memory and is reported, and saving is tried again after the next change to any
//! of the three, and once more at exit.

mod disk;
pub mod error;
pub mod folder;
pub mod format;
pub mod games;
mod json;
mod lock;
pub mod memory;
pub mod preferences;
pub mod settings;
mod slot;
#[cfg(test)]
mod tests;

use std::time::{Duration, SystemTime};

use error::{LoadError, SaveError};
use folder::Folder;
use games::OpenGames;
use memory::Memory;
use preferences::Preferences;
use settings::Setting;

/// How long to wait for another copy of the program to finish saving. The screen waits too.
const LOCK_TIMEOUT: Duration = Duration::from_millis(250);

/// Everything that this run may save.
pub struct Store {
    pub games: OpenGames,
    pub preferences: Preferences,
    pub memory: Memory,
    /// What the latest attempt to save left unsaved.
    save_errors: Vec<SaveError>,
}

/// Data that is changed in memory and then written to disk.
trait Saveable {
    /// Returns true if the data has changed since this was last called.
    fn take_changed(&mut self) -> bool;

    /// Writes whatever is unsaved. After an error it is still unsaved, so this can be called again.
    fn save(&mut self, lock_timeout: Duration) -> Result<(), SaveError>;
}

/// Returns the current time in milliseconds since 1970.
pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64)
}

impl Store {
    /// Loads the settings and the training log. `overrides` apply to this run only.
    pub fn open(folder: Folder, overrides: &[Setting]) -> Store {
        Store {
            preferences: Preferences::load(&folder, overrides),
            memory: Memory::load(&folder),
            games: OpenGames::new(folder),
            save_errors: Vec::new(),
        }
    }

    /// Saves everything that is unsaved, if anything has changed since the last attempt.
    pub fn save_changes(&mut self) {
        if self.parts().map(Saveable::take_changed).contains(&true) {
            // A retry does not wait, or a stuck lock would slow down every move.
            self.save(if self.save_errors.is_empty() { LOCK_TIMEOUT } else { Duration::ZERO });
        }
    }

    /// Makes a last attempt to save everything, and returns what is still unsaved.
    pub fn close(mut self) -> Vec<SaveError> {
        self.games.require_every_move();
        self.save(LOCK_TIMEOUT);
        self.save_errors
    }

    pub fn save_errors(&self) -> &[SaveError] {
        &self.save_errors
    }

    /// Returns the errors from reading the settings and the training log.
    pub fn load_errors(&self) -> impl Iterator<Item = &LoadError> {
        self.preferences.load_error.iter().chain(&self.memory.load_error)
    }

    fn save(&mut self, lock_timeout: Duration) {
        let results = self.parts().map(|part| part.save(lock_timeout));
        self.save_errors = results.into_iter().filter_map(Result::err).collect();
    }

    fn parts(&mut self) -> [&mut dyn Saveable; 3] {
        [&mut self.games, &mut self.preferences, &mut self.memory]
    }
}
