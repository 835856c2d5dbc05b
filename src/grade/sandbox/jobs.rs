//! The jobs that are running, and the request to stop them.

use std::collections::HashSet;
use std::io;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustix::process::{Pid, Signal, kill_process_group};

/// The process groups of all running compilers and programs.
#[derive(Default)]
pub struct Jobs {
    groups: Mutex<HashSet<Pid>>,
    is_interrupted: AtomicBool,
}

impl Jobs {
    /// Asks each worker to end its job and stop.
    pub fn interrupt(&self) {
        self.is_interrupted.store(true, Ordering::Relaxed);
    }

    pub fn is_interrupted(&self) -> bool {
        self.is_interrupted.load(Ordering::Relaxed)
    }

    /// Kills every job. No other can start while the result is held.
    pub fn kill_all(&self) -> impl Sized {
        let groups = self.groups();
        for &group in groups.iter() {
            let _ = kill_process_group(group, Signal::KILL);
        }
        groups
    }

    pub(super) fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        let mut groups = self.groups();
        let child = command.spawn()?;
        groups.insert(Pid::from_child(&child));
        Ok(child)
    }

    /// Kills a job's whole group, and only then reaps its leader, whose id may afterwards be
    /// reused.
    pub(super) fn end(&self, child: &mut Child) {
        let group = Pid::from_child(child);
        let _ = kill_process_group(group, Signal::KILL);
        self.groups().remove(&group);
        let _ = child.wait();
    }

    fn groups(&self) -> MutexGuard<'_, HashSet<Pid>> {
        self.groups.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
