//! What the game screen is showing, and for how long. It trails the driver while dice tumble, so
//! nothing that is drawn can give a roll away.

use std::time::{Duration, Instant};

use super::driver::Driver;
use crate::engine::rules::{Effect, Event, Game, Move, Outcome, Roll, Seat};
use crate::engine::transcript::Question;
use crate::store::settings::Speed;
use crate::tui::input::guard::{RESULT_PAUSE, Readiness};

const FRAME: Duration = Duration::from_millis(25);
// At normal speed.
const TUMBLE: Duration = Duration::from_millis(500);
const POINTS_MOVE: Duration = Duration::from_millis(450);
const CELEBRATION: Duration = Duration::from_millis(2200);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// Pig's pause before a turn.
    Ready,
    /// The driver has this event already; the screen has not.
    Tumbling(Event),
    /// The latest event stays to be read.
    Showing,
    Asking,
    /// The result is up, but takes no answer yet.
    Ending,
    Over,
}

#[derive(Clone, Copy)]
pub struct Latest {
    pub event: Event,
    pub at: Instant,
}

pub struct Timeline {
    pub shown: Game,
    pub latest: Option<Latest>,
    /// The dice that lie on the table.
    pub dice: Option<Roll>,
    pub stage: Stage,
    since: Instant,
}

/// The time, and how fast it passes.
#[derive(Clone, Copy)]
pub struct Clock {
    pub now: Instant,
    pub speed: Speed,
}

impl Timeline {
    pub fn new(driver: &Driver, now: Instant) -> Timeline {
        let shown = driver.record().start();
        Timeline { shown, latest: None, dice: None, stage: stage_at(&shown, driver), since: now }
    }

    pub fn show(&mut self, event: Event, driver: &Driver, now: Instant) {
        self.shown = event.after;
        self.latest = Some(Latest { event, at: now });
        self.dice = event.roll().or(self.dice);
        self.enter(stage_at(&self.shown, driver), now);
    }

    pub fn enter(&mut self, stage: Stage, now: Instant) {
        self.stage = stage;
        self.since = now;
    }

    pub fn news(&self) -> Option<Event> {
        self.latest.map(|latest| latest.event)
    }

    pub fn is_tumbling(&self) -> bool {
        matches!(self.stage, Stage::Tumbling(_))
    }

    pub fn readiness(&self) -> Readiness {
        match self.stage {
            Stage::Tumbling(_) | Stage::Showing => Readiness::Busy,
            // No roll has come before a game's first pause, so no key can be late for one.
            Stage::Ready if self.latest.is_none() => Readiness::Free,
            Stage::Ready | Stage::Asking => Readiness::Asking { since: self.since },
            Stage::Ending | Stage::Over => {
                Readiness::Result { since: self.latest.map_or(self.since, |latest| latest.at) }
            }
        }
    }

    /// When the stage ends by itself, if it does.
    pub fn deadline(&self, speed: Speed, is_paused: bool) -> Option<Instant> {
        let length = match self.stage {
            Stage::Ready | Stage::Asking | Stage::Over => return None,
            Stage::Showing if is_paused => return None,
            Stage::Showing => speed.scale(self.news().map_or(Duration::ZERO, reading_time)),
            Stage::Tumbling(_) => speed.scale(TUMBLE),
            Stage::Ending if speed == Speed::Instant => Duration::ZERO,
            Stage::Ending => RESULT_PAUSE,
        };
        Some(self.since + length)
    }

    pub fn next_frame(&self, clock: Clock, is_paused: bool) -> Option<Instant> {
        let is_moving = self.is_tumbling()
            || self.points_moved(clock) < 1.0
            || self.celebration(clock).is_some();
        let frame = is_moving.then_some(clock.now + FRAME);
        frame.into_iter().chain(self.deadline(clock.speed, is_paused)).min()
    }

    /// How far the dice have flown, from 0 to 1, if they are in the air.
    pub fn thrown(&self, clock: Clock) -> Option<f64> {
        self.is_tumbling().then(|| clock.progress(self.since, TUMBLE))
    }

    /// How far the latest event's points have travelled, from 0 to 1.
    pub fn points_moved(&self, clock: Clock) -> f64 {
        let moving = self.latest.filter(|latest| latest.event.ends_turn());
        moving.map_or(1.0, |latest| clock.progress(latest.at, POINTS_MOVE))
    }

    pub fn celebration(&self, clock: Clock) -> Option<f64> {
        let won = self.shown.outcome() == Some(Outcome::Won(Seat::First));
        let done = clock.progress(self.latest?.at, CELEBRATION);
        (won && done < 1.0).then_some(done)
    }

    /// Whose dice are on screen: a turn that has ended keeps them until it has been read.
    pub fn actor(&self) -> Seat {
        let being_read = self.news().filter(|_| self.stage == Stage::Showing);
        being_read.map_or(self.shown.turn(), |event| event.seat())
    }
}

impl Clock {
    /// From 0 to 1, for something that takes `length` at normal speed.
    fn progress(self, since: Instant, length: Duration) -> f64 {
        let spent = self.now - since;
        let length = self.speed.scale(length);
        if spent < length { spent.div_duration_f64(length) } else { 1.0 }
    }
}

/// The stage that begins once this position is on screen.
fn stage_at(game: &Game, driver: &Driver) -> Stage {
    match driver {
        Driver::Replay(_) if game.is_over() => Stage::Over,
        Driver::Replay(_) => Stage::Showing,
        Driver::Live(table) => {
            if game.is_over() {
                Stage::Ending
            } else if Question::at(game) == Some(Question::Continue) {
                Stage::Ready
            } else if game.chooser().is_some_and(|seat| table.record().is_person(seat)) {
                Stage::Asking
            } else {
                Stage::Showing
            }
        }
    }
}

/// How long an event stays, at normal speed, before the game goes on.
fn reading_time(event: Event) -> Duration {
    let ends_round = event.after.round() > event.before.round();
    Duration::from_millis(match event.effect {
        Effect::Halved | Effect::Wiped => 1600,
        Effect::Declined => 0,
        Effect::Offered => 650,
        Effect::Bust | Effect::Scored(_) if ends_round => 1200,
        Effect::Bust | Effect::Scored(_) => match event.action {
            Move::Roll(_) => 1000,
            Move::Choose(_) => 600,
        },
    })
}
