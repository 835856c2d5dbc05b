//! Tests of the analysis.

mod daily;
mod duel;
mod reason;
mod review;
mod stats;
mod training;
