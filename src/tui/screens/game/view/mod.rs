//! The game screen as it is drawn. Nothing here changes anything.

mod board;
mod caption;
mod dice;
mod scores;

use super::driver::Driver;
use super::timeline::{Clock, Timeline};
use crate::engine::players::Name;
use crate::engine::rules::Seat;
use crate::tui::session::Session;
use crate::tui::widgets::pager::Pager;

pub struct View<'a> {
    pub driver: &'a Driver,
    pub timeline: &'a Timeline,
    pub log: &'a Pager,
    pub session: &'a Session,
    pub clock: Clock,
    pub compact: bool,
}

impl View<'_> {
    fn name(&self, seat: Seat) -> Name {
        self.driver.record().opponent.name(seat)
    }

    fn is_replay(&self) -> bool {
        matches!(self.driver, Driver::Replay(_))
    }
}
