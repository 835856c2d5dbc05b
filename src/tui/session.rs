//! What outlasts any one screen.

use chrono::NaiveDate;

use super::input::motion::Direction;
use super::unfinished::UnfinishedGames;
use crate::analysis::daily::{self, Score};
use crate::engine::record::Record;
use crate::engine::rules::{Kind, Outcome, Seat, pig};
use crate::store::Store;
use crate::store::folder::{Folder, Problem};
use crate::store::memory::Memory;
use crate::store::preferences::Preferences;
use crate::store::settings::{Setting, Settings};

pub struct Session {
    pub preferences: Preferences,
    pub store: Store,
    pub memory: Memory,
    pub unfinished: UnfinishedGames,
    /// The games finished in this run.
    pub finished: Vec<Record>,
    /// The daily round's, to be printed at the end.
    pub score: Option<Score>,
    /// In milliseconds since 1970. The loop keeps it up to date.
    pub time: u64,
}

impl Session {
    pub fn new(folder: Folder, flags: &[Setting], time: u64) -> Session {
        Session {
            preferences: Preferences::load(&folder, flags),
            memory: Memory::load(&folder),
            score: None,
            store: Store::new(folder),
            unfinished: UnfinishedGames::default(),
            finished: Vec::new(),
            time,
        }
    }

    pub fn settings(&self) -> Settings {
        self.preferences.current()
    }

    pub fn today(&self) -> NaiveDate {
        daily::date_at(self.time)
    }

    /// Returns the line that tells the player.
    pub fn shift_speed(&mut self, direction: Direction) -> String {
        let speed = match direction {
            Direction::Forward => self.settings().speed.faster(),
            Direction::Back => self.settings().speed.slower(),
        };
        self.preferences.change(Setting::Speed(speed));
        format!("Speed: {}", speed.name())
    }

    /// How many of this run's games like this one ended so. Those of two people are counted apart.
    pub fn tally(&self, like: &Record, outcome: Outcome) -> usize {
        let is_alike = |record: &&Record| {
            record.rules().kind() == like.rules().kind()
                && record.opponent.is_human() == like.opponent.is_human()
        };
        let alike = self.finished.iter().filter(is_alike);
        alike.filter(|record| record.game().outcome() == Some(outcome)).count()
    }

    pub fn pig_starter(&self) -> Seat {
        let last = self.finished.iter().rfind(|record| record.rules().kind() == Kind::Pig);
        last.map_or(Seat::First, |record| pig::next_starter(&record.game()))
    }

    /// With the settings and with training's file.
    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.preferences.problem.iter().chain(&self.memory.problem)
    }

    /// Names the first file that could not be opened.
    pub fn warning(&self) -> Option<String> {
        let mut problems = self.problems().chain(&self.unfinished.problems);
        let first = problems.next()?.in_brief();
        Some(if problems.next().is_some() { first + " History lists more." } else { first })
    }
}
