//! The game screen. The driver produces events, the timeline paces them, and the view turns the
//! result into a board.

mod actions;
mod advice_pane;
mod driver;
mod timeline;
mod transcript_pane;
mod view;

use std::time::Instant;

use ratatui::prelude::*;

use crate::analysis::review::Review;
use crate::engine::live_game::{LiveGame, Step};
use crate::engine::players::Opponent;
use crate::engine::record::Record;
use crate::engine::rules::{Event, GameKind};
use crate::engine::solver::Solution;
use crate::engine::transcript::{self, Tone};
use crate::store::settings::{Setting, Speed, TranscriptMode};
use crate::tui::keyboard::guard::KeyPolicy;
use crate::tui::keyboard::motion::NavDirection;
use crate::tui::keyboard::shortcuts::{Binding, LAST};
use crate::tui::screen::{Actions, Destination, DrawContext, HelpTopic, Nav, Screen};
use crate::tui::session::Session;
use crate::tui::widgets::board::BoardLayout;
use crate::tui::widgets::panel::{self, Heading};
use actions::{Action, Seek};
use advice_pane::AdvicePane;
use driver::{Driver, Playback};
use timeline::{Stage, Timeline};
use transcript_pane::TranscriptPane;

/// The screen on which a game is played or replayed.
pub struct GameScreen {
    driver: Driver,
    timeline: Timeline,
    transcript: TranscriptPane,
    /// Whether advice is showing. In a live game it lasts for one choice, and in a replay until it
    /// is turned off.
    shows_advice: bool,
    /// The short summary of the review. It is empty until the game is over.
    review_summary: Vec<String>,
}

impl GameScreen {
    /// Opens a live game. A new one waits for a key, so that the player can first read the rule.
    pub fn live(live_game: LiveGame, speed: Speed, now: Instant) -> GameScreen {
        let waits = live_game.record().moves().is_empty() && speed != Speed::Instant;
        let mut screen = GameScreen::new(Driver::Live(live_game), now);
        if waits {
            screen.timeline.enter(Stage::Ready, now);
        }
        screen
    }

    pub fn replay(record: Record, speed: Speed, now: Instant) -> GameScreen {
        let solution = Solution::new(record.rules());
        // At instant speed, a replay that started playing would be over before it was seen.
        let paused = speed == Speed::Instant;
        GameScreen::new(Driver::Replay(Playback::new(record, solution, 0, paused)), now)
    }

    /// Opens a replay with advice showing, paused after `index` moves.
    pub fn mistake(record: Record, solution: Solution, index: usize, now: Instant) -> GameScreen {
        let driver = Driver::Replay(Playback::new(record, solution, index, true));
        GameScreen { shows_advice: true, ..GameScreen::new(driver, now) }
    }

    fn new(driver: Driver, now: Instant) -> GameScreen {
        let timeline = Timeline::new(&driver, now);
        let mut screen = GameScreen {
            driver,
            timeline,
            transcript: TranscriptPane::new(),
            shows_advice: false,
            review_summary: Vec::new(),
        };
        screen.catch_up(now);
        screen
    }

    /// Rebuilds the timeline and the transcript from the events so far, without animation.
    fn catch_up(&mut self, now: Instant) {
        self.timeline = Timeline::new(&self.driver, now);
        self.transcript.write(transcript::opening(&self.timeline.shown));
        self.write_prompt();
        for event in self.driver.events_so_far() {
            self.show(event, now);
        }
    }

    /// Ends the current stage, unless it is waiting for an answer.
    fn proceed(&mut self, session: &mut Session, now: Instant) -> Nav {
        match self.timeline.stage {
            Stage::Tumbling(event) => self.reveal(event, session, now),
            Stage::Ready | Stage::Showing => match self.driver.step(&mut session.store.games) {
                Ok(Step::Played(event)) if event.roll().is_some() => {
                    self.timeline.start_tumble(event, now);
                }
                Ok(Step::Played(event)) => self.reveal(event, session, now),
                Ok(Step::NeedsChoice) => self.timeline.enter(Stage::Asking, now),
                Ok(Step::Over) => self.timeline.enter(Stage::Over, now),
                Err(_) => return Nav::OutOfDice,
            },
            Stage::Busted => self.timeline.enter(Stage::Ready, now),
            Stage::Ending => self.timeline.enter(Stage::Over, now),
            Stage::Asking | Stage::Over => {}
        }
        Nav::Stay
    }

    fn reveal(&mut self, event: Event, session: &mut Session, now: Instant) {
        self.show(event, now);
        if event.after.is_over() && matches!(self.driver, Driver::Live(_)) {
            session.finished.push(self.driver.record().clone());
        }
    }

    fn show(&mut self, event: Event, now: Instant) {
        self.timeline.show(event, &self.driver, now);
        if event.after.is_over() {
            self.review_summary =
                Review::new(self.driver.record(), self.driver.solution()).short_summary();
        }
        self.transcript.add_event(event, self.driver.record().opponent.name(event.seat()));
        self.transcript.write(transcript::answer_and_narrate(&event));
        self.write_prompt();
    }

    fn write_prompt(&mut self) {
        let is_end_of_replay = self.timeline.stage == Stage::Over;
        if !is_end_of_replay {
            self.transcript.write(transcript::prompt(&self.timeline.shown));
        }
    }

    fn rematch(&mut self, now: Instant) {
        let Driver::Live(live_game) = &mut self.driver else { return };
        live_game.rematch();
        // As in plain mode, Pig's transcript continues across games and Bank's holds one game.
        match live_game.game().kind() {
            GameKind::Pig => self.transcript.write([Tone::Scores.passage("y\n\n")]),
            GameKind::Bank => self.transcript = TranscriptPane::new(),
        }
        self.transcript.start_game();
        self.catch_up(now);
    }

    fn seek(&mut self, seek: Seek, now: Instant) {
        let Driver::Replay(replay) = &mut self.driver else { return };
        // While the dice tumble, the driver is one event ahead of the screen.
        let shown = replay.at - usize::from(self.timeline.is_tumbling());
        replay.pause_at(match seek {
            Seek::Step(NavDirection::Back) => shown.saturating_sub(1),
            Seek::Step(NavDirection::Forward) => shown + 1,
            Seek::Start => 0,
            Seek::End => usize::MAX,
        });
        self.transcript = TranscriptPane::new();
        self.catch_up(now);
    }

    fn opponent(&self) -> Opponent {
        self.driver.record().opponent
    }

    /// Returns true if advice is on screen. A replay keeps the pane between choices, so that it
    /// does not flicker.
    fn has_advice_pane(&self) -> bool {
        let game = &self.timeline.shown;
        self.shows_advice
            && match self.driver {
                Driver::Live(_) => game.chooser().is_some(),
                Driver::Replay(_) => !game.is_over(),
            }
    }

    fn draw_transcript(&mut self, frame: &mut Frame, layout: &BoardLayout, mode: TranscriptMode) {
        if layout.is_lower_framed() {
            let title = match mode {
                TranscriptMode::Turns => "Transcript",
                TranscriptMode::Exact => "Transcript, as exact text",
            };
            let note = match self.driver {
                _ if self.transcript.state(mode).is_following() => String::new(),
                Driver::Live(_) => format!(" more below; {LAST} follows new lines "),
                Driver::Replay(_) => " more below ".into(),
            };
            let block = panel::titled(title).title_bottom(Line::raw(note).right_aligned());
            frame.render_widget(block, layout.lower);
        }
        self.transcript.draw(frame, layout.lower_text_area(), mode);
    }
}

impl Actions for GameScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        actions::bindings(&self.driver, &self.timeline)
    }

    fn act(&mut self, action: Action, session: &mut Session, now: Instant) -> Nav {
        match action {
            Action::Choose(choice) => {
                self.shows_advice = false;
                if let Some(event) = self.driver.choose(choice, &mut session.store.games) {
                    self.reveal(event, session, now);
                }
            }
            Action::StartTurn => return self.proceed(session, now),
            Action::Skip => return self.skip_animation(session, now),
            Action::Rematch => self.rematch(now),
            Action::Leave => return Nav::Back,
            Action::Pause => {
                if let Driver::Replay(replay) = &mut self.driver {
                    replay.paused = !replay.paused;
                }
            }
            Action::Seek(seek) => self.seek(seek, now),
            Action::Scroll(motion) => {
                self.transcript.state(session.settings().transcript).scroll(motion)
            }
            Action::Speed(direction) => return Nav::ShowHint(session.change_speed(direction)),
            Action::Advice => {
                self.shows_advice = !self.shows_advice;
                self.driver.mark_advised(&mut session.store.games);
            }
            Action::Odds => session.store.settings.change(Setting::Odds(!session.settings().odds)),
            Action::TranscriptMode => {
                let other = match session.settings().transcript {
                    TranscriptMode::Turns => TranscriptMode::Exact,
                    TranscriptMode::Exact => TranscriptMode::Turns,
                };
                session.store.settings.change(Setting::TranscriptMode(other));
            }
            Action::Review => {
                let record = self.driver.record().clone();
                return Nav::Open(Destination::Review(record, self.driver.solution().clone()));
            }
            Action::Help => {
                return Nav::Open(Destination::Help(HelpTopic::Game(self.timeline.shown.rules())));
            }
        }
        Nav::Stay
    }
}

impl Screen for GameScreen {
    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &DrawContext) {
        let mode = context.session.settings().transcript;
        let board = view::board(self, context);
        let mut layout = match mode {
            TranscriptMode::Turns if board.banner.is_some() => BoardLayout::for_result(area),
            TranscriptMode::Turns | TranscriptMode::Exact => BoardLayout::new(area),
        };
        let heading =
            Heading { title: view::title(self), remark: &view::status_line(self, context) };
        frame.render_widget(heading, layout.heading);
        let last_caption = board.caption.iter().rfind(|line| line.width() > 0).cloned();
        frame.render_widget(board, layout.board);
        if self.has_advice_pane() {
            let game = &self.timeline.shown;
            let pane = AdvicePane {
                game,
                solution: self.driver.solution(),
                mover: self.opponent().name(game.turn()),
                footer: last_caption.filter(|_| advice_pane::covers_caption(&layout)),
            };
            frame.render_widget(pane, advice_pane::take_area(&mut layout));
        }
        if !layout.lower.is_empty() {
            self.draw_transcript(frame, &layout, mode);
        }
    }

    fn notices(&self, context: &DrawContext) -> Vec<Line<'static>> {
        Vec::from_iter(context.session.settings().odds.then(|| view::odds(self, context)))
    }

    fn asked_choice(&self) -> Option<GameKind> {
        match (&self.driver, self.timeline.stage) {
            (Driver::Live(live_game), Stage::Asking) => Some(live_game.game().kind()),
            (_, _) => None,
        }
    }

    fn key_policy(&self) -> KeyPolicy {
        match self.driver {
            Driver::Live(_) => self.timeline.key_policy(self.driver.record()),
            Driver::Replay(_) => KeyPolicy::Free,
        }
    }

    fn shorten_animation(&mut self) {
        self.timeline.shorten_tumble();
    }

    fn skip_animation(&mut self, session: &mut Session, now: Instant) -> Nav {
        while matches!(self.timeline.stage, Stage::Tumbling(_) | Stage::Showing) {
            if let Nav::OutOfDice = self.proceed(session, now) {
                return Nav::OutOfDice;
            }
        }
        Nav::Stay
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

    fn next_frame(&self, context: &DrawContext) -> Option<Instant> {
        self.timeline.next_frame(view::clock(context), self.driver.is_paused())
    }

    fn back(&mut self, session: &mut Session, now: Instant) -> Nav {
        let Driver::Live(live_game) = &self.driver else { return Nav::Back };
        if !live_game.record().has_choice() {
            // No choice was made in this game, so nothing is lost if it cannot be stored.
            let _ = session.store.games.give_up(live_game);
        } else if !live_game.game().is_over() {
            session.unfinished.leave(live_game.clone());
        } else if let Stage::Tumbling(event) = self.timeline.stage {
            // The dice in the air end the game, so show the result instead of leaving.
            self.reveal(event, session, now);
            return Nav::Stay;
        }
        Nav::Back
    }
}
