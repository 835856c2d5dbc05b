//! The unfinished games: those left during this run, and those on disk.

use crate::engine::live_game::{GameMode, LiveGame};
use crate::engine::record::Record;
use crate::engine::rules::GameKind;
use crate::store::data_dir::GameOnDisk;
use crate::store::error::{FileError, LoadError};
use crate::store::games::OpenGames;

/// The games that the menu offers to continue.
#[derive(Default)]
pub struct UnfinishedGames {
    /// The games, latest first.
    pub games: Vec<Unfinished>,
    pub errors: Vec<LoadError>,
}

/// One game that can be continued: left during this run, or found on disk.
pub enum Unfinished {
    Left(LiveGame),
    Stored(GameOnDisk),
}

impl UnfinishedGames {
    /// Lists the games on disk again, since another copy of the program may have changed them.
    pub fn refresh(&mut self, open_games: &mut OpenGames) {
        let listing = open_games.list_available();
        self.errors = listing.errors;
        self.games.retain(|game| matches!(game, Unfinished::Left(_)));
        self.games.extend(listing.games.into_iter().rev().map(Unfinished::Stored));
    }

    /// Adds a game that the player has just left.
    pub fn leave(&mut self, live_game: LiveGame) {
        self.games.insert(0, Unfinished::Left(live_game));
    }

    /// Removes a game from the list to continue it. A game on disk is locked first, which can fail.
    pub fn take(
        &mut self,
        index: usize,
        open_games: &mut OpenGames,
    ) -> Result<LiveGame, FileError> {
        match self.games.remove(index) {
            Unfinished::Left(live_game) => Ok(live_game),
            Unfinished::Stored(on_disk) => open_games.claim(&on_disk.path),
        }
    }

    /// Takes the game that a new game of this kind would replace, preferring a real game to a
    /// practice game.
    pub fn take_replaced(
        &mut self,
        kind: GameKind,
        open_games: &mut OpenGames,
    ) -> Option<LiveGame> {
        let is_of_kind = |game: &Unfinished| game.record().rules().kind() == kind;
        let of_kind = (0..self.games.len()).filter(|&index| is_of_kind(&self.games[index]));
        let index = of_kind.min_by_key(|&index| self.games[index].is_practice())?;
        self.take(index, open_games).ok()
    }
}

impl Unfinished {
    pub fn record(&self) -> &Record {
        match self {
            Unfinished::Left(live_game) => live_game.record(),
            Unfinished::Stored(on_disk) => &on_disk.game.record,
        }
    }

    pub fn is_practice(&self) -> bool {
        matches!(self, Unfinished::Left(live_game) if live_game.mode() == GameMode::Practice)
    }
}

/// Returns an unfinished game's name and scores, for the menu.
pub fn summary(record: &Record) -> String {
    format!("{}: {}", record.rules().kind(), record.opponent.scores(&record.game()))
}
