//! The `check` command. Its exit code is the verdict.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::arguments::CheckArgs;
use super::error::{CliError, UsageError};
use super::report::{print, print_json};
use crate::check::{Transcript, Verdict, check};
use crate::engine::rules::Rules;
use crate::input::{stdin, text};
use crate::store::error::LoadError;

const MAX_FILE_MIB: u64 = 64;
const SYSTEM_FILES: [&str; 4] = ["desktop.ini", "Thumbs.db", "ehthumbs.db", "Icon\r"];

pub fn run(args: CheckArgs) -> Result<ExitCode, CliError> {
    let rules = args.goal.rules(Rules::standard(args.game))?;
    let mut transcripts = Vec::new();
    for argument in &args.files {
        for path in files(argument)? {
            transcripts.push(Transcript::new(&path.to_string_lossy(), &read(&path)?));
        }
    }
    let report = check(rules, transcripts);
    let printed = if args.json { print_json(report.json()) } else { print(&report) };
    // The exit code gives the verdict even if the reader closes the pipe early.
    if !printed.as_ref().is_err_and(CliError::is_broken_pipe) {
        printed?;
    }
    Ok(ExitCode::from(match report.verdict {
        Verdict::Pass => 0,
        Verdict::Fail => 1,
        Verdict::Unreadable => 3,
    }))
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

fn read(path: &Path) -> Result<String, UsageError> {
    let is_stdin = path == Path::new("-");
    let text = if is_stdin {
        text::read(stdin::BlockingStdin, MAX_FILE_MIB)
    } else {
        text::read_file(path, MAX_FILE_MIB)
    };
    Ok(text.map_err(|cause| LoadError::new(path, cause))?)
}
