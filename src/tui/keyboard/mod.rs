//! Keyboard handling: the keys, the table of shortcuts, and the guard against accidental moves.

pub mod guard;
pub mod key;
pub mod motion;
pub mod prompt;
pub mod shortcuts;
