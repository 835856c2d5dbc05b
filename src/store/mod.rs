//! Reads and writes the data folder: games, settings and the training log.
//!
//! All three are saved by one policy. A change is written before it is drawn. If that fails, the
//! change stays in memory and is reported, and saving is tried again after the next change to any
//! of the three, and once more at exit.

pub mod data_dir;
mod disk;
pub mod error;
pub mod format;
pub mod games;
mod json;
mod lock;
mod open_game;
pub mod settings;
pub mod settings_store;
#[cfg(test)]
mod tests;
pub mod training_log;

use std::time::Duration;

use data_dir::DataDir;
use error::{LoadError, SaveError};
use games::OpenGames;
use settings::Setting;
use settings_store::SettingsStore;
use training_log::TrainingLog;

/// How long to wait for another copy of the program to finish saving. The screen waits too.
const LOCK_TIMEOUT: Duration = Duration::from_millis(250);

/// Everything that this run may save.
pub struct Store {
    pub games: OpenGames,
    pub settings: SettingsStore,
    pub training: TrainingLog,
    /// The copies of the settings and of the training log that were there at the start.
    unused_copies: Vec<LoadError>,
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

impl Store {
    /// Loads the settings and the training log. `overrides` apply to this run only.
    pub fn open(data_dir: DataDir, overrides: &[Setting]) -> Store {
        Store {
            settings: SettingsStore::load(&data_dir, overrides),
            training: TrainingLog::load(&data_dir),
            unused_copies: data_dir.unused_copies(),
            games: OpenGames::new(data_dir),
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

    /// Returns the errors from reading the settings and the training log, and their unused copies.
    pub fn load_errors(&self) -> impl Iterator<Item = &LoadError> {
        let errors = self.settings.load_error.iter().chain(&self.training.load_error);
        errors.chain(&self.unused_copies)
    }

    fn save(&mut self, lock_timeout: Duration) {
        let results = self.parts().map(|part| part.save(lock_timeout));
        self.save_errors = results.into_iter().filter_map(Result::err).collect();
    }

    fn parts(&mut self) -> [&mut dyn Saveable; 3] {
        [&mut self.games, &mut self.settings, &mut self.training]
    }
}
