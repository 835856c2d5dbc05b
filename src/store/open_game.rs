//! Saves one game while this run has it open.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::data_dir::{self, DataDir};
use super::disk;
use super::error::{FileError, SaveError, SavedData};
use super::format::{self, StoredGame};
use super::lock::{self, Lock};
use crate::engine::rules::Event;

/// A game that this run has open, with its file and its lock.
pub struct OpenGame {
    pub game: StoredGame,
    pub save_state: SaveState,
    path: PathBuf,
    /// The lock, which is `None` until the folder can be written.
    lock: Option<Lock>,
}

/// How an open game compares with its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveState {
    Saved,
    /// The file lacks only rolls and the computer's choices, which the seed can reproduce.
    Reproducible,
    Unsaved,
    /// The game has been moved to `finished/`.
    Archived,
}

impl OpenGame {
    pub fn new(data_dir: &DataDir, game: StoredGame) -> OpenGame {
        OpenGame {
            path: data_dir.unfinished_path(&game),
            game,
            save_state: SaveState::Unsaved,
            lock: None,
        }
    }

    /// Locks a stored game and then reads it, so that the latest version is the one that is played.
    pub fn claim(path: &Path) -> Result<OpenGame, FileError> {
        let lock = match Lock::acquire(path, Duration::ZERO) {
            Ok(lock) => Some(lock),
            Err(FileError::Locked) => return Err(FileError::Locked),
            // The folder may be read-only. The game can still be played, and saving will warn.
            Err(_) => None,
        };
        let draft = match &lock {
            Some(lock) => lock.draft(),
            None => lock::read_draft(path),
        };
        let game = data_dir::read_with_draft(path, draft)?;
        let save_state =
            if game.record.game().is_over() { SaveState::Unsaved } else { SaveState::Saved };
        Ok(OpenGame { game, save_state, path: path.into(), lock })
    }

    /// Takes the game's new state, and works out whether it must be saved.
    pub fn update(&mut self, game: StoredGame) {
        let record = &game.record;
        let known = self.game.record.moves().len();
        let is_persons = |event: Event| event.choice().is_some() && record.is_person(event.seat());
        let person_chose = record.events().skip(known).any(is_persons);
        let asked_advice = record.advised != self.game.record.advised;
        if person_chose || asked_advice || record.game().is_over() {
            self.save_state = SaveState::Unsaved;
        } else if self.save_state == SaveState::Saved {
            self.save_state = SaveState::Reproducible;
        }
        self.game = game;
    }

    /// Writes the game, and moves it to `finished/` if it is over.
    pub fn save(&mut self, data_dir: &DataDir, lock_timeout: Duration) -> Result<(), SaveError> {
        let result = self.write(data_dir, lock_timeout);
        result.map_err(|cause| SaveError { data: SavedData::Game, path: self.path.clone(), cause })
    }

    fn write(&mut self, data_dir: &DataDir, lock_timeout: Duration) -> Result<(), FileError> {
        let text = format::write_game(&self.game)?;
        // The folder may have been deleted, and the lock with it.
        if self.lock.is_none() || !lock::lock_path(&self.path).exists() {
            self.lock = Some(Lock::acquire(&self.path, lock_timeout)?);
        }
        disk::replace(&self.path, &text)?;
        if !self.game.record.game().is_over() {
            self.save_state = SaveState::Saved;
            return Ok(());
        }
        // With the steps in this order, no crash loses the game. One in both folders counts once.
        let finished = data_dir.finished_path(&self.game);
        disk::create_parent_dir(&finished)?;
        disk::remove(&lock::lock_path(&self.path))?;
        disk::move_file(&self.path, &finished, &text)?;
        disk::sync_parent_dir(&finished);
        self.save_state = SaveState::Archived;
        Ok(())
    }

    pub fn discard(self) -> io::Result<()> {
        data_dir::remove_game(&self.path)
    }
}
