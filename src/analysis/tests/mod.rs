//! Tests of the analysis.

mod daily;
mod duel;
mod review;
mod stats;
mod threshold;
mod training;
