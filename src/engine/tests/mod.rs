//! Tests of the engine.

mod properties;
mod rules;
mod solver;
