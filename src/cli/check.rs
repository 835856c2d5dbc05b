//! The `check` command, whose exit code is its verdict.

use std::io::ErrorKind;
use std::path::Path;
use std::process::ExitCode;

use super::arguments::CheckArgs;
use super::failure::Failure;
use super::report::print;
use crate::engine::rules::Rules;
use crate::grading::check::{Check, Verdict};
use crate::outside::{stdin, text};
use crate::store::folder::Problem;

const LIMIT_MIB: u64 = 64;

pub fn run(args: CheckArgs) -> Result<ExitCode, Failure> {
    let mut check = Check::new(args.goal.rules(Rules::standard(args.game))?);
    for path in &args.files {
        check.add(&path.to_string_lossy(), &read(path)?);
    }
    let report = check.finish();
    let printed = if args.json { print(report.json()) } else { print(report.text()) };
    // The verdict stands even if nobody reads the report to its end.
    if !matches!(&printed, Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe) {
        printed?;
    }
    Ok(ExitCode::from(match report.verdict() {
        Verdict::Pass => 0,
        Verdict::Fail => 1,
        Verdict::Unreadable => 3,
    }))
}

fn read(path: &Path) -> Result<String, Failure> {
    let is_stdin = path == Path::new("-");
    let text = if is_stdin {
        text::read(stdin::Patient, LIMIT_MIB)
    } else {
        text::read_file(path, LIMIT_MIB)
    };
    text.map_err(|why| Failure::BadArgument(Problem::new(path, &why).to_string()))
}
