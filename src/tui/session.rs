//! The state that all screens share.

use super::keyboard::motion::NavDirection;
use super::unfinished::UnfinishedGames;
use crate::analysis::daily::DailyResult;
use crate::engine::players::Opponent;
use crate::engine::record::Record;
use crate::engine::rules::{GameKind, Outcome, Seat, pig};
use crate::input::clock::LocalTime;
use crate::store::Store;
use crate::store::data_dir::DataDir;
use crate::store::settings::{Setting, Settings};

/// The state that all screens share: the store, the unfinished games and the time.
pub struct Session {
    pub store: Store,
    pub unfinished: UnfinishedGames,
    /// The games finished in this run.
    pub finished: Vec<Record>,
    /// The result of the daily round, to be printed at exit.
    pub daily_result: Option<DailyResult>,
    /// A message about the command line, which is shown until the first key.
    pub opening_notice: Option<String>,
    /// The wall-clock time. The event loop keeps it up to date.
    pub time: LocalTime,
}

impl Session {
    /// Opens the store. `flags` override the saved settings for this run.
    pub fn new(data_dir: DataDir, flags: &[Setting], time: LocalTime) -> Session {
        Session {
            store: Store::open(data_dir, flags),
            daily_result: None,
            opening_notice: None,
            unfinished: UnfinishedGames::default(),
            finished: Vec::new(),
            time,
        }
    }

    pub fn settings(&self) -> Settings {
        self.store.settings.current()
    }

    /// Changes the speed by one step, and returns the message for the player.
    pub fn change_speed(&mut self, direction: NavDirection) -> String {
        let speed = match direction {
            NavDirection::Forward => self.settings().speed.faster(),
            NavDirection::Back => self.settings().speed.slower(),
        };
        self.store.settings.change(Setting::Speed(speed));
        format!("Speed: {speed}")
    }

    /// Counts this run's games that had `outcome`, and the same kind and opponent as `like`.
    pub fn count_games(&self, like: &Record, outcome: Outcome) -> usize {
        let is_alike = |record: &&Record| {
            record.rules().kind() == like.rules().kind() && record.opponent == like.opponent
        };
        let alike = self.finished.iter().filter(is_alike);
        alike.filter(|record| record.game().outcome() == Some(outcome)).count()
    }

    /// Returns who starts the next game of Pig. Games between two people are counted apart from
    /// games against the computer.
    pub fn pig_starter(&self, opponent: Opponent) -> Seat {
        let is_alike = |record: &&Record| {
            record.rules().kind() == GameKind::Pig
                && record.opponent.is_human() == opponent.is_human()
        };
        let last = self.finished.iter().rfind(is_alike);
        last.map_or(Seat::First, |record| pig::next_starter(&record.game()))
    }

    /// Returns a message about the first file that could not be loaded, if there is one.
    pub fn warning(&self) -> Option<String> {
        let mut errors = self.store.load_errors().chain(&self.unfinished.errors);
        let first = errors.next()?.summary();
        Some(if errors.next().is_some() { first + " History lists more." } else { first })
    }
}
