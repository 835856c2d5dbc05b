//! Decides from their timing which move keys count.
//!
//! Every wait is counted from what is on screen, and never from the last key, so tapping cannot
//! lock a key out. The time between keys only tells a held key from taps, and quick taps from slow
//! ones. Terminals report a held key as more presses, so nothing but timing can recognise it.

use std::time::{Duration, Instant};

use super::key::{Key, Press};
use super::shortcuts::{self, GIVE_UP, SPACE};
use crate::store::settings::Speed;

/// The time needed to read a question. A key that comes sooner was not meant as its answer.
pub const READING_TIME: Duration = Duration::from_millis(300);
/// A warning must be on screen for this long before it can be accepted.
const WARNING_TIME: Duration = Duration::from_millis(500);
/// A held key first repeats after 250 to 660 ms.
const MAX_REPEAT_DELAY: Duration = Duration::from_millis(700);
/// A held key then repeats at least every 100 ms, while taps are 150 ms or more apart.
const MAX_REPEAT_INTERVAL: Duration = Duration::from_millis(120);
/// How long the player is told that a key was ignored.
const NOTICE_TIME: Duration = Duration::from_millis(700);

/// The rule that a screen wants applied to move keys at this moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum KeyPolicy {
    /// Every key counts at once, because none can do harm.
    #[default]
    Free,
    /// It is a person's own turn of Pig, so every tap counts.
    EveryTap,
    /// An animation is running, and only the keys that skip it count.
    SkipOnly,
    /// A bust or a result is being shown, and no move key counts.
    Blocked,
    /// A key counts once the question has been on screen for [`READING_TIME`].
    Question,
    /// The player is being asked whether to give up a game.
    Warning,
}

/// A key that counts.
#[derive(Clone, Copy)]
pub struct Tap {
    pub key: Key,
    /// Whether it came soon after the last move key, so that the player is tapping.
    pub is_quick: bool,
}

/// The reason why a key was ignored.
#[derive(Clone, Copy)]
enum Rejection {
    Held,
    TooSoon,
}

/// The filter between the keyboard and the screens. It passes, delays or ignores each move key.
#[derive(Default)]
pub struct Guard {
    /// The latest move key, whether or not it counted.
    last: Option<Press>,
    /// A press that may be a held key's first repeat. It counts unless another repeat follows.
    delayed: Option<Press>,
    /// The time at which the current question was first drawn.
    shown_at: Option<Instant>,
    /// Why the latest move key was ignored, if it was.
    rejection: Option<Rejection>,
}

impl Guard {
    /// Records that a frame has reached the terminal.
    pub fn on_frame(&mut self, policy: KeyPolicy, now: Instant) {
        let is_asking = matches!(policy, KeyPolicy::Question | KeyPolicy::Warning);
        self.shown_at = is_asking.then(|| self.shown_at.unwrap_or(now));
    }

    /// Records that the question has changed, so the next one has not been seen yet.
    pub fn on_question_changed(&mut self) {
        self.shown_at = None;
    }

    /// Returns the tap to dispatch now, or `None` if the key is ignored or delayed.
    pub fn admit(&mut self, press: Press, policy: KeyPolicy, speed: Speed) -> Option<Tap> {
        self.rejection = None;
        let gives_up = policy == KeyPolicy::Warning && GIVE_UP.matches(press.key);
        let is_guarded = gives_up || (shortcuts::is_move(press.key) && speed != Speed::Instant);
        if !is_guarded {
            return Some(Tap { key: press.key, is_quick: false });
        }
        let is_quick = self.last.is_some_and(|last| press.at < last.at + MAX_REPEAT_DELAY);
        let may_be_held = self.repeats_within(MAX_REPEAT_DELAY, press);
        self.rejection = self.check(press, policy).err();
        self.last = Some(press);
        let is_answer = match policy {
            KeyPolicy::Question => true,
            KeyPolicy::EveryTap => !SPACE.matches(press.key),
            _ => false,
        };
        if self.rejection.is_some() {
            None
        } else if is_answer && may_be_held {
            self.delayed = Some(press);
            None
        } else {
            Some(Tap { key: press.key, is_quick })
        }
    }

    fn check(&self, press: Press, policy: KeyPolicy) -> Result<(), Rejection> {
        let was_shown_for = |time: Duration| self.shown_at.is_some_and(|at| at + time <= press.at);
        let is_in_time = match policy {
            KeyPolicy::Free => true,
            KeyPolicy::Warning => !GIVE_UP.matches(press.key) || was_shown_for(WARNING_TIME),
            _ if self.repeats_within(MAX_REPEAT_INTERVAL, press) => return Err(Rejection::Held),
            KeyPolicy::EveryTap => true,
            KeyPolicy::SkipOnly => SPACE.matches(press.key),
            KeyPolicy::Blocked => false,
            KeyPolicy::Question => was_shown_for(READING_TIME),
        };
        if is_in_time { Ok(()) } else { Err(Rejection::TooSoon) }
    }

    fn repeats_within(&self, interval: Duration, press: Press) -> bool {
        self.last.is_some_and(|last| last.key == press.key && press.at < last.at + interval)
    }

    pub fn delayed_key(&self) -> Option<Key> {
        self.delayed.map(|press| press.key)
    }

    /// Ends the delay because `next` was pressed. Returns the delayed tap, unless `next` shows that
    /// its key is held.
    pub fn release_before(&mut self, next: Press) -> Option<Tap> {
        let key = self.delayed.take()?.key;
        let is_held = self.repeats_within(MAX_REPEAT_INTERVAL, next);
        (!is_held).then_some(Tap { key, is_quick: true })
    }

    /// Returns the delayed tap once it is too late for a repeat to follow it.
    pub fn release_due(&mut self, now: Instant) -> Option<Tap> {
        let press = self.delayed.take_if(|press| press.at + MAX_REPEAT_INTERVAL <= now)?;
        Some(Tap { key: press.key, is_quick: true })
    }

    /// Returns the next time at which the guard has a tap to release or a notice to remove.
    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        self.delayed.map(|press| press.at + MAX_REPEAT_INTERVAL).or(self.notice_end(now))
    }

    /// Returns the line that tells the player that a key was just ignored.
    pub fn notice(&self, now: Instant) -> Option<&'static str> {
        self.notice_end(now)?;
        Some(match self.rejection? {
            Rejection::Held => "Key ignored: a held key counts once.",
            Rejection::TooSoon => "Key ignored: it came too soon.",
        })
    }

    fn notice_end(&self, now: Instant) -> Option<Instant> {
        let end = self.last?.at + NOTICE_TIME;
        (self.rejection.is_some() && now < end).then_some(end)
    }
}
