//! piggybank: Pig and Bank in the terminal. This file wires the command line to the rest.

mod cli;
mod dice;
mod failure;
mod game;
mod input;
mod opponent;
mod plain;
mod record;
mod table;
mod transcript;

#[cfg(test)]
#[path = "../tests/unit/mod.rs"]
mod tests;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::CommandFactory;

use cli::{Cli, Command, Echo, GameArgs, PlayArgs};
use failure::Failure;
use game::Kind;
use opponent::Opponent;
use plain::Plain;

fn main() -> ExitCode {
    let Cli { command, play: args } = Cli::from_process();
    let result = match command {
        None => play(None, args),
        Some(Command::Pig(args)) => play(Some(Kind::Pig), args),
        Some(Command::Bank(args)) => play(Some(Kind::Bank), args),
        Some(Command::Completions { shell }) => completions(shell),
    };
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn play(kind: Option<Kind>, PlayArgs { view, game }: PlayArgs) -> Result<(), Failure> {
    if kind.is_none() && !view.plain && game != GameArgs::default() {
        let advice = "game options need a game: add pig, bank or --plain";
        return Err(Failure::BadArgument(advice.into()));
    }
    let table = game.table(kind.unwrap_or(Kind::Pig), Opponent::default());
    let table = table.map_err(Failure::BadArgument)?;
    let echo = match game.echo {
        Some(Echo::Always) => true,
        Some(Echo::Never) => false,
        Some(Echo::Auto) | None => !io::stdin().is_terminal(),
    };
    let (answers, output) = (input::Answers::new(io::stdin().lock()), io::stdout().lock());
    Plain { answers, output, echo }.run(table)
}

fn completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    // clap_complete panics when a write fails, so it is given memory to write to.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "piggybank", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
