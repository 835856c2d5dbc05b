//! The event loop: handle input, save, draw, and sleep until something happens.

use std::io;
use std::time::{Duration, Instant};

use super::app::{App, Status};
use super::capabilities::Capabilities;
use super::keyboard::shortcuts::REDRAW;
use super::screen::Destination;
use super::session::Session;
use super::terminal::{Exit, Input, InputReader, TerminalDisplay, display};
use crate::analysis::daily::DailyResult;
use crate::engine::dice::OutOfDice;
use crate::input::clock::LocalTime;
use crate::store::error::SaveError;

/// The longest time spent on waiting keys before a frame is drawn.
const MAX_BATCH_TIME: Duration = Duration::from_millis(50);

/// What a run of the full screen leaves to be reported once the terminal is restored.
pub struct RunOutcome {
    pub exit: Result<Exit, TuiError>,
    /// The errors for whatever could not be saved.
    pub save_errors: Vec<SaveError>,
    /// The result of the daily round, if the player has seen it.
    pub daily_result: Option<DailyResult>,
}

/// The reason why the full screen had to close.
#[derive(Debug, thiserror::Error)]
pub enum TuiError {
    #[error(transparent)]
    OutOfDice(#[from] OutOfDice),
    #[error(transparent)]
    Terminal(#[from] io::Error),
}

/// Runs the full screen until it closes, starting with `first` on top of the menu. The terminal is
/// restored by the time this returns.
pub fn run(session: Session, first: Option<Destination>, capabilities: Capabilities) -> RunOutcome {
    let mut app = App::new(session, first, capabilities, Instant::now());
    let exit = event_loop(&mut app);
    let daily_result = app.take_daily_result();
    // Saving comes before the terminal is restored, so that keys pressed during the save are
    // discarded and never reach the shell.
    let save_errors = app.close();
    display::restore();
    RunOutcome { exit, save_errors, daily_result }
}

fn event_loop(app: &mut App) -> Result<Exit, TuiError> {
    let display = &mut TerminalDisplay::new()?;
    let mut inputs = InputReader::spawn()?;
    let mut input = Some(Input::Reinitialize);
    loop {
        let woken = Instant::now();
        let time = LocalTime::now();
        app.set_time(time);
        while let Some(next) = input {
            if let Some(exit) = handle(next, app, display, &mut inputs)? {
                return Ok(exit);
            }
            let continues = app.status() == Status::Running && woken.elapsed() < MAX_BATCH_TIME;
            input = if continues { inputs.next(Instant::now()) } else { None };
        }
        save_and_draw(app, display)?;
        match app.status() {
            Status::Running => {}
            Status::Quit => return Ok(Exit::Quit),
            Status::OutOfDice => return Err(OutOfDice.into()),
        }
        input = match app.next_frame() {
            Some(due) => inputs.next(due),
            None => wait_while_idle(&mut inputs, time),
        };
    }
}

/// Waits for an input. Returns `None` once the date is no longer that of `time`, because a new
/// daily round has then begun.
fn wait_while_idle(inputs: &mut InputReader, mut time: LocalTime) -> Option<Input> {
    let today = time.today;
    while time.today == today {
        if let Some(input) = inputs.next(Instant::now() + time.until_date_check()) {
            return Some(input);
        }
        time = LocalTime::now();
    }
    None
}

/// Brings the app up to the present and draws it.
fn save_and_draw(app: &mut App, display: &mut TerminalDisplay) -> io::Result<()> {
    app.advance(Instant::now());
    // Saving comes first, so that nothing is shown that a crash could lose.
    app.save();
    if app.status() == Status::Running {
        let shown_at = display.draw(|frame| app.draw(frame))?;
        app.on_frame(shown_at);
    }
    Ok(())
}

/// Handles an input. Returns the exit, if the input calls for one.
fn handle(
    input: Input,
    app: &mut App,
    display: &mut TerminalDisplay,
    inputs: &mut InputReader,
) -> io::Result<Option<Exit>> {
    match input {
        Input::End(exit) => return Ok(Some(exit)),
        Input::Key(press) if REDRAW.matches(press.key) => {
            return handle(Input::Reinitialize, app, display, inputs);
        }
        Input::Reinitialize => {
            if let Some(exit) = inputs.wait_for_foreground() {
                return Ok(Some(exit));
            }
            display.enter()?;
            app.resize(display.resize()?);
        }
        Input::Suspend(scope) => {
            display::restore();
            inputs.suspend(scope);
            return handle(Input::Reinitialize, app, display, inputs);
        }
        Input::Resized => app.resize(display.resize()?),
        Input::Key(press) => {
            if app.needs_frame_before(press.key) {
                save_and_draw(app, display)?;
            }
            app.press(press, Instant::now());
        }
    }
    Ok(None)
}
