//! Decides from their timing which move keys count.
//!
//! Every tap in a person's own turn of Pig counts. A held key makes one move, taps never run on
//! into the next turn, and a question must be on screen before it can be answered. Terminals report
//! a held key as more presses, so only timing can tell it from tapping.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::key::Key;
use super::shortcuts::{self, GIVE_UP, SPACE};
use crate::store::settings::Speed;

/// A held key first repeats after 250 to 660 ms.
const MAX_REPEAT_DELAY: Duration = Duration::from_millis(700);
/// A held key then repeats at least every 100 ms, while taps are 150 ms or more apart.
const MAX_REPEAT_INTERVAL: Duration = Duration::from_millis(120);
/// A queued tap leaves the die's face on screen for at least this long.
const MIN_FACE_TIME: Duration = Duration::from_millis(100);
/// The time needed to read a question. A key that comes sooner was not meant as its answer.
const REACTION_TIME: Duration = Duration::from_millis(150);
/// The pause that separates a new move from the keys before it.
const SHORT_PAUSE: Duration = Duration::from_millis(400);
/// The pause that ends a run of taps on one key. People tap as slowly as once a second.
const LONG_PAUSE: Duration = Duration::from_millis(1050);
/// A warning must be on screen for this long before it can be accepted.
const WARNING_TIME: Duration = Duration::from_millis(500);

/// The rule that a screen wants applied to move keys at this moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum KeyPolicy {
    /// Every key counts at once, because none can do harm.
    #[default]
    Free,
    /// It is a person's own turn of Pig, so every tap counts, in order.
    EveryTap,
    /// A key counts only once the question has been seen.
    Question,
    /// A turn or a game has ended, so a key counts only once the keys have paused.
    TurnOver,
    /// The player is being asked whether to give up a game.
    Warning,
}

/// What the guard needs to know about the current screen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Readiness {
    pub policy: KeyPolicy,
    /// Whether an animation must end before the next question is asked.
    pub is_animating: bool,
}

/// A key, and the time at which it was pressed.
#[derive(Clone, Copy)]
pub struct Press {
    pub key: Key,
    pub at: Instant,
}

/// The reason why a key was ignored.
#[derive(Clone, Copy)]
enum Rejection {
    Held,
    TooEarly,
    NoPause,
}

/// A move key that has been accepted but not yet dispatched.
struct QueuedKey {
    key: Key,
    /// When the key may be dispatched. Until then, it could still turn out to be a held key's
    /// repeat.
    due: Instant,
    /// The policy that accepted the key. If the policy changes, the key is discarded.
    policy: KeyPolicy,
}

/// The filter between the keyboard and the screens. It passes, queues or ignores each move key.
#[derive(Default)]
pub struct Guard {
    /// The latest move key, whether or not it counted.
    last: Option<Press>,
    queue: VecDeque<QueuedKey>,
    /// The time at which the current question was first drawn.
    shown_at: Option<Instant>,
    /// Whether taps have carried on past the end of a turn.
    has_overrun: bool,
    /// Why the latest move key was ignored, if it was.
    rejection: Option<Rejection>,
}

impl Guard {
    /// Records that a frame has reached the terminal.
    pub fn on_frame(&mut self, readiness: Readiness, now: Instant) {
        let is_asking = readiness.policy != KeyPolicy::Free && !readiness.is_animating;
        self.shown_at = is_asking.then(|| self.shown_at.unwrap_or(now));
    }

    /// Records that the question has changed, so the next one has not been seen yet.
    pub fn on_question_changed(&mut self) {
        self.shown_at = None;
    }

    /// Returns true if the key should be dispatched at once. Any other key is either ignored, or
    /// queued for [`Guard::pop_due`].
    pub fn admit(&mut self, press: Press, readiness: Readiness, speed: Speed) -> bool {
        self.rejection = None;
        if readiness.policy == KeyPolicy::Warning && GIVE_UP.matches(press.key) {
            self.last = Some(press);
            let was_seen = self.was_seen_for(WARNING_TIME, press.at);
            self.rejection = (!was_seen).then_some(Rejection::TooEarly);
            return was_seen;
        }
        if !shortcuts::is_move(press.key) || speed == Speed::Instant {
            return true;
        }
        let is_admitted = match self.try_admit(press, readiness) {
            Ok(is_admitted) => {
                self.has_overrun = false;
                is_admitted
            }
            Err(rejection) => {
                self.reject(rejection, readiness.policy);
                false
            }
        };
        self.last = Some(press);
        is_admitted
    }

    /// Like [`Guard::admit`] for a move key, but gives the reason if the key is ignored.
    fn try_admit(&mut self, press: Press, readiness: Readiness) -> Result<bool, Rejection> {
        let Readiness { policy, is_animating } = readiness;
        if matches!(policy, KeyPolicy::Free | KeyPolicy::Warning) {
            return Ok(true);
        }
        if self.repeats_within(MAX_REPEAT_INTERVAL, press) {
            // The press before this one was the first repeat of a held key.
            self.queue.retain(|queued| queued.due <= press.at);
            return Err(Rejection::Held);
        }
        if is_animating && SPACE.matches(press.key) {
            return Ok(true);
        }
        if policy != KeyPolicy::EveryTap {
            if !is_animating && self.pause_end(press.key, policy).is_some_and(|end| press.at < end)
            {
                return Err(Rejection::NoPause);
            }
            if !self.was_seen_for(REACTION_TIME, press.at) {
                return Err(Rejection::TooEarly);
            }
        }
        let may_be_held = self.repeats_within(MAX_REPEAT_DELAY, press);
        let due = if may_be_held { press.at + MAX_REPEAT_INTERVAL } else { press.at };
        self.queue.push_back(QueuedKey { key: press.key, due, policy });
        Ok(false)
    }

    fn reject(&mut self, rejection: Rejection, policy: KeyPolicy) {
        self.rejection = Some(rejection);
        self.has_overrun |= policy == KeyPolicy::TurnOver;
    }

    /// Returns the time before which `key` would not count because the keys have not paused.
    fn pause_end(&self, key: Key, policy: KeyPolicy) -> Option<Instant> {
        let last = self.last?;
        let is_same_key = last.key.to_lowercase() == key.to_lowercase();
        let is_turn_over = policy == KeyPolicy::TurnOver || self.has_overrun;
        // Space and Enter skip animations, so pressing them often is no accident.
        if is_same_key && is_turn_over && !SPACE.matches(key) {
            Some(last.at + LONG_PAUSE)
        } else {
            (is_same_key || is_turn_over).then_some(last.at + SHORT_PAUSE)
        }
    }

    /// Returns the time at which R can start the next turn, if that time is still to come.
    pub fn turn_start(&self, readiness: Readiness, now: Instant) -> Option<Instant> {
        let end = self.pause_end(Key::Char('r'), KeyPolicy::TurnOver)?;
        (readiness.policy == KeyPolicy::TurnOver && now < end).then_some(end)
    }

    fn repeats_within(&self, interval: Duration, press: Press) -> bool {
        self.last.is_some_and(|last| last.key == press.key && press.at < last.at + interval)
    }

    fn was_seen_for(&self, duration: Duration, now: Instant) -> bool {
        self.shown_at.is_some_and(|shown_at| shown_at + duration <= now)
    }

    /// Returns the key that will be dispatched next.
    pub fn queued_key(&self) -> Option<Key> {
        self.queue.front().map(|queued| queued.key)
    }

    /// Takes the next queued key if its time has come.
    pub fn pop_due(&mut self, readiness: Readiness, now: Instant) -> Option<Key> {
        let has_turn_ended = self.queue.front()?.policy != readiness.policy;
        let is_due = self.queue_deadline().is_some_and(|deadline| deadline <= now);
        if has_turn_ended || is_due { self.pop(readiness) } else { None }
    }

    /// Takes the next queued key without waiting. If the turn has ended, discards the queue.
    pub fn pop(&mut self, readiness: Readiness) -> Option<Key> {
        let queued = self.queue.pop_front()?;
        if queued.policy != readiness.policy {
            self.queue.clear();
            self.reject(Rejection::NoPause, readiness.policy);
            return None;
        }
        Some(queued.key)
    }

    fn queue_deadline(&self) -> Option<Instant> {
        Some(self.queue.front()?.due.max(self.shown_at? + MIN_FACE_TIME))
    }

    /// Returns the next time at which the guard has a key to release or the screen must change.
    pub fn deadline(&self, readiness: Readiness, now: Instant) -> Option<Instant> {
        let deadlines =
            [self.queue_deadline(), self.turn_start(readiness, now), self.notice_end(now)];
        deadlines.into_iter().flatten().min()
    }

    /// Returns the line that tells the player that a key was ignored, for about a second after it.
    pub fn notice(&self, now: Instant) -> Option<&'static str> {
        self.notice_end(now)?;
        Some(match self.rejection? {
            Rejection::Held => "Key ignored: a held key counts once.",
            Rejection::TooEarly => "Key ignored: wait for the question.",
            Rejection::NoPause => "Key ignored: pause, then press again.",
        })
    }

    fn notice_end(&self, now: Instant) -> Option<Instant> {
        let end = self.last?.at + LONG_PAUSE;
        (self.rejection.is_some() && now < end).then_some(end)
    }
}

impl KeyPolicy {
    /// Returns the readiness of a screen that is waiting for a key under this policy.
    pub fn waiting(self) -> Readiness {
        Readiness { policy: self, is_animating: false }
    }
}
