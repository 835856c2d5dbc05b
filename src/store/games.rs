//! The games that this run has open, and keeps saved as they are played.

use std::path::Path;
use std::time::Duration;
use std::{io, mem};

use super::error::{FileError, SaveError};
use super::folder::{self, Folder, Listing};
use super::format::StoredGame;
use super::slot::{Progress, Slot};
use super::{Saveable, now};
use crate::engine::live_game::{GameMode, LiveGame};

/// The games that this run is playing or has left for later. Each is locked against other runs.
pub struct OpenGames {
    folder: Folder,
    slots: Vec<Slot>,
    has_changed: bool,
}

impl OpenGames {
    pub fn new(folder: Folder) -> OpenGames {
        OpenGames { folder, slots: Vec::new(), has_changed: false }
    }

    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    /// Lists the unfinished games that no run has open, and cleans up after any crash.
    pub fn list_available(&mut self) -> Listing {
        let mut listing = self.folder.unfinished();
        listing.sweep();
        for found in mem::take(&mut listing.games) {
            // If the folder is read-only, this run's own games hold no lock and are listed too.
            if self.index_of(&found.game).is_some() {
                continue;
            }
            if found.game.record.game().is_over() {
                // A crash came just after the last move. Claiming the game moves it to `finished/`.
                let _ = self.claim(&found.path);
            } else {
                listing.games.push(found);
            }
        }
        listing
    }

    /// Opens a stored game and locks it, so that no other copy of the program can play it.
    pub fn claim(&mut self, path: &Path) -> Result<LiveGame, FileError> {
        let slot = Slot::claim(path)?;
        let live_game = LiveGame::real(slot.game.record.clone(), slot.game.seed);
        self.has_changed |= slot.state == Progress::Due;
        self.slots.push(slot);
        Ok(live_game)
    }

    /// Records the state of a game for the next save. Practice games are never stored, and neither
    /// is a game before its first choice.
    pub fn update(&mut self, live_game: &LiveGame) {
        self.has_changed = true;
        let Some(game) = stored(live_game).filter(|game| game.record.has_choice()) else { return };
        match self.index_of(&game) {
            Some(index) => self.slots[index].update(game),
            None => self.slots.push(Slot::new(&self.folder, game)),
        }
    }

    /// Deletes a game, with any copies of it.
    pub fn give_up(&mut self, live_game: &LiveGame) -> io::Result<()> {
        let Some(game) = stored(live_game) else { return Ok(()) };
        if let Some(index) = self.index_of(&game) {
            self.has_changed = true;
            self.slots.remove(index).discard()?;
        }
        self.folder.remove_copies(&game)
    }

    /// Makes the next save write every move, including those that the seed could reproduce.
    pub(super) fn require_every_move(&mut self) {
        for slot in self.slots.iter_mut().filter(|slot| slot.state == Progress::Behind) {
            slot.state = Progress::Due;
        }
    }

    fn index_of(&self, game: &StoredGame) -> Option<usize> {
        self.slots.iter().position(|slot| folder::are_one_game(&slot.game, game))
    }
}

impl Saveable for OpenGames {
    fn take_changed(&mut self) -> bool {
        mem::take(&mut self.has_changed)
    }

    fn save(&mut self, lock_timeout: Duration) -> Result<(), SaveError> {
        let mut result = Ok(());
        for slot in self.slots.iter_mut().filter(|slot| slot.state == Progress::Due) {
            result = result.and(slot.save(&self.folder, lock_timeout));
        }
        self.slots.retain(|slot| slot.state != Progress::Filed);
        result
    }
}

/// Returns the game as it would be stored, or `None` for a practice game.
fn stored(live_game: &LiveGame) -> Option<StoredGame> {
    match live_game.mode() {
        GameMode::Real { seed } => {
            Some(StoredGame { record: live_game.record().clone(), seed, played_at: now() })
        }
        GameMode::Practice => None,
    }
}
