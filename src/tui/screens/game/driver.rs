//! The source of the game screen's events: a live game or a replay.

use crate::engine::dice::OutOfDice;
use crate::engine::live_game::{LiveGame, Step};
use crate::engine::record::Record;
use crate::engine::rules::{Choice, Event};
use crate::engine::solver::Solution;
use crate::store::games::OpenGames;

/// The source of the game screen's events.
pub enum Driver {
    Live(LiveGame),
    Replay(Playback),
}

/// A recorded game that is being played back.
pub struct Playback {
    record: Record,
    events: Vec<Event>,
    solution: Solution,
    /// The number of events that have been played back so far.
    pub at: usize,
    pub paused: bool,
}

impl Playback {
    pub fn new(record: Record, solution: Solution, at: usize, paused: bool) -> Playback {
        Playback { events: record.events().collect(), record, solution, at, paused }
    }

    /// Pauses after `at` moves, or at the end if the game is shorter.
    pub fn pause_at(&mut self, at: usize) {
        self.at = at.min(self.events.len());
        self.paused = true;
    }

    /// Returns the next move if it is a choice, and `None` if it is a roll.
    pub fn next_choice(&self) -> Option<Choice> {
        self.events.get(self.at)?.choice()
    }
}

impl Driver {
    pub fn record(&self) -> &Record {
        match self {
            Driver::Live(live_game) => live_game.record(),
            Driver::Replay(replay) => &replay.record,
        }
    }

    pub fn solution(&self) -> &Solution {
        match self {
            Driver::Live(live_game) => live_game.solution(),
            Driver::Replay(replay) => &replay.solution,
        }
    }

    pub fn is_paused(&self) -> bool {
        match self {
            Driver::Live(_) => false,
            Driver::Replay(replay) => replay.paused,
        }
    }

    pub fn events_so_far(&self) -> Vec<Event> {
        match self {
            Driver::Live(live_game) => live_game.record().events().collect(),
            Driver::Replay(replay) => replay.events[..replay.at].to_vec(),
        }
    }

    /// Plays the next move that needs no answer. A live game is then marked for saving.
    pub fn step(&mut self, open_games: &mut OpenGames) -> Result<Step, OutOfDice> {
        match self {
            Driver::Live(live_game) => {
                let step = live_game.step()?;
                open_games.update(live_game);
                Ok(step)
            }
            Driver::Replay(replay) => {
                let Some(&event) = replay.events.get(replay.at) else { return Ok(Step::Over) };
                replay.at += 1;
                Ok(Step::Played(event))
            }
        }
    }

    /// Records that the player has asked for advice in a live game.
    pub fn mark_advised(&mut self, open_games: &mut OpenGames) {
        match self {
            Driver::Live(live_game) => {
                live_game.mark_advised();
                open_games.update(live_game);
            }
            Driver::Replay(_) => {}
        }
    }

    /// Plays a person's choice. Returns `None` if no person has a choice to make.
    pub fn choose(&mut self, choice: Choice, open_games: &mut OpenGames) -> Option<Event> {
        match self {
            Driver::Live(live_game) => {
                let event = live_game.choose(choice).ok()?;
                open_games.update(live_game);
                Some(event)
            }
            Driver::Replay(_) => None,
        }
    }
}
