//! A game on screen: paces the table's events, and shows each only when its dice have settled.

mod board;
mod caption;
mod dice;
mod pace;
mod replay;
mod scores;

use std::time::Instant;

use super::keys::{self, Action, Binding};
use super::pager::Pager;
use super::shared::Shared;
use super::theme;
use crate::dice::OutOfDice;
use crate::game::{Choice, Event, Game, Kind, Player, Roll};
use crate::opponent::Opponent;
use crate::record::Record;
use crate::store::{self, Slot, Store};
use crate::table::Table;
use crate::transcript::{self, Passage, Question, Tone};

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
    /// The result is up, but takes no answer yet.
    Ending,
    Over,
}

pub struct Play {
    table: Table,
    /// Where the game is stored, and how many of its moves are.
    slot: Option<Slot>,
    moves_stored: usize,
    /// Only a replay pauses.
    paused: bool,
    log: Pager,
    /// The position on screen, which trails the table's while dice tumble.
    shown: Game,
    news: Option<Event>,
    news_at: Instant,
    dice: Option<Roll>,
    /// Advice was asked for on the choice in view.
    advised: bool,
    stage: Stage,
    stage_at: Instant,
}

impl Play {
    pub fn new(table: Table, slot: Option<Slot>, now: Instant) -> Play {
        let mut play = Play {
            shown: table.record().start(),
            moves_stored: table.record().moves().len(),
            table,
            slot,
            paused: false,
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
            _ if self.is_replay() => self.replay_bindings(),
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

    pub fn act(&mut self, action: Action, shared: &mut Shared) -> Result<(), OutOfDice> {
        match action {
            Action::Move(motion) => self.log.scroll(motion),
            Action::Choose(choice) => self.choose(choice, shared),
            Action::Advice => self.advised = !self.advised,
            Action::NewGame => self.rematch(shared.now),
            Action::Sideways(steps) => self.step(steps, shared)?,
            Action::Accept if self.is_replay() => self.paused = !self.paused,
            Action::Accept => self.skip(shared)?,
            _ => {}
        }
        Ok(())
    }

    /// Moves on as far as the clock allows, and stores what happened before it is drawn.
    pub fn tick(&mut self, shared: &mut Shared) -> Result<(), OutOfDice> {
        let needs_solver = self.advised
            || shared.settings.odds
            || (self.record().opponent == Opponent::Perfect && !self.is_replay());
        if needs_solver && shared.solve(self.shown.rules()).is_some() && self.is_thinking() {
            self.skip(shared)?;
        }
        while self.deadline(shared.settings.speed).is_some_and(|due| due <= shared.now) {
            match self.stage {
                Stage::Ending => self.enter(Stage::Over, shared.now),
                _ => self.skip(shared)?,
            }
        }
        self.save(&shared.store);
        Ok(())
    }

    fn save(&mut self, store: &Store) {
        let moves = self.record().moves().len();
        if !self.record().is_practice() && moves > self.moves_stored {
            let mut record = self.record().clone();
            record.played_at = store::now();
            store.save(self.slot.get_or_insert_with(|| Slot::new(&store.folder, &record)), &record);
            self.moves_stored = moves;
        }
    }

    pub fn give_up(self, store: &Store) {
        if let Some(slot) = self.slot {
            store.discard(slot);
        }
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

    fn choose(&mut self, choice: Choice, shared: &mut Shared) {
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

    fn rematch(&mut self, now: Instant) {
        // As in plain mode, one Pig transcript runs on, and a Bank transcript is one game.
        match self.shown.kind() {
            Kind::Pig => self.write([(Tone::Standing, "y\n\n".into())]),
            Kind::Bank => self.log = Pager::default(),
        }
        self.log.scroll(keys::Motion::End);
        self.table.rematch();
        (self.slot, self.moves_stored) = (None, 0);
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
        if self.is_over() && !self.is_replay() {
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
        let stage = match Question::at(&self.shown) {
            _ if self.is_replay() && self.is_over() => return self.enter(Stage::Over, now),
            _ if self.is_replay() => Stage::Showing,
            _ if self.is_over() => Stage::Ending,
            Some(Question::Continue) => Stage::Ready,
            Some(_) => Stage::Asking,
            None => Stage::Showing,
        };
        self.write(transcript::prompt(&self.shown));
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

    /// Whose dice are on screen: a turn that has ended keeps them until it has been read.
    fn actor(&self) -> Player {
        match (self.stage, self.news) {
            (Stage::Showing, Some(news)) => news.player(),
            _ => self.shown.turn(),
        }
    }
}
