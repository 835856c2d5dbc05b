//! piggybank: Pig and Bank in the terminal. Each layer imports only from those after it:
//! `cli`, `tui`, `check`, `plain`, `analysis`, `store`, `input`, `engine`.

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
