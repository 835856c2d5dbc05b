//! The reasons why one student's files cannot be graded.

use std::io;
use std::path::Path;

use libc::{EDQUOT, EFBIG, EIO, EMFILE, ENFILE, ENOMEM, ENOSPC, EROFS};
use thiserror::Error;

/// The errors that come from the machine, whatever the file is.
const MACHINE_ERRORS: [i32; 8] = [EDQUOT, EFBIG, EIO, EMFILE, ENFILE, ENOMEM, ENOSPC, EROFS];

/// The reason why a student's files cannot be graded. It is displayed as a note.
#[derive(Debug, Error)]
pub enum Problem {
    #[error("no C++ file was handed in{0}")]
    NoSource(String),
    #[error("{name:.200} is damaged or cannot be read: {cause}")]
    Damaged { name: String, cause: io::Error },
    #[error("{name:.200} is over the limit of {max} {unit}")]
    OverLimit { name: String, max: usize, unit: &'static str },
    /// This is never a note, because it stops the class.
    #[error(transparent)]
    Machine(io::Error),
}

impl Problem {
    /// Returns the function that makes the problem for an error with this file.
    pub(super) fn with(path: &Path) -> impl Fn(io::Error) -> Problem {
        move |cause| match cause.raw_os_error() {
            Some(code) if MACHINE_ERRORS.contains(&code) => Problem::Machine(cause),
            _ => Problem::Damaged { name: path.display().to_string(), cause },
        }
    }

    /// Returns an error if this file has taken `used` past `max`.
    pub(super) fn limit(
        path: &Path,
        used: usize,
        max: usize,
        unit: &'static str,
    ) -> Result<(), Problem> {
        if used > max {
            return Err(Problem::OverLimit { name: path.display().to_string(), max, unit });
        }
        Ok(())
    }
}
