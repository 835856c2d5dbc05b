//! One game's files, while this run has the game open.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::disk;
use super::error::{FileError, SaveError, SavedData};
use super::folder::{self, Folder};
use super::format::{self, StoredGame};
use super::lock::{self, Lock};
use crate::engine::rules::Event;

pub struct Slot {
    pub game: StoredGame,
    pub state: Progress,
    path: PathBuf,
    /// Missing until the folder can be written.
    lock: Option<Lock>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Saved,
    /// The file lacks only rolls and the computer's choices, which the seed would bring back.
    Behind,
    Due,
    /// It lies among the finished games.
    Filed,
}

impl Slot {
    pub fn new(folder: &Folder, game: StoredGame) -> Slot {
        Slot { path: folder.unfinished_path(&game), game, state: Progress::Due, lock: None }
    }

    /// Reads the game afresh, once no other copy of the program can change it.
    pub fn claim(path: &Path) -> Result<Slot, FileError> {
        let lock = match Lock::acquire(path, Duration::ZERO) {
            Ok(lock) => Some(lock),
            Err(FileError::Locked) => return Err(FileError::Locked),
            // The folder cannot be written, and play goes on.
            Err(_) => None,
        };
        let draft = match &lock {
            Some(lock) => lock.draft(),
            None => lock::draft_beside(path),
        };
        let game = folder::read_with_draft(path, draft)?;
        let state = if game.record.game().is_over() { Progress::Due } else { Progress::Saved };
        Ok(Slot { game, state, path: path.into(), lock })
    }

    pub fn update(&mut self, game: StoredGame) {
        let record = &game.record;
        let known = self.game.record.moves().len();
        let is_persons = |event: Event| event.choice().is_some() && record.is_person(event.seat());
        let person_chose = record.events().skip(known).any(is_persons);
        let asked_advice = record.advised != self.game.record.advised;
        if person_chose || asked_advice || record.game().is_over() {
            self.state = Progress::Due;
        } else if self.state == Progress::Saved {
            self.state = Progress::Behind;
        }
        self.game = game;
    }

    /// Writes the game, and moves it to `finished/` if it is over.
    pub fn save(&mut self, folder: &Folder, lock_timeout: Duration) -> Result<(), SaveError> {
        let result = self.write(folder, lock_timeout);
        result.map_err(|cause| SaveError { data: SavedData::Game, path: self.path.clone(), cause })
    }

    fn write(&mut self, folder: &Folder, lock_timeout: Duration) -> Result<(), FileError> {
        let text = format::write_game(&self.game)?;
        // The folder may have been deleted, and the lock with it.
        if self.lock.is_none() || !lock::path_of(&self.path).exists() {
            self.lock = Some(Lock::acquire(&self.path, lock_timeout)?);
        }
        disk::replace(&self.path, &text)?;
        if !self.game.record.game().is_over() {
            self.state = Progress::Saved;
            return Ok(());
        }
        // In this order, a crash at any point leaves the game in just one place.
        let finished = folder.finished_path(&self.game);
        disk::make_folder_for(&finished)?;
        disk::remove(&lock::path_of(&self.path))?;
        disk::rename(&self.path, &finished)?;
        disk::sync_folder_of(&finished);
        self.state = Progress::Filed;
        Ok(())
    }

    pub fn discard(self) -> io::Result<()> {
        folder::remove_game(&self.path)
    }
}
