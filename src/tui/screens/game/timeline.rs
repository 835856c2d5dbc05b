//! The pacing of the game screen: what it shows, and for how long.

use std::time::{Duration, Instant};

use super::driver::Driver;
use crate::engine::record::Record;
use crate::engine::rules::{BySeat, Effect, Event, Game, GameKind, Outcome, Phase, Roll};
use crate::store::settings::Speed;
use crate::tui::keyboard::guard::{KeyPolicy, QUESTION_DELAY};

/// The time between frames. More frames would hardly be noticed, and would clog a slow connection.
const FRAME_INTERVAL: Duration = Duration::from_millis(40);
/// How long a person's bust against the computer is on screen before a key can start the next turn.
const BUST_TIME: Duration = Duration::from_millis(800);
/// The same wait for a bust with two players, where a stray key would play the other person's turn.
const TWO_PLAYER_BUST_TIME: Duration = Duration::from_millis(1500);
/// How long the result is on screen before a key can dismiss it.
const RESULT_TIME: Duration = Duration::from_millis(1500);
/// How long the dice tumble at normal speed.
const TUMBLE_TIME: Duration = Duration::from_millis(320);
/// How long the die tumbles while the player is tapping, at any speed.
const SHORT_TUMBLE_TIME: Duration = Duration::from_millis(50);
/// How long the board is shown before the first roll, in a game that starts without a key.
const OPENING_TIME: Duration = Duration::from_millis(1200);
const POINTS_TIME: Duration = Duration::from_millis(350);
/// How long the last dice stay in view before the result replaces them.
const FINAL_ROLL_TIME: Duration = Duration::from_millis(700);
const EFFECT_TIME: Duration = Duration::from_millis(2400);

/// What the game screen is doing at the moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// Waiting for a key to start a new game, or any turn in Pig or between two people.
    Ready,
    /// The dice are in the air. The driver has played this event, but the screen does not show it
    /// yet.
    Tumbling(Event),
    /// The latest event stays on screen for long enough to be read.
    Showing,
    Asking,
    /// A person's bust is on screen, and the prompt for the next turn is not there yet.
    Busted,
    /// The game's last move and then its result are on screen, and no question is asked yet.
    Ending,
    Over,
}

/// An event, and the moment at which it appeared on screen.
#[derive(Clone, Copy)]
struct ShownEvent {
    event: Event,
    at: Instant,
}

/// The game as the screen shows it. It stays one event behind the driver while dice tumble, so
/// nothing that is drawn can reveal a roll early.
pub struct Timeline {
    pub shown: Game,
    /// The latest event of the turn on screen.
    latest: Option<ShownEvent>,
    /// The event that the caption describes. It stays until another one replaces it.
    pub message: Option<Event>,
    /// The rolls of the turn on screen.
    pub rolls: Vec<Roll>,
    /// The event that ended each seat's last turn.
    pub turn_ends: BySeat<Option<Event>>,
    pub stage: Stage,
    since: Instant,
    /// Whether the dice in the air were thrown by a quick tap.
    is_tumble_short: bool,
    /// How long [`Stage::Showing`] lasts at normal speed.
    reading_time: Duration,
    /// How long a person's bust is on screen before a key counts.
    bust_time: Duration,
}

/// The current instant, and the speed of the animations.
#[derive(Clone, Copy)]
pub struct Clock {
    pub now: Instant,
    pub speed: Speed,
}

impl Timeline {
    pub fn new(driver: &Driver, now: Instant) -> Timeline {
        let shown = driver.record().start();
        let has_two_players = driver.record().opponent.is_human();
        Timeline {
            shown,
            latest: None,
            message: None,
            rolls: Vec::new(),
            turn_ends: BySeat::default(),
            stage: stage_at(&shown, driver),
            since: now,
            is_tumble_short: false,
            reading_time: OPENING_TIME,
            bust_time: if has_two_players { TWO_PLAYER_BUST_TIME } else { BUST_TIME },
        }
    }

    pub fn start_tumble(&mut self, event: Event, now: Instant) {
        self.clear_finished_turn();
        self.enter(Stage::Tumbling(event), now);
        self.is_tumble_short = false;
    }

    pub fn shorten_tumble(&mut self) {
        self.is_tumble_short = true;
    }

    /// Puts an event on screen, and enters the stage that follows it.
    pub fn show(&mut self, event: Event, driver: &Driver, now: Instant) {
        self.clear_finished_turn();
        self.shown = event.after;
        self.latest = Some(ShownEvent { event, at: now });
        // In Bank the turns follow each other without a key, so a sum leaves the message in place.
        if event.effect != Effect::Offered || event.before.kind() == GameKind::Pig {
            self.message = Some(event);
        }
        let is_persons = driver.record().is_person(event.seat());
        let is_by_key = is_persons && matches!(driver, Driver::Live(_));
        self.reading_time = reading_time(event, is_by_key);
        self.rolls.extend(event.roll());
        if event.ends_turn() {
            self.turn_ends[event.seat()] = Some(event);
        }
        let is_bust = event.roll().is_some() && event.ends_turn();
        let stage = match stage_at(&self.shown, driver) {
            Stage::Ready if is_bust && is_persons => Stage::Busted,
            stage => stage,
        };
        self.enter(stage, now);
    }

    fn clear_finished_turn(&mut self) {
        if self.latest.take_if(|latest| latest.event.ends_turn()).is_some() {
            self.rolls.clear();
        }
    }

    pub fn enter(&mut self, stage: Stage, now: Instant) {
        self.stage = stage;
        self.since = now;
    }

    pub fn latest_event(&self) -> Option<Event> {
        self.latest.map(|latest| latest.event)
    }

    /// Returns true if another player's dice have landed since the message appeared.
    pub fn is_message_old(&self) -> bool {
        let events = self.message.zip(self.latest_event());
        events.is_some_and(|(message, latest)| message.seat() != latest.seat())
    }

    /// Returns the event that the game has paused to show, if there is one.
    pub fn paused_event(&self) -> Option<Event> {
        self.latest_event().filter(|_| self.stage == Stage::Showing)
    }

    pub fn is_tumbling(&self) -> bool {
        matches!(self.stage, Stage::Tumbling(_))
    }

    /// Returns which keys count at this moment of a live game.
    pub fn key_policy(&self, record: &Record) -> KeyPolicy {
        let is_own_turn_of_pig =
            self.shown.kind() == GameKind::Pig && record.is_person(self.shown.turn());
        match self.stage {
            Stage::Busted | Stage::Ending => KeyPolicy::Blocked,
            Stage::Ready | Stage::Over => KeyPolicy::Question,
            _ if is_own_turn_of_pig => KeyPolicy::EveryTap,
            Stage::Asking => KeyPolicy::Question,
            Stage::Tumbling(_) | Stage::Showing => KeyPolicy::SkipOnly,
        }
    }

    /// Returns when the current stage ends, or `None` if it waits for a key.
    pub fn deadline(&self, speed: Speed, is_paused: bool) -> Option<Instant> {
        let length = match self.stage {
            Stage::Ready | Stage::Asking | Stage::Over => return None,
            Stage::Showing if is_paused => return None,
            Stage::Showing => speed.scale(self.reading_time),
            Stage::Tumbling(_) => self.tumble_time(speed),
            Stage::Busted | Stage::Ending if speed == Speed::Instant => Duration::ZERO,
            // The next stage withholds its prompt for the rest of the wait.
            Stage::Busted => self.bust_time - QUESTION_DELAY,
            Stage::Ending => speed.scale(FINAL_ROLL_TIME) + RESULT_TIME - QUESTION_DELAY,
        };
        Some(self.since + length)
    }

    fn tumble_time(&self, speed: Speed) -> Duration {
        if self.is_tumble_short { SHORT_TUMBLE_TIME } else { speed.scale(TUMBLE_TIME) }
    }

    /// Returns when the next frame is due, or `None` if nothing is moving.
    pub fn next_frame(&self, clock: Clock, is_paused: bool) -> Option<Instant> {
        let is_moving = self.is_tumbling()
            || self.points_progress(clock).is_some()
            || (self.shown.is_over()
                && self.since_latest(clock, FINAL_ROLL_TIME + EFFECT_TIME) < 1.0);
        let frame = is_moving.then_some(clock.now + FRAME_INTERVAL);
        frame.into_iter().chain(self.deadline(clock.speed, is_paused)).min()
    }

    /// Returns the progress of the tumble from 0 to 1, or `None` if no dice are in the air.
    pub fn tumble_progress(&self, clock: Clock) -> Option<f64> {
        self.is_tumbling().then(|| progress(clock.now - self.since, self.tumble_time(clock.speed)))
    }

    /// Returns the progress of the flying coins from 0 to 1, or `None` if none are flying.
    pub fn points_progress(&self, clock: Clock) -> Option<f64> {
        let progress = self.since_latest(clock, POINTS_TIME);
        (self.latest_event()?.ends_turn() && progress < 1.0).then_some(progress)
    }

    /// Returns the outcome, once it is time to announce it.
    pub fn result(&self, clock: Clock) -> Option<Outcome> {
        self.shown.outcome().filter(|_| self.since_latest(clock, FINAL_ROLL_TIME) >= 1.0)
    }

    /// Returns the progress of the confetti or rain from 0 to 1, or `None` if none is falling.
    pub fn effect(&self, clock: Clock) -> Option<f64> {
        let progress =
            clock.progress(self.latest?.at + clock.speed.scale(FINAL_ROLL_TIME), EFFECT_TIME);
        (progress < 1.0).then_some(progress)
    }

    fn since_latest(&self, clock: Clock, length: Duration) -> f64 {
        self.latest.map_or(1.0, |latest| clock.progress(latest.at, length))
    }
}

impl Clock {
    /// Returns the progress, from 0 to 1, of an animation that takes `length` at normal speed.
    fn progress(self, since: Instant, length: Duration) -> f64 {
        progress(self.now - since, self.speed.scale(length))
    }
}

fn progress(spent: Duration, length: Duration) -> f64 {
    if spent < length { spent.div_duration_f64(length) } else { 1.0 }
}

/// Returns the stage that begins once this position is on screen.
fn stage_at(game: &Game, driver: &Driver) -> Stage {
    match driver {
        Driver::Replay(_) if game.is_over() => Stage::Over,
        Driver::Replay(_) => Stage::Showing,
        Driver::Live(live_game) => {
            if game.is_over() {
                Stage::Ending
            } else if waits_for_start(game, live_game.record()) {
                Stage::Ready
            } else if game.chooser().is_some_and(|seat| live_game.record().is_person(seat)) {
                Stage::Asking
            } else {
                Stage::Showing
            }
        }
    }
}

/// Returns true at the start of a turn that needs a key: any turn of Pig, or of two people.
fn waits_for_start(game: &Game, record: &Record) -> bool {
    game.phase() == Phase::Starting && (game.kind() == GameKind::Pig || record.opponent.is_human())
}

/// Returns how long the game pauses after an event at normal speed. `is_by_key` says whether it
/// is the turn of a person at the keyboard.
fn reading_time(event: Event, is_by_key: bool) -> Duration {
    match event.effect {
        Effect::Declined if is_by_key || event.before.kind() == GameKind::Pig => Duration::ZERO,
        // The next roll may replace this message, and one tumble is too short to read it.
        Effect::Declined => Duration::from_millis(330),
        Effect::Offered => Duration::from_millis(250),
        Effect::Scored(_) => POINTS_TIME,
        Effect::Bust => Duration::from_millis(450),
        Effect::Halved | Effect::Wiped => Duration::from_millis(1100),
    }
}
