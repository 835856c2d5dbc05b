//! A game on screen. The driver makes events, the timeline paces them, and the view only reads.

pub mod caption;
mod driver;
mod log;
mod timeline;
mod view;

use std::time::Instant;

use ratatui::prelude::*;

use crate::engine::record::Record;
use crate::engine::rules::{Choice, Event, Kind};
use crate::engine::solver::Solution;
use crate::engine::table::{Step, Table};
use crate::engine::transcript::{self, Tone};
use crate::store::settings::{Setting, Speed, Transcript};
use crate::tui::input::controls::{
    self, ADVICE, Binding, ENTER, HELP, NO, ODDS, REVIEW, ROLL, SPACE, TRANSCRIPT, YES,
};
use crate::tui::input::guard::Readiness;
use crate::tui::input::motion::{Direction, Motion};
use crate::tui::screen::{Actions, Context, Destination, Nav, Screen};
use crate::tui::session::Session;
use driver::{Driver, Replay};
use log::Log;
use timeline::{Stage, Timeline};
use view::View;

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Choice),
    StartTurn,
    /// On to the next question.
    Skip,
    Rematch,
    Leave,
    Pause,
    Step(Direction),
    Scroll(Motion),
    Speed(Direction),
    Advice,
    Odds,
    Transcript,
    Review,
    Help,
}

pub struct GameScreen {
    driver: Driver,
    timeline: Timeline,
    log: Log,
    /// Advice was asked for on the choice in view.
    advised: bool,
}

impl GameScreen {
    pub fn live(table: Table, now: Instant) -> GameScreen {
        GameScreen::new(Driver::Live(table), now)
    }

    pub fn replay(record: Record, speed: Speed, now: Instant) -> GameScreen {
        let solution = Solution::new(record.rules());
        // At instant speed it would be over before it was seen.
        let paused = speed == Speed::Instant;
        GameScreen::new(Driver::Replay(Replay::new(record, solution, paused)), now)
    }

    fn new(driver: Driver, now: Instant) -> GameScreen {
        let timeline = Timeline::new(&driver, now);
        let mut screen = GameScreen { driver, timeline, log: Log::new(), advised: false };
        screen.catch_up(now);
        screen
    }

    /// Shows the driver's game from its start to where it stands.
    fn catch_up(&mut self, now: Instant) {
        self.timeline = Timeline::new(&self.driver, now);
        self.log.write(transcript::opening(&self.timeline.shown));
        self.write_prompt();
        for event in self.driver.events_so_far() {
            self.show(event, now);
        }
    }

    /// Ends the stage that is under way, unless it waits for an answer.
    fn proceed(&mut self, session: &mut Session, now: Instant) -> Nav {
        match self.timeline.stage {
            Stage::Tumbling(event) => self.reveal(event, session, now),
            Stage::Ready | Stage::Showing => match self.driver.step(&mut session.store) {
                Ok(Step::Played(event)) if event.roll().is_some() => {
                    self.timeline.throw(event, now);
                }
                Ok(Step::Played(event)) => self.reveal(event, session, now),
                Ok(Step::NeedsChoice) => self.timeline.enter(Stage::Asking, now),
                Ok(Step::Over) => self.timeline.enter(Stage::Over, now),
                Err(_) => return Nav::OutOfDice,
            },
            Stage::Ending => self.timeline.enter(Stage::Over, now),
            Stage::Asking | Stage::Over => {}
        }
        Nav::Stay
    }

    fn skip(&mut self, session: &mut Session, now: Instant) -> Nav {
        while self.timeline.readiness() == Readiness::Busy {
            if let Nav::OutOfDice = self.proceed(session, now) {
                return Nav::OutOfDice;
            }
        }
        Nav::Stay
    }

    fn settle_dice(&mut self, session: &mut Session, now: Instant) {
        if let Stage::Tumbling(event) = self.timeline.stage {
            self.reveal(event, session, now);
        }
    }

    fn reveal(&mut self, event: Event, session: &mut Session, now: Instant) {
        self.show(event, now);
        if event.after.is_over() && matches!(self.driver, Driver::Live(_)) {
            session.tally.count(self.driver.record());
        }
    }

    fn show(&mut self, event: Event, now: Instant) {
        self.timeline.show(event, &self.driver, now);
        self.advised = false;
        self.log.note(event, self.driver.record().opponent.name(event.seat()));
        self.log.write(transcript::answer_and_narrate(&event));
        self.write_prompt();
    }

    fn write_prompt(&mut self) {
        let is_end_of_replay = self.timeline.stage == Stage::Over;
        if !is_end_of_replay {
            self.log.write(transcript::prompt(&self.timeline.shown));
        }
    }

    fn rematch(&mut self, now: Instant) {
        let Driver::Live(table) = &mut self.driver else { return };
        table.rematch();
        // As in plain mode, one Pig transcript runs on, and a Bank transcript is one game.
        match table.game().kind() {
            Kind::Pig => self.log.write([Tone::Standing.says("y\n\n")]),
            Kind::Bank => self.log = Log::new(),
        }
        self.log.turn_page();
        self.catch_up(now);
    }

    /// Pauses a replay, one move on or back.
    fn step(&mut self, direction: Direction, session: &mut Session, now: Instant) {
        let Driver::Replay(replay) = &mut self.driver else { return };
        replay.paused = true;
        match direction {
            Direction::Back => {
                replay.at = replay.at.saturating_sub(1);
                self.log = Log::new();
                self.catch_up(now);
            }
            Direction::Forward => {
                if !self.timeline.is_tumbling() {
                    self.proceed(session, now);
                }
                self.settle_dice(session, now);
            }
        }
    }

    fn live_bindings(&self) -> Vec<Binding<Action>> {
        let review = REVIEW.does(Action::Review);
        match self.timeline.stage {
            Stage::Ready => {
                vec![ROLL.does(Action::StartTurn), ENTER.does(Action::StartTurn).ranked(8)]
            }
            Stage::Asking => {
                let mut bindings = controls::choices(self.timeline.shown.kind(), Action::Choose);
                bindings.push(ADVICE.does(Action::Advice));
                bindings
            }
            Stage::Tumbling(_) | Stage::Showing => vec![SPACE.to("skip").does(Action::Skip)],
            Stage::Ending => vec![review],
            Stage::Over => vec![YES.does(Action::Rematch), NO.does(Action::Leave), review],
        }
    }

    fn replay_bindings(&self, replay: &Replay) -> Vec<Binding<Action>> {
        let first = if self.timeline.shown.is_over() {
            REVIEW.does(Action::Review)
        } else {
            SPACE.to(if replay.paused { "play" } else { "pause" }).does(Action::Pause)
        };
        vec![first, controls::sideways(Action::Step).to("step")]
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a> {
        View { driver: &self.driver, timeline: &self.timeline, log: &self.log, context }
    }
}

impl Actions for GameScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let mut bindings = match &self.driver {
            Driver::Live(_) => self.live_bindings(),
            Driver::Replay(replay) => self.replay_bindings(replay),
        };
        bindings.push(ODDS.does(Action::Odds));
        bindings.push(TRANSCRIPT.does(Action::Transcript));
        bindings.push(controls::scroll(Action::Scroll));
        bindings.push(controls::speed(Action::Speed));
        bindings.push(HELP.does(Action::Help));
        bindings
    }

    fn act(&mut self, action: Action, session: &mut Session, now: Instant) -> Nav {
        if matches!(self.driver, Driver::Live(_)) {
            self.settle_dice(session, now);
        }
        match action {
            Action::Choose(choice) => {
                if let Some(event) = self.driver.choose(choice, &mut session.store) {
                    self.reveal(event, session, now);
                }
            }
            Action::StartTurn => return self.proceed(session, now),
            Action::Skip => return self.skip(session, now),
            Action::Rematch => self.rematch(now),
            Action::Leave => return Nav::Back,
            Action::Pause => {
                if let Driver::Replay(replay) = &mut self.driver {
                    replay.paused = !replay.paused;
                }
            }
            Action::Step(direction) => self.step(direction, session, now),
            Action::Scroll(motion) => self.log.scroll(session.settings().transcript, motion),
            Action::Speed(direction) => return Nav::Say(session.shift_speed(direction)),
            Action::Advice => self.advised = !self.advised,
            Action::Odds => session.preferences.change(Setting::Odds(!session.settings().odds)),
            Action::Transcript => {
                let other = match session.settings().transcript {
                    Transcript::Turns => Transcript::Exact,
                    Transcript::Exact => Transcript::Turns,
                };
                session.preferences.change(Setting::Transcript(other));
            }
            Action::Review => {
                let record = self.driver.record().clone();
                return Nav::Open(Destination::Review(record, self.driver.solution().clone()));
            }
            Action::Help => return Nav::Open(Destination::Help(Some(self.timeline.shown.rules()))),
        }
        Nav::Stay
    }
}

impl Screen for GameScreen {
    fn fit(&mut self, context: &Context, area: Rect) {
        self.log.fit(context.session.settings().transcript, view::log_room(area));
    }

    fn draw(&self, context: &Context, area: Rect, buffer: &mut Buffer) {
        self.view(context).draw(area, buffer);
    }

    fn notice(&self, context: &Context) -> Option<Line<'static>> {
        let view = self.view(context);
        if self.advised {
            view.advice()
        } else {
            context.session.settings().odds.then(|| view.odds())
        }
    }

    fn readiness(&self) -> Readiness {
        match self.driver {
            Driver::Live(_) => self.timeline.readiness(),
            Driver::Replay(_) => Readiness::Free,
        }
    }

    fn advance(&mut self, session: &mut Session, now: Instant) -> Nav {
        let speed = session.settings().speed;
        while self.timeline.deadline(speed, self.driver.is_paused()).is_some_and(|due| due <= now) {
            if let Nav::OutOfDice = self.proceed(session, now) {
                return Nav::OutOfDice;
            }
        }
        Nav::Stay
    }

    fn next_frame(&self, context: &Context) -> Option<Instant> {
        self.timeline.next_frame(self.view(context).clock(), self.driver.is_paused())
    }

    fn hurry(&mut self, session: &mut Session, now: Instant) -> Nav {
        self.proceed(session, now)
    }

    fn back(&mut self, session: &mut Session, now: Instant) -> Nav {
        let Driver::Live(table) = &self.driver else { return Nav::Back };
        if !table.game().is_over() {
            session.lobby.leave(table.clone());
        } else if self.timeline.is_tumbling() {
            // Leaving now would hide the result.
            self.settle_dice(session, now);
            return Nav::Stay;
        }
        Nav::Back
    }
}
