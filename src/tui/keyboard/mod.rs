//! From a key to what it means: the keys, the table of their uses, and the guard on their timing.

pub mod guard;
pub mod key;
pub mod motion;
pub mod shortcuts;
