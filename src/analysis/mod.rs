//! What the solvers have to say about positions, strategies and finished games.

pub mod daily;
pub mod duel;
pub mod faces;
pub mod grade;
pub mod lesson;
pub mod numbers;
pub mod odds;
pub mod reason;
pub mod review;
pub mod stats;
pub mod summary;
#[cfg(test)]
mod tests;
pub mod training;
