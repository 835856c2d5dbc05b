//! Keeps track of who is being graded, so that an early stop can name them.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{GradeError, UNFINISHED_TABLE};

/// The students whose grading has begun and has not finished, and the folder for their results.
pub struct Progress {
    students: Mutex<BTreeSet<String>>,
    out: PathBuf,
}

impl Progress {
    pub fn new(out: PathBuf) -> Progress {
        Progress { students: Mutex::default(), out }
    }

    pub fn students(&self) -> MutexGuard<'_, BTreeSet<String>> {
        self.students.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Adds what is left unfinished to an error, if grading had begun.
    pub fn explain(&self, cause: GradeError) -> GradeError {
        if !self.out.join(UNFINISHED_TABLE).exists() {
            return cause;
        }
        let names = Vec::from_iter(self.students().iter().cloned());
        let students = if names.is_empty() { "nobody".into() } else { names.join(", ") };
        GradeError::Unfinished { cause: Box::new(cause), students, out: self.out.clone() }
    }
}
