//! Grades a class of C++ programs. Each student goes through these steps:
//!
//! 1. `handin` finds the student's files in the download.
//! 2. `compiler` builds them in the `sandbox`.
//! 3. `examine` has `play` record its runs, `check` judge the rules, and `columns` judge the rest.
//! 4. `row` and `table` present the results.

mod build;
mod columns;
mod compiler;
mod error;
mod examine;
mod handin;
mod machine;
mod play;
mod progress;
mod row;
pub mod sandbox;
mod student;
mod table;
#[cfg(test)]
mod tests;
mod toolchain;

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::{panic, thread};

use crate::engine::rules::Rules;
use compiler::Compiler;
pub use error::GradeError;
use handin::Download;
pub use play::Answers;
use progress::Progress;
pub use row::Totals;
use sandbox::Jobs;

pub const TABLE: &str = "results.csv";
/// The table's name until every row is in it.
const UNFINISHED_TABLE: &str = "results.unfinished";

/// What to grade, and how.
pub struct Options {
    pub rules: Rules,
    pub path: PathBuf,
    pub out: PathBuf,
    /// The answers that the assignment asks for at the question whether to roll.
    pub answers: Answers,
    pub is_confined: bool,
}

/// The news that one more student has been graded.
pub struct Update<'a> {
    /// The student's name and result.
    pub summary: &'a str,
    pub done: usize,
    pub total: usize,
}

/// Grades every student, and writes the table and the reports. A second Ctrl-C calls `abort`.
pub fn grade(
    options: &Options,
    show: fn(Update),
    abort: fn(GradeError) -> !,
) -> Result<Totals, GradeError> {
    let jobs = Arc::new(Jobs::default());
    let progress = Arc::new(Progress::new(options.out.clone()));
    let watched = progress.clone();
    machine::watch_signals(jobs.clone(), move || abort(watched.explain(GradeError::Interrupted)))?;
    if options.out.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(GradeError::OutputExists(options.out.clone()));
    }
    if options.is_confined && !sandbox::can_confine() {
        return Err(GradeError::CannotConfine);
    }
    let temp = tempfile::Builder::new().prefix("piggybank-").tempdir()?;
    let new_folders = Vec::from_iter(options.out.ancestors().filter(|folder| !folder.exists()));
    fs::create_dir_all(&options.out).map_err(GradeError::unwritable(&options.out))?;
    let writable = [&options.out, temp.path()];
    let own = [&new_folders[..], &writable].concat();
    let _open = sandbox::keep_open(&writable);
    // Landlock confines one thread and all that it starts, so this thread can still clean up.
    let confined = || {
        if options.is_confined {
            sandbox::confine_writing(&writable)?;
        }
        let download = Download::open(&options.path, &own)?;
        grade_class(&download, options, temp.path(), &jobs, &progress, show)
    };
    let result = thread::scope(|scope| {
        let thread = thread::Builder::new().spawn_scoped(scope, confined);
        let thread = thread.map_err(GradeError::CannotStart)?;
        thread.join().unwrap_or_else(|payload| panic::resume_unwind(payload))
    });
    // A folder is removed only if it is empty, which means that grading never began.
    for folder in new_folders {
        let _ = fs::remove_dir(folder);
    }
    result.map_err(|cause| progress.explain(cause))
}

fn grade_class(
    download: &Download,
    options: &Options,
    temp: &Path,
    jobs: &Arc<Jobs>,
    progress: &Progress,
    show: fn(Update),
) -> Result<Totals, GradeError> {
    machine::check(temp, machine::workers())?;
    let compiler = Compiler::new(temp.join("kit"), options.is_confined, jobs.clone())?;
    student::self_test(&compiler)?;
    // Of two runs at once, only one can create this.
    let mut table = File::create_new(options.out.join(UNFINISHED_TABLE))
        .map_err(GradeError::unwritable(&options.out))?;

    let students = &download.students;
    let mut rows: Vec<Vec<String>> = vec![Vec::new(); students.len()];
    let mut has_source = false;
    let mut totals = Totals::default();
    let next = AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::sync_channel(0);
        for sender in vec![sender; machine::workers()] {
            let (next, compiler) = (&next, &compiler);
            // A worker ends when the students run out, after an error, or when nobody takes its
            // row.
            let work = move || {
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    let Some(student) = students.get(index) else { break };
                    progress.students().insert(student.name.clone());
                    let row = student::grade(student, download, compiler, options, temp);
                    let has_failed = row.is_err();
                    if sender.send((index, row)).is_err() || has_failed {
                        break;
                    }
                }
            };
            thread::Builder::new().spawn_scoped(scope, work).map_err(GradeError::CannotStart)?;
        }
        for (done, (index, row)) in (1..).zip(receiver) {
            let row = row.inspect_err(|_| jobs.interrupt())?;
            progress.students().remove(&students[index].name);
            show(Update { summary: &row.summary(), done, total: students.len() });
            has_source |= !row.lacks_source;
            row.count_in(&mut totals);
            rows[index] = row.fields();
        }
        Ok::<(), GradeError>(())
    })?;
    table
        .write_all(&table::to_csv(&rows)?)
        .and_then(|()| fs::rename(options.out.join(UNFINISHED_TABLE), options.out.join(TABLE)))
        .map_err(GradeError::unwritable(&options.out))?;
    if has_source { Ok(totals) } else { Err(GradeError::NoSource(options.path.clone())) }
}
