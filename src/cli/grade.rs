//! The `grade` command.

use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::process::{self, ExitCode};

use super::arguments::GradeArgs;
use super::error::{CliError, INTERRUPTED, UsageError, warn};
use super::report::print;
use crate::engine::rules::{Choice, Rules};
use crate::engine::transcript;
use crate::grade::{self, Answers, GradeError, Options, TABLE, Totals, Update, sandbox};

pub fn run(args: GradeArgs) -> Result<(), CliError> {
    let answer = |given: Option<String>, choice: Choice| {
        given.unwrap_or(transcript::answer(args.game, choice).into())
    };
    let answers =
        Answers { go: answer(args.roll, Choice::Roll), stop: answer(args.keep, Choice::Keep) };
    if answers.go.eq_ignore_ascii_case(&answers.stop) {
        return Err(UsageError::SameAnswers.into());
    }
    let options = Options {
        rules: args.goal.rules(Rules::standard(args.game))?,
        path: args.path,
        out: args.out,
        answers,
        is_confined: !args.unconfined,
    };
    let Totals { passed, failed, not_compiled, need_a_look } =
        grade::grade(&options, show, abort).map_err(UsageError::Grade)?;
    let _ = writeln!(
        io::stderr(),
        "Passed everything: {passed}. With a fail: {failed}. Did not compile: {not_compiled}. \
         Need a look, with or without a fail: {need_a_look}."
    );
    let _ = writeln!(io::stderr(), "The table is in {}.", options.out.join(TABLE).display());
    Ok(())
}

/// Prints a student's line, and the progress below it. The table matters more than either, so a
/// closed output does not stop the grading.
fn show(Update { summary, done, total }: Update) {
    let mut stderr = io::stderr();
    let (erase, end) = if stderr.is_terminal() { ("\r\x1b[K", "\r") } else { ("", "\n") };
    let _ = write!(stderr, "{erase}");
    let _ = print(summary);
    let _ = write!(stderr, "Graded {done} of {total}{end}");
}

fn abort(error: GradeError) -> ! {
    warn(&error.to_string());
    process::exit(INTERRUPTED.into())
}

/// Becomes a confined process if `grade` has started this one for that. It then returns only if it
/// fails.
pub fn launch_if_asked() -> Option<ExitCode> {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let (_, rest) =
        arguments.split_first().filter(|(first, _)| *first == sandbox::LAUNCH_COMMAND)?;
    let Err(error) = sandbox::launch(rest);
    warn(&error.to_string());
    Some(ExitCode::from(2))
}
