//! Tests of the real binary, on pipes and on a pseudo-terminal.

mod analysis;
mod arguments;
mod check;
mod daily;
mod docs;
#[cfg(unix)]
mod grade;
#[cfg(target_os = "linux")]
mod jobs;
#[cfg(target_os = "linux")]
mod palette;
#[cfg(target_os = "linux")]
mod picture;
mod plain;
#[cfg(target_os = "linux")]
mod pty;
#[cfg(target_os = "linux")]
mod storage;
mod students;
#[cfg(target_os = "linux")]
mod terminal;

use std::path::Path;

const PROGRAM: &str = env!("CARGO_BIN_EXE_piggybank");

/// The exit code and output of one run of the binary.
struct Run {
    code: i32,
    out: String,
    err: String,
}

/// Returns the command that runs the binary in `home`, with the arguments in `line`.
fn command(home: &Path, line: &str) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(PROGRAM);
    command.args(line.split_whitespace()).current_dir(home).env("PIGGYBANK_HOME", home);
    command
}

fn run_in(home: &Path, line: &str, input: impl Into<Vec<u8>>) -> Run {
    Run::of(command(home, line).write_stdin(input))
}

/// Runs the binary on pipes in an empty folder, and asserts that the folder stays empty.
fn run(line: &str, input: impl Into<Vec<u8>>) -> Run {
    let home = tempfile::tempdir().unwrap();
    let run = run_in(home.path(), line, input);
    assert_eq!(home.path().read_dir().unwrap().count(), 0, "{line} wrote a file");
    run
}

impl Run {
    fn of(command: &mut assert_cmd::Command) -> Run {
        let output = command.output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Run { code: output.status.code().unwrap(), out, err }
    }

    #[track_caller]
    fn assert_refused(&self, words: &str) {
        assert_eq!((self.code, self.out.as_str()), (2, ""), "{}", self.err);
        assert!(self.err.contains(words), "no {words:?} in {}", self.err);
    }
}
