//! piggybank plays the dice games Pig and Bank in the terminal.
//!
//! The modules are layers, and each imports only from those after it: `cli`, `tui`, `grade`,
//! `check`, `plain`, `analysis`, `store`, `input`, `engine`. docs/architecture.md is the guide.

mod analysis;
// Some of what `check` offers is only for `grade`.
#[cfg_attr(not(unix), allow(dead_code, unused_imports))]
mod check;
mod cli;
mod engine;
#[cfg(unix)]
mod grade;
mod input;
mod plain;
mod store;
mod tui;

#[cfg(test)]
mod tests;

fn main() -> std::process::ExitCode {
    cli::run()
}
