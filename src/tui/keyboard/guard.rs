//! Decides which move keys count.
//!
//! A key counts if its prompt was on screen when it was pressed, so tapping cannot lock a key out.
//! The time between keys only tells a held key from taps, and quick taps from slow ones. Terminals
//! report a held key as more presses, so nothing but timing can recognise it.

use std::time::{Duration, Instant};

use super::key::{Key, Press};
use super::shortcuts::{self, GIVE_UP, SPACE};
use crate::store::settings::Speed;

/// A question follows what it asks about by this long, so that a player who taps still sees that.
pub const QUESTION_DELAY: Duration = Duration::from_millis(160);
/// A warning is on screen for this long before the player is offered the key that accepts it.
const WARNING_DELAY: Duration = Duration::from_millis(500);
/// A held key first repeats after 250 to 660 ms.
const MAX_REPEAT_DELAY: Duration = Duration::from_millis(700);
/// A held key then repeats at least every 100 ms, while taps are 150 ms or more apart.
const MAX_REPEAT_INTERVAL: Duration = Duration::from_millis(120);
/// How long the player is told that a held key was ignored.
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
    /// A move key counts once the prompt is on screen.
    Question,
    /// The player is being asked whether to give up a game.
    Warning,
}

impl KeyPolicy {
    /// Returns how long the prompt is withheld, or `None` if no key waits for a prompt.
    pub fn prompt_delay(self, speed: Speed) -> Option<Duration> {
        match self {
            KeyPolicy::Warning => Some(WARNING_DELAY),
            KeyPolicy::Question if speed != Speed::Instant => Some(QUESTION_DELAY),
            _ => None,
        }
    }

    /// Returns true if a fresh press of `key` counts, with or without the prompt on screen.
    pub fn accepts(self, key: Key, has_prompt: bool) -> bool {
        match self {
            KeyPolicy::Free | KeyPolicy::EveryTap => true,
            KeyPolicy::Warning => has_prompt || !GIVE_UP.matches(key),
            _ if !shortcuts::is_move(key) => true,
            KeyPolicy::SkipOnly => SPACE.matches(key),
            KeyPolicy::Blocked => false,
            KeyPolicy::Question => has_prompt,
        }
    }
}

/// A key that counts.
#[derive(Clone, Copy)]
pub struct Tap {
    pub key: Key,
    /// Whether it came soon after the last move key, so that the player is tapping.
    pub is_quick: bool,
}

/// The filter between the keyboard and the screens. It passes, delays or ignores each move key.
#[derive(Default)]
pub struct Guard {
    /// The latest move key, whether or not it counted.
    last: Option<Press>,
    /// A press that may be a held key's first repeat. It counts unless another repeat follows.
    delayed: Option<Press>,
    /// Whether the latest move key was ignored because it is being held.
    is_held: bool,
}

impl Guard {
    /// Returns the tap to dispatch now, or `None` if the key is ignored or delayed. `has_prompt`
    /// says whether the prompt was on screen when the key was pressed.
    pub fn admit(
        &mut self,
        press: Press,
        policy: KeyPolicy,
        has_prompt: bool,
        speed: Speed,
    ) -> Option<Tap> {
        self.is_held = false;
        let is_accepted = policy.accepts(press.key, has_prompt);
        if !shortcuts::is_move(press.key) || speed == Speed::Instant {
            return is_accepted.then_some(Tap { key: press.key, is_quick: false });
        }
        let is_quick = self.last.is_some_and(|last| press.at < last.at + MAX_REPEAT_DELAY);
        let may_be_held = self.repeats_within(MAX_REPEAT_DELAY, press);
        let is_harmless = matches!(policy, KeyPolicy::Free | KeyPolicy::Warning);
        self.is_held = !is_harmless && self.repeats_within(MAX_REPEAT_INTERVAL, press);
        self.last = Some(press);
        let is_answer = match policy {
            KeyPolicy::Question => true,
            KeyPolicy::EveryTap => !SPACE.matches(press.key),
            _ => false,
        };
        if self.is_held || !is_accepted {
            None
        } else if is_answer && may_be_held {
            self.delayed = Some(press);
            None
        } else {
            Some(Tap { key: press.key, is_quick })
        }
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

    /// Returns the line that tells the player that a held key was just ignored.
    pub fn notice(&self, now: Instant) -> Option<&'static str> {
        self.notice_end(now).map(|_| "Key ignored: a held key counts once.")
    }

    fn notice_end(&self, now: Instant) -> Option<Instant> {
        let end = self.last?.at + NOTICE_TIME;
        (self.is_held && now < end).then_some(end)
    }
}
