//! piggybank plays the dice games Pig and Bank in the terminal.
//!
//! The modules are layers, and each imports only from those after it: `cli`, `tui`, `check`,
//! `plain`, `analysis`, `store`, `input`, `engine`. docs/architecture.md is the guide.

mod analysis;
mod check;
mod cli;
mod engine;
mod input;
mod plain;
mod store;
mod tui;

#[cfg(test)]
mod tests;

fn main() -> std::process::ExitCode {
    cli::run()
}
