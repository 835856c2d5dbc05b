//! Tests of the full screen, driven with a simulated clock.

mod bank;
mod board;
mod coach;
mod data_dir;
mod guard;
mod keyboard;
mod menu;
#[cfg(target_os = "linux")]
mod panic;
mod prompts;
mod saving;
mod screens;
mod shortcuts;
mod storage;
mod terminal;
mod test_app;
mod training;
mod two_players;
