//! The one judge of held, early and late keys: none may answer a question that was not seen.
//! Terminals report a held key as more presses, so timing has to tell them apart.

use std::ops::Range;
use std::time::{Duration, Instant};

use super::controls;
use super::key::Key;
use crate::store::settings::Speed;

/// Longer than key repeat, shorter than a deliberate second press.
const QUIET_GAP: Duration = Duration::from_millis(130);
/// A held key first repeats after 250 to 660 ms, which can be after the dice have settled.
const FIRST_REPEAT: Range<Duration> = Duration::from_millis(230)..Duration::from_millis(700);

/// A key that comes sooner than this after a question was on its way before the question showed.
const REACTION: Duration = Duration::from_millis(200);
/// A result takes no answer for this long, so that the last keys of a game do not sweep it away.
pub const RESULT_PAUSE: Duration = Duration::from_millis(1500);
const WARNING_PAUSE: Duration = Duration::from_millis(500);

/// How a screen stands towards the keys that make moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readiness {
    /// No key can do harm, as in the menu.
    Free,
    /// An animation is under way, which such a key only cuts short.
    Busy,
    Asking {
        since: Instant,
    },
    Result {
        since: Instant,
    },
    /// The question before a game is given up, which is guarded at every speed.
    Warning {
        since: Instant,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Obey,
    /// It is a second press or a first repeat. [`Guard::release`] hands it back unless more follow.
    Defer,
    Ignore,
}

#[derive(Default)]
pub struct Guard {
    last: Option<Press>,
}

#[derive(Clone, Copy)]
struct Press {
    key: Key,
    at: Instant,
    fate: Fate,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Answered,
    Deferred,
    /// It answered nothing, and nor will any other until there has been a quiet gap.
    Muted,
}

impl Guard {
    pub fn judge(&mut self, key: Key, readiness: Readiness, speed: Speed, now: Instant) -> Ruling {
        if let Readiness::Warning { since } = readiness
            && controls::GIVE_UP.takes(key)
            && now < since + WARNING_PAUSE
        {
            return Ruling::Ignore;
        }
        if !controls::is_move(key) || speed == Speed::Instant {
            return Ruling::Obey;
        }
        let ruling = match readiness {
            Readiness::Free | Readiness::Warning { .. } => Ruling::Obey,
            Readiness::Busy if self.is_held(key, now) => Ruling::Ignore,
            Readiness::Busy => Ruling::Obey,
            Readiness::Asking { since } => self.judge_answer(key, since + REACTION, now),
            Readiness::Result { since } => self.judge_answer(key, since + RESULT_PAUSE, now),
        };
        let fate = match ruling {
            Ruling::Obey if readiness == Readiness::Busy => Fate::Muted,
            Ruling::Obey => Fate::Answered,
            Ruling::Defer => Fate::Deferred,
            Ruling::Ignore => Fate::Muted,
        };
        self.last = Some(Press { key, at: now, fate });
        ruling
    }

    pub fn deferred(&self) -> Option<Key> {
        Some(self.last.filter(|last| last.fate == Fate::Deferred)?.key)
    }

    /// When the deferred key, if there is one, will have proved deliberate.
    pub fn deadline(&self) -> Option<Instant> {
        Some(self.last.filter(|last| last.fate == Fate::Deferred)?.at + QUIET_GAP)
    }

    /// Hands back the deferred key, to be obeyed.
    pub fn release(&mut self) -> Option<Key> {
        let last = self.last.as_mut().filter(|last| last.fate == Fate::Deferred)?;
        last.fate = Fate::Answered;
        Some(last.key)
    }

    fn judge_answer(&self, key: Key, opens: Instant, now: Instant) -> Ruling {
        if now < opens || self.is_held(key, now) {
            Ruling::Ignore
        } else if self.may_be_first_repeat(key, now) {
            Ruling::Defer
        } else {
            Ruling::Obey
        }
    }

    fn is_held(&self, key: Key, now: Instant) -> bool {
        let Some(last) = self.last.filter(|last| now < last.at + QUIET_GAP) else { return false };
        match last.fate {
            Fate::Answered => false,
            Fate::Deferred => last.key == key,
            Fate::Muted => true,
        }
    }

    fn may_be_first_repeat(&self, key: Key, now: Instant) -> bool {
        self.last.is_some_and(|last| last.key == key && FIRST_REPEAT.contains(&(now - last.at)))
    }
}
