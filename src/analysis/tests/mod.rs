mod duel;
mod review;
mod stats;
mod training;
