//! Uses the solvers to analyse positions, strategies and finished games.
//!
//! A *chance* runs from 0 to 1. A *percent*, a *gap*, a *cost* and *luck* are in percentage points
//! of the chance to win. *Points* and a *stake* are always what the dice score.

pub mod daily;
pub mod duel;
pub mod explanation;
pub mod faces;
pub mod grade;
pub mod lesson;
pub mod numbers;
pub mod odds;
pub mod quiz;
pub mod review;
pub mod stats;
pub mod summary;
#[cfg(test)]
mod tests;
pub mod threshold;
pub mod training;
