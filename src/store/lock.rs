//! Lock files, which keep two copies of the program from changing the same file.
//!
//! A lock is a file of its own, because saving replaces the file that it guards. A crash of format 1
//! can leave a draft of a game in its lock file. Such drafts are read, but never written.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use super::disk;
use super::error::FileError;
use super::format::{self, StoredGame};

const POLL_INTERVAL: Duration = Duration::from_millis(5);

/// An exclusive lock on a file, held until it is dropped.
pub struct Lock(File);

impl Lock {
    /// Locks `guarded`. Fails with [`FileError::Locked`] if another process holds it for `timeout`.
    pub fn acquire(guarded: &Path, timeout: Duration) -> Result<Lock, FileError> {
        let deadline = Instant::now() + timeout;
        let path = lock_path(guarded);
        if path.exists() {
            disk::require_file(&path)?;
        }
        disk::create_parent_dir(guarded)?;
        let file =
            File::options().create(true).read(true).write(true).truncate(false).open(path)?;
        while is_contended(file.try_lock()) {
            if Instant::now() >= deadline {
                return Err(FileError::Locked);
            }
            thread::sleep(POLL_INTERVAL);
        }
        Ok(Lock(file))
    }

    /// Reads the draft through the locked handle, because a mandatory lock blocks every other
    /// handle.
    pub fn draft(&self) -> Option<StoredGame> {
        format::read_game(&self.0).ok()
    }
}

/// Returns true if another process holds the lock. Some network folders have no locks at all, and
/// files are saved there without one.
fn is_contended(attempt: Result<(), TryLockError>) -> bool {
    matches!(attempt, Err(TryLockError::WouldBlock))
}

/// Returns true if any process holds the lock on `guarded`.
pub fn is_held(guarded: &Path) -> bool {
    disk::open(&lock_path(guarded)).is_ok_and(|file| is_contended(file.try_lock_shared()))
}

/// Reads the draft of a game without taking its lock.
pub fn read_draft(guarded: &Path) -> Option<StoredGame> {
    disk::open(&lock_path(guarded)).and_then(format::read_game).ok()
}

/// Returns the path of the lock file for `guarded`.
pub fn lock_path(guarded: &Path) -> PathBuf {
    guarded.with_extension("lock")
}
