//! A finished game played back on the game screen, with pause and step.

use super::Play;
use crate::dice::OutOfDice;
use crate::record::Record;
use crate::settings::Speed;
use crate::table::Table;
use crate::tui::keys::{self, Binding};
use crate::tui::pager::Pager;
use crate::tui::shared::Shared;

impl Play {
    pub fn replay(record: &Record, shared: &Shared) -> Play {
        let mut play = Play::new(Table::replay(record), None, shared.now);
        // At instant speed it would be over before it was seen.
        play.paused = shared.settings.speed == Speed::Instant;
        play
    }

    pub fn is_replay(&self) -> bool {
        self.table.is_replay()
    }

    pub(super) fn replay_bindings(&self) -> Vec<Binding> {
        let step = keys::SIDEWAYS.to("step");
        match self.is_over() {
            true => vec![keys::REVIEW, step],
            false => vec![keys::SPACE.to(if self.paused { "play" } else { "pause" }), step],
        }
    }

    /// Pauses, one move on or back.
    pub(super) fn step(&mut self, steps: isize, shared: &mut Shared) -> Result<(), OutOfDice> {
        self.paused = true;
        if steps < 0 {
            self.table.take_back();
            self.log = Pager::default();
            self.begin(shared.now);
        } else if !self.is_tumbling() {
            self.skip(shared)?;
        }
        if self.is_tumbling() { self.skip(shared) } else { Ok(()) }
    }
}
