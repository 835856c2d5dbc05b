//! The full-screen front end.
//!
//! Each module imports only from those after it in this list: `run`, `app`, `screens`, `screen`,
//! `session`, `unfinished`, `widgets`, `terminal`, `keyboard`, `capabilities`, `breakpoints`,
//! `theme`.

mod app;
mod breakpoints;
pub mod capabilities;
mod keyboard;
mod run;
pub mod screen;
mod screens;
pub mod session;
pub mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod unfinished;
mod widgets;

pub use run::{TuiError, run};
