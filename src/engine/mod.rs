//! The rules, dice, strategies and solvers. Nothing here uses a terminal, a file or a clock.

pub mod dice;
pub mod live_game;
pub mod players;
pub mod record;
pub mod rules;
pub mod solver;
pub mod strategy;
#[cfg(test)]
mod tests;
pub mod transcript;
