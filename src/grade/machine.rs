//! Looks after the machine that grades: its disk, its processes, its processors and its signals.

use std::num::NonZero;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, RwLock};
use std::{fs, io, thread};

use rustix::fs::{FallocateFlags, fallocate};
use rustix::io::Errno;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

use super::GradeError;

/// The free space without which a build or a run may have failed for want of it.
const MIN_FREE_BYTES: u64 = 16 << 20;
/// The most processes that one worker needs at once, as when a compiler links.
const PROCESSES_PER_WORKER: usize = 4;

pub fn workers() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// Returns an error unless there is space to spare in `folder`, and processes to spare for this many
/// workers. A result counts only if this passes after it.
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
            let started = thread::Builder::new().spawn_scoped(scope, || drop(gate.read()));
            started.map_err(GradeError::CannotStart)?;
        }
        Ok(())
    })
}

/// Returns a flag that is set when a signal asks grading to stop. A signal that is ignored at the
/// start, as under `nohup`, stays ignored.
pub fn watch_signals() -> io::Result<Arc<AtomicBool>> {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0);
    let is_interrupted = Arc::new(AtomicBool::new(false));
    for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
        if ignored & (1 << (signal - 1)) == 0 {
            signal_hook::flag::register(signal, is_interrupted.clone())?;
        }
    }
    // Once this is caught, a limit on the size of files is an error like any other.
    signal_hook::flag::register(SIGXFSZ, Arc::default())?;
    Ok(is_interrupted)
}
