//! Plays with a student's program as a person would, one prompt at a time, and records the runs.
//!
//! Each module imports only from those after it: `recording`, `short_games`, `short_game`, `bust`,
//! `script`, `probe`, `player`, `trial`, `habits`, `prompt`, `program`, `conversation`, `stretch`,
//! `run`.

mod bust;
mod conversation;
mod habits;
mod player;
mod probe;
mod program;
mod prompt;
mod recording;
mod run;
mod script;
mod short_game;
mod short_games;
mod stretch;
mod trial;

pub use bust::Bust;
pub use habits::{HUMANS_NAME, is_asked_before_rolling, last_line};
pub use player::Player;
pub use probe::{FirstChoice, Probe, Probes, Question};
pub use program::{Program, Setup};
pub use prompt::Prompt;
pub use recording::Recording;
#[cfg(test)]
pub use run::Draw;
pub use run::{Answers, Fingerprint, Finish, Run, Topic, Wait, has_number, shorten, shows_both};
pub use script::Script;
pub use short_game::ShortGame;
pub use short_games::{LONG_TURN_ROLLS, ShortGames};
pub use stretch::Stretch;
