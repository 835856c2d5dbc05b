//! The errors that stop grading.

use std::path::{Path, PathBuf};
use std::{env, io};

use thiserror::Error;

/// The reason why a class could not be graded, or why one program's tests were cut short.
#[derive(Debug, Error)]
pub enum GradeError {
    #[error("cannot open {path}: {cause}")]
    Download { path: PathBuf, cause: io::Error },
    #[error("{0} has no C++ file, so nobody was graded")]
    NoSource(PathBuf),
    #[error("{0} is not empty, and nothing is ever overwritten; name a new folder with --out")]
    OutputExists(PathBuf),
    #[error("cannot write to {path}: {cause}; name another folder with --out")]
    Unwritable { path: PathBuf, cause: io::Error },
    #[error("cannot find the C++ compiler {0}; install g++ or clang, or name one with CXX")]
    NoCompiler(PathBuf),
    #[error("the compiler cannot build and run a correct program here: {0}")]
    BrokenCompiler(String),
    #[error(
        "students' programs cannot be confined here, because that needs Linux 5.13 or later with \
         Landlock turned on; on a machine where they can do no harm, pass --unconfined"
    )]
    CannotConfine,
    #[error("grading was interrupted, so there is no table")]
    Interrupted,
    #[error("{cause}. It was grading {students}. Move {out} away before the next try.")]
    Unfinished { cause: Box<GradeError>, students: String, out: PathBuf },
    #[error("it {0} to finish every test")]
    OverBudget(Excess),
    #[error("grading stopped, so there is no table: cannot start another process: {0}")]
    CannotStart(io::Error),
    #[error(
        "grading stopped, so there is no table: {cause}, in the temporary folder {folder}; \
         TMPDIR can name another",
        cause = .0,
        folder = env::temp_dir().display()
    )]
    Io(#[from] io::Error),
}

/// The way in which one program has used more than its share, so that its other tests are left out.
#[derive(Debug, strum::Display)]
pub enum Excess {
    #[strum(to_string = "ran too slowly")]
    Time,
    #[strum(to_string = "printed too much")]
    Output,
    #[strum(to_string = "started too many threads")]
    Threads,
}

impl GradeError {
    pub fn is_interrupt(&self) -> bool {
        match self {
            GradeError::Unfinished { cause, .. } => cause.is_interrupt(),
            error => matches!(error, GradeError::Interrupted),
        }
    }

    /// Returns the function that makes the error for a failed write to the output folder.
    pub(super) fn unwritable(path: &Path) -> impl Fn(io::Error) -> GradeError {
        move |cause| GradeError::Unwritable { path: path.into(), cause }
    }
}
