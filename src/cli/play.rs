//! The commands that play a game, on the full screen or as plain text.

use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::path::PathBuf;

use super::arguments::{GameArgs, PlayArgs, ViewArgs};
use super::error::{CliError, UsageError, warn};
use super::report;
use crate::analysis::daily::DailyResult;
use crate::engine::rules::GameKind;
use crate::input::clock::LocalTime;
use crate::input::stdin;
use crate::plain::prompter::{Echo, Prompter};
use crate::plain::{self, PlainError};
use crate::store::data_dir::DataDir;
use crate::store::settings::Settings;
use crate::tui::capabilities::{Capabilities, Glyphs};
use crate::tui::screen::Destination;
use crate::tui::session::Session;
use crate::tui::{self, terminal};

/// Runs `piggybank` with no command, which opens the menu or plays Pig in plain mode.
pub fn menu(args: PlayArgs) -> Result<(), CliError> {
    if !args.view.plain && args.game != GameArgs::default() {
        return Err(UsageError::NoGameNamed.into());
    }
    if !use_full_screen(&args.view) {
        return plain_game(GameKind::Pig, args);
    }
    full_screen(session(&args.view), None, &args.view)
}

pub fn game(kind: GameKind, args: PlayArgs) -> Result<(), CliError> {
    if !use_full_screen(&args.view) {
        return plain_game(kind, args);
    }
    let mut session = session(&args.view);
    let live_game = args.game.live_game(kind, session.settings())?;
    // The full screen hides standard error until it closes, so the notice goes to both.
    session.opening_notice = plain_only_notice(&args.game).inspect(|notice| warn(notice));
    full_screen(session, Some(Destination::NewGame(live_game)), &args.view)
}

/// Returns the notice for any options that were given but mean nothing on the full screen.
fn plain_only_notice(game: &GameArgs) -> Option<String> {
    let subject = match (game.echo.is_some(), game.review) {
        (false, false) => return None,
        (true, false) => "--echo applies",
        (false, true) => "--review applies",
        (true, true) => "--echo and --review apply",
    };
    Some(format!("{subject} only to --plain"))
}

pub fn replay(file: Option<PathBuf>, view: ViewArgs) -> Result<(), CliError> {
    let record = report::finished_game(file)?;
    if use_full_screen(&view) {
        return full_screen(session(&view), Some(Destination::Replay(record)), &view);
    }
    warn_of_fallback(&view);
    Ok(plain::game::replay(&record, &mut io::stdout().lock())?)
}

/// Prints a daily result in the form that is pasted into a chat.
pub fn share(result: &DailyResult, capabilities: Capabilities) -> Result<(), CliError> {
    report::print(result.text(capabilities.glyphs == Glyphs::Ascii))
}

pub fn session(view: &ViewArgs) -> Session {
    Session::new(DataDir::from_environment(), &view.overrides(), LocalTime::now())
}

/// Runs the full screen, and then prints any unsaved data and daily result.
pub fn full_screen(
    session: Session,
    first: Option<Destination>,
    view: &ViewArgs,
) -> Result<(), CliError> {
    let capabilities = Capabilities::from_environment(view.ascii);
    let finish = tui::run(session, first, capabilities);
    for error in finish.save_errors {
        warn(&error.to_string());
    }
    let shared = finish.daily_result.map_or(Ok(()), |result| share(&result, capabilities));
    terminal::reraise_signal(finish.exit?);
    shared
}

fn plain_game(kind: GameKind, PlayArgs { view, game }: PlayArgs) -> Result<(), CliError> {
    let live_game = game.live_game(kind, Settings::default())?;
    if live_game.record().opponent.is_human() {
        return Err(UsageError::HumanInPlainMode.into());
    }
    warn_of_fallback(&view);
    let mut prompter = prompter(game.echo.unwrap_or(Echo::Auto));
    let result = plain::game::play(live_game, &mut prompter, game.review);
    if let Err(PlainError::OutOfAnswers(_)) = result {
        end_prompt_line()?;
    }
    Ok(result?)
}

/// Ends the line of an unanswered prompt on a terminal, so that an error gets a line of its own.
pub fn end_prompt_line() -> io::Result<()> {
    if io::stdout().is_terminal() { writeln!(io::stdout()) } else { Ok(()) }
}

pub fn prompter(echo: Echo) -> Prompter<impl BufRead, impl Write> {
    Prompter::new(BufReader::new(stdin::BlockingStdin), io::stdout().lock(), echo)
}

fn use_full_screen(view: &ViewArgs) -> bool {
    !view.plain && terminal::allows_full_screen()
}

/// Tells the user that plain mode is being used although they did not ask for it.
fn warn_of_fallback(view: &ViewArgs) {
    if !view.plain {
        warn("no terminal for the full screen, so running as --plain");
    }
}
