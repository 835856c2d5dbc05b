//! The games that this run has open, and keeps saved as they are played.

use std::path::Path;
use std::time::Duration;
use std::{io, mem};

use super::Saveable;
use super::data_dir::{self, DataDir, Listing};
use super::error::{FileError, SaveError};
use super::format::StoredGame;
use super::open_game::{OpenGame, SaveState};
use crate::engine::live_game::{GameMode, LiveGame};
use crate::input::clock::LocalTime;

/// The games that this run is playing or has left for later. Each is locked against other runs.
pub struct OpenGames {
    data_dir: DataDir,
    games: Vec<OpenGame>,
    has_changed: bool,
}

impl OpenGames {
    pub fn new(data_dir: DataDir) -> OpenGames {
        OpenGames { data_dir, games: Vec::new(), has_changed: false }
    }

    pub fn data_dir(&self) -> &DataDir {
        &self.data_dir
    }

    /// Lists the unfinished games that no run has open, and cleans up after any crash.
    pub fn list_available(&mut self) -> Listing {
        let mut listing = self.data_dir.unfinished();
        listing.remove_leftovers();
        for on_disk in mem::take(&mut listing.games) {
            // In a read-only folder, this run's own games have no lock, so they appear in the
            // listing too.
            if self.index_of(&on_disk.game).is_some() {
                continue;
            }
            if on_disk.game.record.game().is_over() {
                // A crash came just after the last move. Claiming the game moves it to `finished/`.
                let _ = self.claim(&on_disk.path);
            } else {
                listing.games.push(on_disk);
            }
        }
        listing
    }

    /// Opens a stored game and locks it, so that no other copy of the program can play it.
    pub fn claim(&mut self, path: &Path) -> Result<LiveGame, FileError> {
        let open_game = OpenGame::claim(path)?;
        let live_game = LiveGame::real(open_game.game.record.clone(), open_game.game.seed);
        self.has_changed |= open_game.save_state == SaveState::Unsaved;
        self.games.push(open_game);
        Ok(live_game)
    }

    /// Records the state of a game for the next save. Practice games are never stored, and neither
    /// is a game before its first choice.
    pub fn update(&mut self, live_game: &LiveGame) {
        self.has_changed = true;
        let Some(game) = stored(live_game).filter(|game| game.record.has_choice()) else { return };
        match self.index_of(&game) {
            Some(index) => self.games[index].update(game),
            None => self.games.push(OpenGame::new(&self.data_dir, game)),
        }
    }

    /// Deletes a game, with any copies of it.
    pub fn give_up(&mut self, live_game: &LiveGame) -> io::Result<()> {
        let Some(game) = stored(live_game) else { return Ok(()) };
        if let Some(index) = self.index_of(&game) {
            self.has_changed = true;
            self.games.remove(index).discard()?;
        }
        self.data_dir.remove_copies(&game)
    }

    /// Makes the next save write every move, including those that the seed could reproduce.
    pub(super) fn require_every_move(&mut self) {
        for open_game in self
            .games
            .iter_mut()
            .filter(|open_game| open_game.save_state == SaveState::Reproducible)
        {
            open_game.save_state = SaveState::Unsaved;
        }
    }

    fn index_of(&self, game: &StoredGame) -> Option<usize> {
        self.games.iter().position(|open_game| data_dir::is_same_game(&open_game.game, game))
    }
}

impl Saveable for OpenGames {
    fn take_changed(&mut self) -> bool {
        mem::take(&mut self.has_changed)
    }

    fn save(&mut self, lock_timeout: Duration) -> Result<(), SaveError> {
        let mut result = Ok(());
        for open_game in
            self.games.iter_mut().filter(|open_game| open_game.save_state == SaveState::Unsaved)
        {
            result = result.and(open_game.save(&self.data_dir, lock_timeout));
        }
        self.games.retain(|open_game| open_game.save_state != SaveState::Archived);
        result
    }
}

/// Returns the game as it would be stored, or `None` for a practice game.
fn stored(live_game: &LiveGame) -> Option<StoredGame> {
    match live_game.mode() {
        GameMode::Real { seed } => Some(StoredGame {
            record: live_game.record().clone(),
            seed,
            played_at: LocalTime::now().millis,
        }),
        GameMode::Practice => None,
    }
}
