//! The lock beside a file. It is a file of its own, because saving replaces the one that it guards.
//!
//! A crash of format 1 can leave a draft of the game in it. Drafts are read, and never written.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::disk;
use super::format::{self, StoredGame};

/// Held until it is dropped.
pub struct Lock(File);

impl Lock {
    /// Fails with `WouldBlock` if another holds it.
    pub fn take(guarded: &Path) -> io::Result<Lock> {
        let file = create(guarded)?;
        if is_refusal(file.try_lock()) {
            let why = "another copy of piggybank is playing it";
            return Err(io::Error::new(ErrorKind::WouldBlock, why));
        }
        Ok(Lock(file))
    }

    pub fn wait_for(guarded: &Path) -> io::Result<Lock> {
        let file = create(guarded)?;
        // Fails only where there are no locks to be had.
        let _ = file.lock();
        Ok(Lock(file))
    }

    /// Where locks are mandatory, no handle but the lock's own can read the file.
    pub fn draft(&self) -> Option<StoredGame> {
        format::read_game_from(&self.0).ok()
    }
}

/// Some network folders have no locks at all, and games are saved there without.
fn is_refusal(attempt: Result<(), TryLockError>) -> bool {
    match attempt {
        Err(TryLockError::WouldBlock) => true,
        Ok(()) | Err(TryLockError::Error(_)) => false,
    }
}

pub fn is_held(guarded: &Path) -> bool {
    open(guarded).is_ok_and(|file| is_refusal(file.try_lock_shared()))
}

/// For those who do not hold the lock.
pub fn draft_beside(guarded: &Path) -> Option<StoredGame> {
    open(guarded).and_then(format::read_game_from).ok()
}

pub fn path_of(guarded: &Path) -> PathBuf {
    guarded.with_extension("lock")
}

fn open(guarded: &Path) -> io::Result<File> {
    File::open(disk::ordinary(&path_of(guarded))?)
}

fn create(guarded: &Path) -> io::Result<File> {
    disk::make_folder_for(guarded)?;
    File::options().create(true).read(true).write(true).truncate(false).open(path_of(guarded))
}
