//! The unfinished games: those that this run has left, and those on disk.

use crate::engine::record::Record;
use crate::engine::rules::Kind;
use crate::engine::table::{Mode, Table};
use crate::store::error::{FileError, LoadError};
use crate::store::folder::GameOnDisk;
use crate::store::games::OpenGames;

#[derive(Default)]
pub struct UnfinishedGames {
    /// Latest first.
    pub games: Vec<Unfinished>,
    pub errors: Vec<LoadError>,
}

pub enum Unfinished {
    Left(Table),
    Stored(GameOnDisk),
}

impl UnfinishedGames {
    pub fn refresh(&mut self, store: &mut OpenGames) {
        let listing = store.list_available();
        self.errors = listing.errors;
        self.games.retain(|game| matches!(game, Unfinished::Left(_)));
        self.games.extend(listing.games.into_iter().rev().map(Unfinished::Stored));
    }

    pub fn leave(&mut self, table: Table) {
        self.games.insert(0, Unfinished::Left(table));
    }

    pub fn take(&mut self, index: usize, store: &mut OpenGames) -> Result<Table, FileError> {
        match self.games.remove(index) {
            Unfinished::Left(table) => Ok(table),
            Unfinished::Stored(found) => store.claim(&found.path),
        }
    }

    /// The game that a new one of this kind would replace: a real game before a practice game.
    pub fn take_replaced(&mut self, kind: Kind, store: &mut OpenGames) -> Option<Table> {
        let is_of_kind = |game: &Unfinished| game.record().rules().kind() == kind;
        let of_kind = (0..self.games.len()).filter(|&index| is_of_kind(&self.games[index]));
        let index = of_kind.min_by_key(|&index| self.games[index].is_practice())?;
        self.take(index, store).ok()
    }
}

impl Unfinished {
    pub fn record(&self) -> &Record {
        match self {
            Unfinished::Left(table) => table.record(),
            Unfinished::Stored(found) => &found.game.record,
        }
    }

    pub fn is_practice(&self) -> bool {
        matches!(self, Unfinished::Left(table) if table.mode() == Mode::Practice)
    }
}

/// A waiting game in a few words.
pub fn summary(record: &Record) -> String {
    format!("{}: {}", record.rules().kind(), record.opponent.scores(&record.game()))
}
