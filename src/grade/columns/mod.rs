//! Judges each requirement of the assignment. Each column has a file of its own, and is a function
//! of recorded runs.
//!
//! A fail must be certain, and a pass must mean that all of it was tried. Anything else is "not
//! tested", and quotes the lines from which a person can decide.

pub mod answers;
pub mod case;
mod cell;
mod comparison;
pub mod computer;
pub mod dice;
pub mod format;
pub mod invalid;
pub mod pause;
pub mod pot;
pub mod rematch;
pub mod rules;
pub mod scores;
pub mod seeded;
#[cfg(test)]
mod tests;
pub mod winner;

pub use cell::{Cell, Column, Mark};

/// The reason for a column whose short games could not be played.
const NO_SHORT_GAME: &str = "The games on chosen dice that show this could not be played.";
/// The reason for a column whose probes could not be played.
const NO_PROBE: &str = "The runs that compare different answers could not be played.";
/// The reason for a column that needs the end of a game.
const NO_END: &str = "It could not be told where this game ends.";
