//! The app with a clock that the test turns.

mod board;
mod coach;
mod guard;
mod hazards;
mod keyboard;
mod menu;
#[cfg(target_os = "linux")]
mod panic;
mod saving;
mod screens;
mod sitting;
mod storage;
mod terminal;
mod training;
mod two_players;
