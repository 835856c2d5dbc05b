//! Looks after the machine that grades: its disk, its processes, its processors and its signals.

use std::io::{self, ErrorKind};
use std::num::NonZero;
use std::path::Path;
use std::sync::{Arc, RwLock};
use std::time::Duration;
use std::{fs, mem, thread};

use rustix::fs::{FallocateFlags, fallocate};
use rustix::io::Errno;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::GradeError;
use super::sandbox::Jobs;

/// The free space without which a build or a run may have failed for want of it.
const MIN_FREE_BYTES: u64 = 16 << 20;
/// The most processes that one worker needs at once, as when a compiler links.
const PROCESSES_PER_WORKER: usize = 4;
const MAX_RETRIES: usize = 50;
const RETRY_DELAY: Duration = Duration::from_millis(20);

pub fn workers() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// Returns an error unless there is space to spare in `folder`, and processes to spare for this
/// many workers. A result counts only if this passes after it.
pub fn check(folder: &Path, workers: usize) -> Result<(), GradeError> {
    match fallocate(tempfile::tempfile_in(folder)?, FallocateFlags::empty(), 0, MIN_FREE_BYTES) {
        Ok(()) | Err(Errno::OPNOTSUPP | Errno::INTR) => {}
        Err(cause) => return Err(io::Error::from(cause).into()),
    }
    // A thread counts as a process. The lock keeps each one alive until all have started.
    let gate = RwLock::new(());
    thread::scope(|scope| {
        let _closed = gate.write();
        for _ in 0..PROCESSES_PER_WORKER * workers {
            let start = || thread::Builder::new().spawn_scoped(scope, || drop(gate.read()));
            retry(start).map_err(GradeError::CannotStart)?;
        }
        Ok(())
    })
}

/// Tries to start a process or a thread. A student's burst of threads may have used up all that are
/// allowed, until it is ended a moment later.
pub fn retry<T>(mut start: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for _ in 0..MAX_RETRIES {
        match start() {
            Err(error) if error.kind() == ErrorKind::WouldBlock => thread::sleep(RETRY_DELAY),
            result => return result,
        }
    }
    start()
}

/// Has a signal interrupt the jobs, and a second Ctrl-C call `abort`. A signal that is ignored at
/// the start, as under `nohup`, stays ignored.
pub fn watch_signals(jobs: Arc<Jobs>, abort: impl Fn() + Send + 'static) -> Result<(), GradeError> {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0);
    let is_heeded = |signal: &i32| ignored & (1 << (signal - 1)) == 0;
    let mut signals =
        Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter().filter(is_heeded))?;
    // Once this is caught, a limit on the size of files is an error like any other.
    signal_hook::flag::register(SIGXFSZ, Arc::default())?;
    let watch = move || {
        let mut has_had_ctrl_c = false;
        for signal in signals.forever() {
            jobs.interrupt();
            if signal == SIGINT && mem::replace(&mut has_had_ctrl_c, true) {
                let _no_new_jobs = jobs.kill_all();
                abort();
            }
        }
    };
    thread::Builder::new().spawn(watch).map(drop).map_err(GradeError::CannotStart)
}
