//! The unfinished games: those that this run has left, and those on disk.

use std::io;

use crate::engine::record::Record;
use crate::engine::rules::Kind;
use crate::engine::table::{Mode, Table};
use crate::store::Store;
use crate::store::folder::{GameOnDisk, Problem};

#[derive(Default)]
pub struct Lobby {
    /// Latest first.
    places: Vec<Place>,
    pub problems: Vec<Problem>,
}

enum Place {
    Left(Table),
    Stored(GameOnDisk),
}

#[derive(Clone, PartialEq)]
pub struct Waiting {
    pub record: Record,
    pub mode: Mode,
}

impl Lobby {
    pub fn refresh(&mut self, store: &mut Store) {
        let listing = store.waiting();
        self.problems = listing.problems;
        self.places.retain(|place| matches!(place, Place::Left(_)));
        self.places.extend(listing.games.into_iter().rev().map(Place::Stored));
    }

    pub fn waiting(&self) -> Vec<Waiting> {
        self.places.iter().map(Place::waiting).collect()
    }

    pub fn leave(&mut self, table: Table) {
        self.places.insert(0, Place::Left(table));
    }

    /// `index` is a place among [`Lobby::waiting`].
    pub fn take(&mut self, index: usize, store: &mut Store) -> io::Result<Table> {
        match self.places.remove(index) {
            Place::Left(table) => Ok(table),
            Place::Stored(found) => store.claim(&found.path),
        }
    }

    /// The game that a new one of this kind would replace: a real game before a practice game.
    /// One in which nothing has happened is dropped without a word.
    pub fn take_replaced(&mut self, kind: Kind, store: &mut Store) -> Option<Table> {
        let is_of_kind = |record: &Record| record.rules().kind() == kind;
        self.places.retain(|place| match place {
            Place::Left(table) => !is_of_kind(table.record()) || !table.record().moves().is_empty(),
            Place::Stored(_) => true,
        });
        let waiting = self.waiting();
        let of_kind = (0..waiting.len()).filter(|&index| is_of_kind(&waiting[index].record));
        let index = of_kind.min_by_key(|&index| waiting[index].mode == Mode::Practice)?;
        self.take(index, store).ok()
    }
}

impl Place {
    fn waiting(&self) -> Waiting {
        match self {
            Place::Left(table) => Waiting { record: table.record().clone(), mode: table.mode() },
            Place::Stored(GameOnDisk { game, .. }) => {
                Waiting { record: game.record.clone(), mode: Mode::Real { seed: game.seed } }
            }
        }
    }
}

/// A waiting game in a few words.
pub fn summary(record: &Record) -> String {
    format!("{}: {}", record.rules().kind(), record.opponent.scores(&record.game()))
}
