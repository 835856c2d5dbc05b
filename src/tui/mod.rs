//! The full-screen front end. Each module imports only from those after it: `run`, `app`,
//! `screens`, `screen`, `session`, `lobby`, `tally`, `widgets`, `terminal`, `input`, `look`, `theme`.

pub mod app;
pub mod input;
mod lobby;
pub mod look;
mod run;
pub mod screen;
pub mod screens;
pub mod session;
mod tally;
pub mod terminal;
pub mod theme;
mod widgets;

pub use run::{Error, run};
