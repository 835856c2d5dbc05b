//! The one judge of held, early and late keys: none may answer a question that was not seen.
//! Terminals report a held key as more presses, so timing has to tell them apart.

use std::time::{Duration, Instant};

use super::controls::{self, GIVE_UP, SPACE};
use super::key::Key;
use crate::store::settings::Speed;

/// Keys that come closer together than this are one burst, which makes one move.
const BURST: Duration = Duration::from_millis(300);
/// A key that comes sooner than this after a question was on its way before it was drawn.
const REACTION: Duration = Duration::from_millis(100);
/// A held key first repeats after 250 to 660 ms, and then at least every 100 ms.
const FIRST_REPEAT: Duration = Duration::from_millis(700);
const NEXT_REPEAT: Duration = Duration::from_millis(120);
const WARNING_PAUSE: Duration = Duration::from_millis(500);

/// How a screen stands towards the keys that make moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Readiness {
    /// No key can do harm, as in the menu.
    #[default]
    Free,
    Busy,
    Asking,
    /// The question before a game is given up.
    Warning,
}

#[derive(Clone, Copy)]
pub struct Press {
    pub key: Key,
    pub at: Instant,
}

#[derive(Default)]
pub struct Guard {
    /// The last move key, whatever became of it.
    last: Option<Press>,
    /// A second press or a first repeat, until what follows tells which.
    waiting: Option<Press>,
    /// When the question that is up was first drawn.
    asked: Option<Instant>,
}

impl Guard {
    pub fn note_frame(&mut self, readiness: Readiness, now: Instant) {
        self.asked = match readiness {
            Readiness::Free | Readiness::Busy => None,
            Readiness::Asking | Readiness::Warning => self.asked.or(Some(now)),
        };
    }

    /// Whatever is asked next has yet to be drawn.
    pub fn forget_question(&mut self) {
        self.asked = None;
    }

    /// Whether to obey this key now. One that must wait comes back from [`Guard::release`].
    pub fn admits(&mut self, press: Press, readiness: Readiness, speed: Speed) -> bool {
        let was_seen_for =
            |time: Duration| self.asked.is_some_and(|asked| asked + time <= press.at);
        if readiness == Readiness::Warning && GIVE_UP.takes(press.key) {
            return was_seen_for(WARNING_PAUSE);
        }
        if !controls::is_move(press.key) || speed == Speed::Instant {
            return true;
        }
        let was_seen = was_seen_for(REACTION);
        let last = self.last.replace(press);
        self.waiting = None;
        let is_in_burst = last.is_some_and(|last| press.at < last.at + BURST);
        let may_be_repeat =
            last.is_some_and(|last| last.key == press.key && press.at < last.at + FIRST_REPEAT);
        match readiness {
            Readiness::Free | Readiness::Warning => true,
            Readiness::Busy => {
                SPACE.takes(press.key)
                    && last.is_none_or(|last| last.key != press.key || !is_in_burst)
            }
            Readiness::Asking if is_in_burst || !was_seen => false,
            Readiness::Asking => {
                self.waiting = may_be_repeat.then_some(press);
                !may_be_repeat
            }
        }
    }

    pub fn waiting(&self) -> Option<Key> {
        self.waiting.map(|press| press.key)
    }

    /// When the waiting key, if there is one, will have proved deliberate.
    pub fn deadline(&self) -> Option<Instant> {
        self.waiting.map(|press| press.at + NEXT_REPEAT)
    }

    pub fn release(&mut self) -> Option<Press> {
        self.waiting.take()
    }
}
