//! A game on screen: paces the table's events, and shows each only when its dice have settled.

mod board;
mod caption;
mod dice;
mod scores;

use std::time::{Duration, Instant};

use super::keys::{self, Binding};
use super::pager::Pager;
use super::repeats::QUIET_GAP;
use super::shared::Shared;
use super::theme;
use crate::dice::OutOfDice;
use crate::game::{Choice, Effect, Event, Game, Kind, Move, Outcome, Player, Roll};
use crate::opponent::Opponent;
use crate::record::Record;
use crate::settings::Speed;
use crate::table::Table;
use crate::transcript::{self, Passage, Question, Tone};

const FRAME: Duration = Duration::from_millis(25);
/// At any speed but instant, the result takes no answer for this long.
const RESULT_PAUSE: Duration = Duration::from_millis(500);
// Milliseconds at normal speed.
const TUMBLE: u64 = 500;
const POINTS_MOVE: u64 = 450;
const CELEBRATION: u64 = 2200;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    /// Pig's pause before a turn.
    Ready,
    Asking,
    /// The answer may have come from a held key, and can still be withdrawn.
    Doubting(Choice),
    /// The table has this event already; the screen has not.
    Tumbling(Event),
    /// The last event stays to be read.
    Showing,
    /// The perfect opponent waits for the solver.
    Thinking,
    Ending,
    Over,
}

pub struct Play {
    table: Table,
    pub practice: bool,
    pub log: Pager,
    /// The position on screen, which trails the table's while dice tumble.
    shown: Game,
    news: Option<Event>,
    news_at: Instant,
    dice: Option<Roll>,
    /// Advice was asked for on the choice in view.
    pub advised: bool,
    stage: Stage,
    stage_at: Instant,
}

impl Play {
    pub fn new(table: Table, practice: bool, now: Instant) -> Play {
        let mut play = Play {
            shown: table.record().start(),
            table,
            practice,
            log: Pager::default(),
            news: None,
            news_at: now,
            dice: None,
            advised: false,
            stage: Stage::Showing,
            stage_at: now,
        };
        play.begin(now);
        play
    }

    pub fn record(&self) -> &Record {
        self.table.record()
    }

    pub fn is_over(&self) -> bool {
        self.shown.outcome().is_some()
    }

    pub fn is_tumbling(&self) -> bool {
        matches!(self.stage, Stage::Tumbling(_))
    }

    pub fn is_thinking(&self) -> bool {
        self.stage == Stage::Thinking
    }

    /// No question is open, so a move key has nothing to answer.
    pub fn is_busy(&self) -> bool {
        !matches!(self.stage, Stage::Ready | Stage::Asking | Stage::Over)
    }

    pub fn bindings(&self) -> Vec<Binding> {
        let mut bindings = match (self.stage, self.shown.kind()) {
            (Stage::Ready, _) if self.shown.turn() == Player::Human => {
                vec![keys::FIRST_ROLL, keys::ENTER]
            }
            (Stage::Ready, _) => vec![keys::ENTER],
            (Stage::Asking, Kind::Pig) => vec![keys::ROLL, keys::HOLD, keys::ADVICE],
            (Stage::Asking, Kind::Bank) => vec![keys::BANK, keys::REROLL, keys::ADVICE],
            (Stage::Thinking, _) => vec![],
            (Stage::Ending, _) => vec![keys::REVIEW],
            (Stage::Over, _) => vec![keys::YES, keys::NO, keys::REVIEW],
            _ => vec![keys::ENTER.to("skip")],
        };
        bindings.extend([keys::ODDS, keys::SCROLL, keys::SPEED]);
        bindings
    }

    /// Moves on as far as the clock allows.
    pub fn tick(&mut self, shared: &mut Shared) -> Result<(), OutOfDice> {
        let needs_solver =
            self.advised || shared.settings.odds || self.record().opponent == Opponent::Perfect;
        if needs_solver && shared.solve(self.shown.rules()).is_some() && self.is_thinking() {
            self.skip(shared)?;
        }
        while self.deadline(shared.settings.speed).is_some_and(|due| due <= shared.now) {
            match self.stage {
                Stage::Ending => self.enter(Stage::Over, shared.now),
                _ => self.skip(shared)?,
            }
        }
        Ok(())
    }

    pub fn next_frame(&self, shared: &Shared) -> Option<Instant> {
        let moving = matches!(self.stage, Stage::Tumbling(_) | Stage::Doubting(_))
            || self.points_moved(shared) < 1.0
            || self.celebration(shared).is_some();
        let frame = moving.then_some(shared.now + FRAME);
        frame.into_iter().chain(self.deadline(shared.settings.speed)).min()
    }

    /// Ends the animation or the pause that is under way.
    pub fn skip(&mut self, shared: &mut Shared) -> Result<(), OutOfDice> {
        match self.stage {
            Stage::Tumbling(event) => self.reveal(event, shared),
            Stage::Doubting(choice) => self.choose(choice, shared),
            Stage::Ready | Stage::Showing | Stage::Thinking => {
                match self.table.step(shared.solution(self.shown.rules()))? {
                    Some(event) if event.roll().is_some() => {
                        self.enter(Stage::Tumbling(event), shared.now);
                    }
                    Some(event) => self.reveal(event, shared),
                    None => self.enter(Stage::Thinking, shared.now),
                }
            }
            Stage::Asking | Stage::Ending | Stage::Over => {}
        }
        Ok(())
    }

    pub fn choose(&mut self, choice: Choice, shared: &mut Shared) {
        if let Ok(event) = self.table.choose(choice) {
            self.reveal(event, shared);
        }
    }

    pub fn choose_unless_held(&mut self, choice: Choice, now: Instant) {
        self.enter(Stage::Doubting(choice), now);
    }

    pub fn withdraw(&mut self) {
        if let Stage::Doubting(_) = self.stage {
            self.stage = Stage::Asking;
        }
    }

    pub fn rematch(&mut self, now: Instant) {
        // As in plain mode, one Pig transcript runs on, and a Bank transcript is one game.
        match self.shown.kind() {
            Kind::Pig => self.write([(Tone::Standing, "y\n\n".into())]),
            Kind::Bank => self.log = Pager::default(),
        }
        self.log.scroll(keys::Motion::End);
        self.table.rematch();
        self.begin(now);
    }

    /// Shows the table's game from its start to where it stands.
    fn begin(&mut self, now: Instant) {
        (self.shown, self.news, self.dice) = (self.record().start(), None, None);
        self.write(transcript::opening(&self.shown));
        self.pose_question(now);
        for event in self.record().events().collect::<Vec<Event>>() {
            self.show(event, now);
        }
    }

    fn reveal(&mut self, event: Event, shared: &mut Shared) {
        self.show(event, shared.now);
        if self.is_over() {
            shared.count(&self.shown);
        }
    }

    fn show(&mut self, event: Event, now: Instant) {
        self.write(transcript::answer_and_narrate(&event));
        (self.shown, self.news, self.news_at) = (event.after, Some(event), now);
        (self.dice, self.advised) = (event.roll().or(self.dice), false);
        self.pose_question(now);
    }

    fn pose_question(&mut self, now: Instant) {
        self.write(transcript::prompt(&self.shown));
        let stage = match Question::at(&self.shown) {
            _ if self.is_over() => Stage::Ending,
            Some(Question::Continue) => Stage::Ready,
            Some(_) => Stage::Asking,
            None => Stage::Showing,
        };
        self.enter(stage, now);
    }

    fn write(&mut self, passages: impl IntoIterator<Item = Passage>) {
        for (tone, text) in passages {
            self.log.write(theme::tone(tone), &text);
        }
    }

    fn enter(&mut self, stage: Stage, now: Instant) {
        (self.stage, self.stage_at) = (stage, now);
    }

    /// When the stage ends by itself, if it does.
    fn deadline(&self, speed: Speed) -> Option<Instant> {
        let length = match self.stage {
            Stage::Ready | Stage::Asking | Stage::Thinking | Stage::Over => return None,
            _ if speed == Speed::Instant => Duration::ZERO,
            Stage::Doubting(_) => QUIET_GAP,
            Stage::Ending => RESULT_PAUSE,
            Stage::Tumbling(_) => speed.scale(TUMBLE),
            Stage::Showing => speed.scale(self.news.map_or(0, reading_time)),
        };
        Some(self.stage_at + length)
    }

    /// Whose dice are on screen: a turn that has ended keeps them until it has been read.
    fn actor(&self) -> Player {
        match (self.stage, self.news) {
            (Stage::Showing, Some(news)) => news.player(),
            _ => self.shown.turn(),
        }
    }

    /// How far the last event's points have travelled, from 0 to 1.
    fn points_moved(&self, shared: &Shared) -> f64 {
        let moving = self.news.is_some_and(|news| news.ends_turn());
        if moving { progress(self.news_at, POINTS_MOVE, shared) } else { 1.0 }
    }

    fn celebration(&self, shared: &Shared) -> Option<f64> {
        let won = self.shown.outcome() == Some(Outcome::Won(Player::Human));
        Some(progress(self.news_at, CELEBRATION, shared)).filter(|done| won && *done < 1.0)
    }
}

/// Milliseconds, at normal speed, for which an event stays before the game goes on.
fn reading_time(event: Event) -> u64 {
    let ends_round = event.after.round() > event.before.round();
    match (event.effect, event.action) {
        (Effect::Halved | Effect::Wiped, _) => 1600,
        (Effect::Declined, _) => 0,
        (Effect::Offered, _) => 650,
        _ if ends_round => 1200,
        (_, Move::Roll(_)) => 1000,
        (_, Move::Choose(_)) => 600,
    }
}

/// From 0 to 1, for something that takes `millis` at normal speed.
fn progress(since: Instant, millis: u64, shared: &Shared) -> f64 {
    let (spent, length) = (shared.now - since, shared.settings.speed.scale(millis));
    if spent < length { spent.div_duration_f64(length) } else { 1.0 }
}
