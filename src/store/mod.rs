//! The only code that touches the data folder. This file keeps the games that this run has open.

mod disk;
pub mod folder;
pub mod format;
mod json;
mod lock;
pub mod memory;
pub mod preferences;
pub mod settings;
mod slot;
#[cfg(test)]
mod tests;

use std::io;
use std::path::Path;
use std::time::SystemTime;

use crate::engine::table::{Mode, Table};
use folder::{Folder, Listing};
use format::StoredGame;
use slot::{Progress, Slot};

pub struct Store {
    folder: Folder,
    slots: Vec<Slot>,
    /// Whether a game has changed since the last write, so that a failing disk is left in peace.
    changed: bool,
    failure: Option<io::Error>,
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64)
}

impl Store {
    pub fn new(folder: Folder) -> Store {
        Store { folder, slots: Vec::new(), changed: false, failure: None }
    }

    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    /// Why the last write failed, if it did.
    pub fn failure(&self) -> Option<&io::Error> {
        self.failure.as_ref()
    }

    /// The games that can be claimed. Clears up after a crash on the way.
    pub fn waiting(&mut self) -> Listing {
        let mut listing = self.folder.unfinished();
        listing.sweep();
        for found in std::mem::take(&mut listing.games) {
            // In a folder that cannot be written, this run's own games hold no lock.
            if self.index_of(&found.game).is_some() {
                continue;
            }
            if found.game.record.game().is_over() {
                // The crash came between its last move and its filing, which a claim makes good.
                let _ = self.claim(&found.path);
            } else {
                listing.games.push(found);
            }
        }
        listing
    }

    /// Takes a stored game over, so that no other copy of the program can play it.
    pub fn claim(&mut self, path: &Path) -> io::Result<Table> {
        let slot = Slot::claim(path)?;
        let table = Table::real(slot.game.record.clone(), slot.game.seed);
        self.changed |= slot.state == Progress::Due;
        self.slots.push(slot);
        Ok(table)
    }

    /// Notes how a game stands, for the next [`Store::write`]. Practice is never stored, and
    /// nor is a game before its first choice.
    pub fn put(&mut self, table: &Table) {
        self.changed = true;
        let Some(game) = stored(table).filter(|game| game.record.has_choice()) else { return };
        match self.index_of(&game) {
            Some(index) => self.slots[index].update(game),
            None => self.slots.push(Slot::new(&self.folder, game)),
        }
    }

    /// Writes the games that could not be rebuilt from what is on disk, and waits for the disk.
    pub fn write(&mut self) {
        if !self.changed {
            return;
        }
        self.changed = false;
        self.failure = None;
        for slot in self.slots.iter_mut().filter(|slot| slot.state == Progress::Due) {
            if let Err(error) = slot.write(&self.folder) {
                self.failure = Some(error);
            }
        }
        self.slots.retain(|slot| slot.state != Progress::Filed);
    }

    /// Deletes a game, with any copies of it.
    pub fn give_up(&mut self, table: &Table) -> io::Result<()> {
        let Some(game) = stored(table) else { return Ok(()) };
        if let Some(index) = self.index_of(&game) {
            self.slots.remove(index).discard()?;
        }
        self.folder.remove_copies(&game)
    }

    /// Writes every move of every game.
    pub fn close(mut self) -> io::Result<()> {
        for slot in self.slots.iter_mut().filter(|slot| slot.state == Progress::Behind) {
            slot.state = Progress::Due;
        }
        self.changed = true;
        self.write();
        self.failure.map_or(Ok(()), Err)
    }

    fn index_of(&self, game: &StoredGame) -> Option<usize> {
        self.slots.iter().position(|slot| folder::are_one_game(&slot.game, game))
    }
}

fn stored(table: &Table) -> Option<StoredGame> {
    match table.mode() {
        Mode::Real { seed } => {
            Some(StoredGame { record: table.record().clone(), seed, played_at: now() })
        }
        Mode::Practice => None,
    }
}
