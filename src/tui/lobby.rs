//! The unfinished games: those that this sitting has left, and those on disk.

use std::path::PathBuf;

use super::play::Play;
use super::shared::Shared;
use crate::game::Kind;
use crate::record::Record;
use crate::store::Slot;
use crate::store::folder::Problem;
use crate::table::Table;

#[derive(Default)]
pub struct Lobby {
    /// Both are latest first.
    left: Vec<Play>,
    stored: Vec<(PathBuf, Record)>,
    pub problems: Vec<Problem>,
}

impl Lobby {
    pub fn refresh(&mut self, shared: &Shared) {
        let store = &shared.store;
        let listing = store.folder.unfinished();
        self.problems = store.folder.settings().err().into_iter().chain(listing.problems).collect();
        self.stored.clear();
        for (path, record) in listing.games.into_iter().rev() {
            if record.game().outcome().is_none() {
                // A game left here holds no lock if the folder cannot be written.
                if self.left.iter().all(|play| play.record().seed != record.seed) {
                    self.stored.push((path, record));
                }
            } else if let Ok((slot, record)) = Slot::claim(&path) {
                // A crash came between its last move and its filing.
                store.save(&slot, &record);
            }
        }
    }

    pub fn records(&self) -> Vec<&Record> {
        self.left
            .iter()
            .map(Play::record)
            .chain(self.stored.iter().map(|(_, record)| record))
            .collect()
    }

    pub fn leave(&mut self, play: Play) {
        self.left.insert(0, play);
    }

    /// `index` is a place among [`Lobby::records`].
    pub fn take(&mut self, index: usize, shared: &Shared) -> Result<Play, Problem> {
        let Some(index) = index.checked_sub(self.left.len()) else {
            return Ok(self.left.remove(index));
        };
        let (path, _) = self.stored.remove(index);
        let (slot, record) = Slot::claim(&path).map_err(|why| Problem(path, why.to_string()))?;
        Ok(Play::new(Table::real(record), Some(slot), shared.now))
    }

    /// The game that a new one of this kind would replace: a real game before a practice game, and
    /// never one in which nothing has happened.
    pub fn take_replaced(&mut self, kind: Kind, shared: &Shared) -> Option<Play> {
        self.left.retain(|play| {
            play.record().game().kind() != kind || !play.record().moves().is_empty()
        });
        let of_kind =
            self.records().into_iter().enumerate().filter(|(_, it)| it.game().kind() == kind);
        let (index, _) = of_kind.min_by_key(|(_, record)| record.is_practice())?;
        self.take(index, shared).ok()
    }
}
