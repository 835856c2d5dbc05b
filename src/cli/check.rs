//! The `check` command. Its exit code is the verdict.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::arguments::CheckArgs;
use super::error::{CliError, UsageError, warn};
use super::report::{print, print_json};
use crate::check::{Transcript, Verdict, check};
use crate::engine::rules::Rules;
use crate::input::text::{self, ReadError};
use crate::input::{is_system_file, stdin};
use crate::store::error::LoadError;

/// The limits on one student's transcripts. Together with the limit on phrases, they bound the
/// memory that a check can use.
const MAX_TOTAL_MIB: u64 = 64;
const MAX_FILES: usize = 10_000;
const TOO_MUCH_TEXT: UsageError =
    UsageError::TooMuchText { max_mib: MAX_TOTAL_MIB, max_files: MAX_FILES };

pub fn run(args: CheckArgs) -> Result<ExitCode, CliError> {
    let rules = args.goal.rules(Rules::standard(args.game))?;
    let report = check(rules, read_all(&args.files)?);
    let printed = if args.json { print_json(report.json()) } else { print(&report) };
    // The exit code gives the verdict even if the reader closes the pipe early.
    if let Err(error) = printed
        && !error.is_broken_pipe()
    {
        // The usual exit code of this error is 1, which here would mean a failed student.
        warn(&error.to_string());
        return Ok(ExitCode::from(2));
    }
    Ok(ExitCode::from(match report.verdict {
        Verdict::Pass => 0,
        Verdict::Fail => 1,
        Verdict::Unreadable => 3,
    }))
}

/// Reads one student's transcripts, and keeps them within the limits.
fn read_all(arguments: &[PathBuf]) -> Result<Vec<Transcript>, UsageError> {
    let mut transcripts: Vec<Transcript> = Vec::new();
    let mut bytes: u64 = 0;
    for argument in arguments {
        for path in files(argument)? {
            let text = read(&path, MAX_TOTAL_MIB - (bytes >> 20))?;
            bytes += text.len() as u64;
            if transcripts.len() == MAX_FILES || bytes > MAX_TOTAL_MIB << 20 {
                return Err(TOO_MUCH_TEXT);
            }
            transcripts.push(Transcript::new(&path.to_string_lossy(), &text));
        }
    }
    Ok(transcripts)
}

/// Reads a file, or as much of it as shows that it is over what is left of the limit.
fn read(path: &Path, max_mib: u64) -> Result<String, UsageError> {
    let text = if path == Path::new("-") {
        text::read(stdin::BlockingStdin, max_mib)
    } else {
        text::read_file(path, max_mib)
    };
    match text {
        Err(ReadError::TooLarge { .. }) if max_mib < MAX_TOTAL_MIB => Err(TOO_MUCH_TEXT),
        text => Ok(text.map_err(|cause| LoadError::new(path, cause))?),
    }
}

/// Expands a folder into its files, because Windows shells do not expand wildcards.
fn files(path: &Path) -> Result<Vec<PathBuf>, UsageError> {
    if path == Path::new("-") || !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let entries: io::Result<Vec<fs::DirEntry>> = fs::read_dir(path).and_then(Iterator::collect);
    let mut entries = entries.map_err(|cause| LoadError::new(path, cause))?;
    entries.retain(|entry| !is_system_file(&entry.file_name().to_string_lossy()));
    let mut files: Vec<PathBuf> = entries.iter().map(fs::DirEntry::path).collect();
    files.retain(|file| file.is_file());
    files.sort();
    if files.is_empty() { Err(UsageError::EmptyFolder(path.into())) } else { Ok(files) }
}
