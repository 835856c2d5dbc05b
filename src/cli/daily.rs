//! The `daily` command.

use chrono::NaiveDate;

use super::arguments::{DailyArgs, ViewArgs};
use super::error::{CliError, UsageError, warn};
use super::play;
use crate::analysis::daily::{self, DailyResult};
use crate::analysis::quiz::Quiz;
use crate::plain::prompter::Echo;
use crate::plain::{self, PlainError};
use crate::store::training_log::TrainingLog;
use crate::tui::capabilities::Capabilities;
use crate::tui::screen::Destination;
use crate::tui::session::Session;
use crate::tui::terminal;

pub fn run(args: DailyArgs) -> Result<(), CliError> {
    let view = ViewArgs { speed: args.speed, ascii: args.ascii, ..ViewArgs::default() };
    let session = play::session(&view);
    let today = session.time.today;
    let date = args.date.unwrap_or(today);
    // A stored day lies in the future if the player has travelled west or set the clock back.
    if date > today && session.store.training.answers(date).is_empty() {
        return Err(UsageError::FutureDate { date, today }.into());
    }
    let result = if args.share {
        stored_result(session.store.training, date)?
    } else if args.plain {
        play_plain(session, date)?
    } else if terminal::allows_full_screen() {
        return play::full_screen(session, Some(Destination::Daily(date)), &view);
    } else {
        // Falling back to plain mode would let a pipe use up the day's attempt by accident.
        return Err(UsageError::DailyNeedsTerminal.into());
    };
    play::share(&result, Capabilities::from_environment(args.ascii))
}

fn stored_result(log: TrainingLog, date: NaiveDate) -> Result<DailyResult, CliError> {
    if let Some(error) = log.load_error {
        return Err(CliError::Load(error));
    }
    if daily::score_on(&log.days, date).is_none() {
        return Err(CliError::UnfinishedRound(date));
    }
    Ok(DailyResult { date, answers: log.answers(date).into(), is_practice: false })
}

fn play_plain(session: Session, date: NaiveDate) -> Result<DailyResult, CliError> {
    let Session { mut store, time, .. } = session;
    if let Some(error) = &store.training.load_error {
        warn(&error.to_string());
    }
    let mut quiz = Quiz::daily(date, time.today, &store.training);
    let played = plain::daily::play(&mut quiz, &mut store, &mut play::prompter(Echo::Auto));
    if let Err(PlainError::OutOfAnswers(_)) = played {
        play::end_prompt_line()?;
    }
    for error in store.close() {
        warn(&error.to_string());
    }
    match played {
        Ok(()) | Err(PlainError::OutOfAnswers(_)) => {
            quiz.daily_result().ok_or(CliError::UnfinishedRound(date))
        }
        Err(error) => Err(error.into()),
    }
}
