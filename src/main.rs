//! piggybank: Pig and Bank in the terminal. This file wires the command line to the rest.

mod cli;
mod dice;
mod duel;
mod failure;
mod game;
mod input;
mod odds;
mod opponent;
mod plain;
mod record;
mod review;
mod settings;
mod solver;
mod stats;
mod store;
mod table;
mod transcript;
mod tui;

#[cfg(test)]
#[path = "../tests/unit/mod.rs"]
mod tests;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc;
use std::time::Instant;

use clap::CommandFactory;

use cli::{Cli, Command, DuelArgs, Echo, GameArgs, OddsArgs, PlayArgs, ViewArgs};
use failure::Failure;
use game::Kind;
use input::Answers;
use opponent::Opponent;
use plain::Plain;
use settings::Settings;
use solver::Solution;
use stats::History;
use store::folder::{Folder, Listing, Problem};
use tui::app::App;
use tui::shared::Shared;
use tui::theme::Look;

fn main() -> ExitCode {
    let Cli { command, play: args } = Cli::from_process();
    let result = match command {
        None => play(None, args),
        Some(Command::Pig(args)) => play(Some(Kind::Pig), args),
        Some(Command::Bank(args)) => play(Some(Kind::Bank), args),
        Some(Command::Odds(args)) => odds(args),
        Some(Command::Duel(args)) => duel(args),
        Some(Command::Stats { json }) => stats(json),
        Some(Command::Replay { file, view }) => replay(file, view),
        Some(Command::Completions { shell }) => completions(shell),
    };
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn play(kind: Option<Kind>, PlayArgs { view, game }: PlayArgs) -> Result<(), Failure> {
    if kind.is_none() && !view.plain && game != GameArgs::default() {
        let advice = "game options need a game: add pig, bank or --plain";
        return Err(Failure::BadArgument(advice.into()));
    }
    if uses_screen(&view) {
        return full_screen(&view, |app, settings| {
            if let Some(kind) = kind {
                app.start(game.table(kind, settings.opponent(kind))?);
            }
            Ok(())
        });
    }
    let table = game.table(kind.unwrap_or(Kind::Pig), Opponent::default());
    let table = table.map_err(Failure::BadArgument)?;
    note_fallback(&view);
    let echo = match game.echo {
        Some(Echo::Always) => true,
        Some(Echo::Never) => false,
        Some(Echo::Auto) | None => !io::stdin().is_terminal(),
    };
    let (answers, output) = (Answers::new(io::stdin().lock()), io::stdout().lock());
    let result = Plain { answers, output, echo, review: game.review }.run(table);
    if matches!(result, Err(Failure::OutOfAnswers)) && io::stdout().is_terminal() {
        // Keeps the message off the unanswered prompt's line.
        writeln!(io::stdout())?;
    }
    result
}

fn replay(file: Option<PathBuf>, view: ViewArgs) -> Result<(), Failure> {
    let record = match file {
        Some(path) => store::format::read_finished_game(&path)
            .map_err(|why| Failure::BadArgument(Problem(path, why.to_string()).to_string()))?,
        None => match finished_games().games.pop() {
            Some((_, last)) => last,
            None => return Err(Failure::Other("no finished game to replay yet".into())),
        },
    };
    if uses_screen(&view) {
        return full_screen(&view, |app, _| {
            app.replay(&record);
            Ok(())
        });
    }
    note_fallback(&view);
    Ok(plain::replay(&record, &mut io::stdout().lock())?)
}

/// `open` chooses the first screen, or names a bad argument before the terminal is touched.
fn full_screen(
    view: &ViewArgs,
    open: impl FnOnce(&mut App, Settings) -> Result<(), String>,
) -> Result<(), Failure> {
    let (folder, (sender, inbox)) = (Folder::from_environment(), mpsc::channel());
    let settings = view.settings(&folder);
    let shared = Shared::new(settings, folder, sender.clone(), Instant::now());
    let mut app = App::new(shared, Look::from_environment(view.ascii));
    open(&mut app, settings).map_err(Failure::BadArgument)?;
    tui::run(app, sender, inbox)
}

fn uses_screen(view: &ViewArgs) -> bool {
    let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    !view.plain && io::stdin().is_terminal() && io::stdout().is_terminal() && !dumb
}

fn note_fallback(view: &ViewArgs) {
    if !view.plain {
        failure::warn("no terminal for the full screen, so running as --plain");
    }
}

fn stats(json: bool) -> Result<(), Failure> {
    let history = History::new(finished_games());
    print(if json { history.json().to_string() } else { history.text() })
}

fn finished_games() -> Listing {
    let listing = Folder::from_environment().finished();
    listing.problems.iter().for_each(|problem| failure::warn(&problem.to_string()));
    listing
}

fn odds(args: OddsArgs) -> Result<(), Failure> {
    let game = args.position().map_err(Failure::BadArgument)?;
    let solution = Solution::new(game.rules());
    print(if args.json {
        odds::json(&game, &solution).to_string()
    } else {
        odds::text(&game, &solution)
    })
}

fn duel(args: DuelArgs) -> Result<(), Failure> {
    const BATCH: u64 = 1000;
    let mut duel = args.duel().map_err(Failure::BadArgument)?;
    // indicatif would load libm for this one line, and add a tenth to the game's memory.
    let (mut last_report, mut shown) = (Instant::now(), String::new());
    for played in (0..args.games).step_by(BATCH as usize) {
        if last_report.elapsed().as_millis() > 250 && io::stderr().is_terminal() {
            last_report = Instant::now();
            shown = format!("played {played} of {} games", args.games);
            let _ = write!(io::stderr(), "\r{shown}");
        }
        duel.play(BATCH.min(args.games - played));
    }
    if !shown.is_empty() {
        let _ = write!(io::stderr(), "\r{}\r", " ".repeat(shown.len()));
    }
    print(if args.json { duel.json().to_string() } else { duel.text() })
}

/// `println!` would panic on a closed pipe.
fn print(text: String) -> Result<(), Failure> {
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    // clap_complete panics when a write fails, so it is given memory to write to.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "piggybank", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
