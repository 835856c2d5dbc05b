//! The `check` command. Its exit code is the verdict.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::arguments::CheckArgs;
use super::error::{CliError, UsageError, warn};
use super::report::{print, print_json};
use crate::check::{Batch, Transcript, Trials, Verdict, check, check_assignment};
use crate::engine::rules::{Choice, Rules};
use crate::engine::transcript;
use crate::input::stdin;
use crate::input::text::{self, ReadError};
use crate::store::error::LoadError;

/// The limits on one student's transcripts. Together with the limit on phrases, they bound the
/// memory that a check can use.
const MAX_TOTAL_MIB: u64 = 64;
const MAX_FILES: usize = 10_000;
const TOO_MUCH_TEXT: UsageError =
    UsageError::TooMuchText { max_mib: MAX_TOTAL_MIB, max_files: MAX_FILES };
const SYSTEM_FILES: [&str; 4] = ["desktop.ini", "Thumbs.db", "ehthumbs.db", "Icon\r"];

pub fn run(args: CheckArgs) -> Result<ExitCode, CliError> {
    let rules = args.goal.rules(Rules::standard(args.game))?;
    let mut reader = Reader::default();
    let transcripts = reader.read_all(&args.files)?;
    let report = if args.sent.is_empty() && args.summary.is_none() {
        check(rules, transcripts)
    } else {
        check_assignment(rules, transcripts, trials(&args, &mut reader)?)
    };
    if let Some(path) = args.summary {
        fs::write(&path, report.summary())
            .map_err(|cause| UsageError::Unwritable { path, cause })?;
    }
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

fn trials(args: &CheckArgs, reader: &mut Reader) -> Result<Trials, UsageError> {
    let answer = |given: &Option<String>, choice: Choice| {
        text::sanitize(given.as_deref().unwrap_or(transcript::answer(args.game, choice)))
    };
    let mut batches: Vec<Batch> = Vec::new();
    for [answers, path] in args.sent.as_chunks().0 {
        let sent: Vec<String> =
            answers.to_string_lossy().split_whitespace().map(text::sanitize).collect();
        if sent.is_empty() {
            return Err(UsageError::NoAnswersSent);
        }
        batches.push(Batch { sent, transcripts: reader.read_all(&[path.into()])? });
    }
    Ok(Trials {
        roll_answer: answer(&args.roll, Choice::Roll),
        keep_answer: answer(&args.keep, Choice::Keep),
        batches,
    })
}

/// A reader of one student's transcripts, which keeps them within the limits.
#[derive(Default)]
struct Reader {
    files: usize,
    bytes: usize,
}

impl Reader {
    fn read_all(&mut self, arguments: &[PathBuf]) -> Result<Vec<Transcript>, UsageError> {
        let mut transcripts: Vec<Transcript> = Vec::new();
        for argument in arguments {
            for path in files(argument)? {
                let text = self.read(&path)?;
                self.files += 1;
                self.bytes += text.len();
                if self.files > MAX_FILES || self.bytes as u64 > MAX_TOTAL_MIB << 20 {
                    return Err(TOO_MUCH_TEXT);
                }
                transcripts.push(Transcript::new(&path.to_string_lossy(), &text));
            }
        }
        Ok(transcripts)
    }

    /// Reads a file, or as much of it as shows that it is over what is left of the limit.
    fn read(&self, path: &Path) -> Result<String, UsageError> {
        let max_mib = MAX_TOTAL_MIB - (self.bytes as u64 >> 20);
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

/// Returns true for a file that an operating system or a file manager adds to a folder.
fn is_system_file(name: &str) -> bool {
    name.starts_with('.') || SYSTEM_FILES.iter().any(|known| known.eq_ignore_ascii_case(name))
}
