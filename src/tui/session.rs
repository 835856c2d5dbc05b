//! What outlasts any one screen.

use super::input::motion::Direction;
use super::lobby::Lobby;
use super::tally::Tally;
use crate::store::Store;
use crate::store::folder::Folder;
use crate::store::preferences::Preferences;
use crate::store::settings::{Setting, Settings};

pub struct Session {
    pub preferences: Preferences,
    pub store: Store,
    pub lobby: Lobby,
    pub tally: Tally,
}

impl Session {
    pub fn new(folder: Folder, flags: &[Setting]) -> Session {
        Session {
            preferences: Preferences::load(&folder, flags),
            store: Store::new(folder),
            lobby: Lobby::default(),
            tally: Tally::default(),
        }
    }

    pub fn settings(&self) -> Settings {
        self.preferences.current()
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

    /// Names the first file that could not be opened. The history has the games, with their paths.
    pub fn warning(&self) -> Option<String> {
        let mut problems = self.preferences.problem.iter().chain(&self.lobby.problems);
        let first = problems.next()?;
        let more = if problems.next().is_some() { " History lists more." } else { "" };
        Some(format!("Left {} as it is: {}.{more}", first.path.file_name()?.display(), first.why))
    }
}
