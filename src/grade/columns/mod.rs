//! Tests each requirement of the assignment. Each column has a file of its own.
//!
//! A fail must be certain, and a pass must mean that all of it was tried. Anything else is "not
//! tested".

pub mod answers;
pub mod case;
mod cell;
pub mod dice;
pub mod format;
pub mod invalid;
pub mod pause;
pub mod rematch;
pub mod scores;
pub mod seeded;
pub mod winner;

pub use cell::{Cell, Column, Mark};

/// The reason for a column that needs games on chosen dice.
const UNFAITHFUL: &str = "On dice that were chosen for it, the game did not go as the rules say.";
