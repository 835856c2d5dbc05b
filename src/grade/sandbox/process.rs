//! A running process, whose output is read with a timeout.

use std::fs::File;
use std::io::{self, PipeReader, Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{mem, thread};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process_group};

use super::usage;
use crate::grade::GradeError;

/// The most that one process may write, in all its files together.
const MAX_WRITTEN_BYTES: u64 = 64 << 20;
const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// How often a process that has closed its output is asked whether it has exited.
const EXIT_INTERVAL: Duration = Duration::from_micros(100);

/// How a process ended. It is displayed as the words of a note.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Termination {
    Exited(i32),
    Crashed,
    Hung,
    #[strum(to_string = "printed without end")]
    Endless,
    #[strum(to_string = "wrote too much to files")]
    OverQuota,
}

/// A process that leads its own process group. Dropping it ends the whole group.
pub struct Process {
    child: Child,
    /// Standard output and standard error together, or `None` once both are closed.
    output: Option<PipeReader>,
    /// How long it has been blocked. Polls are counted instead of reading a clock, so that the time
    /// for which the grader was suspended does not count.
    idle: Duration,
    idle_timeout: Duration,
    /// The processor time that it had used when that was last read.
    cpu_time: Duration,
    /// The folder that it may write in, and when that was last measured.
    folder: PathBuf,
    measured_at: Instant,
    is_suspended: bool,
    /// The paths that its confinement names.
    _open: Vec<File>,
    is_interrupted: Arc<AtomicBool>,
}

impl Process {
    pub(super) fn spawn(
        mut command: Command,
        idle_timeout: Duration,
        open: Vec<File>,
        is_interrupted: Arc<AtomicBool>,
    ) -> io::Result<Process> {
        let (output, writer) = io::pipe()?;
        Ok(Process {
            folder: command.get_current_dir().map(PathBuf::from).unwrap_or_default(),
            measured_at: Instant::now(),
            is_suspended: false,
            _open: open,
            child: command
                .stdin(Stdio::piped())
                .stdout(writer.try_clone()?)
                .stderr(writer)
                .spawn()?,
            output: Some(output),
            idle: Duration::ZERO,
            idle_timeout,
            cpu_time: Duration::ZERO,
            is_interrupted,
        })
    }

    /// Waits for output and adds it to `bytes`, or returns how the process ended.
    pub fn read(&mut self, bytes: &mut Vec<u8>) -> Result<Option<Termination>, GradeError> {
        while self.idle < self.idle_timeout {
            if self.is_interrupted.load(Ordering::Relaxed) {
                return Err(GradeError::Interrupted);
            }
            if self.is_over_quota() {
                return Ok(Some(Termination::OverQuota));
            }
            let Some(output) = &mut self.output else {
                self.count_wait(EXIT_INTERVAL);
                match self.child.try_wait()?.map(|status| (status.code(), status.signal())) {
                    None => thread::sleep(EXIT_INTERVAL),
                    Some((Some(code), _)) => return Ok(Some(Termination::Exited(code))),
                    Some((_, Some(libc::SIGXCPU | libc::SIGKILL))) => break,
                    Some(_) => return Ok(Some(Termination::Crashed)),
                }
                continue;
            };
            let timeout = Timespec::try_from(POLL_INTERVAL).ok();
            if poll(&mut [PollFd::new(output, PollFlags::IN)], timeout.as_ref()) != Ok(1) {
                self.count_wait(POLL_INTERVAL);
                continue;
            }
            let mut chunk = [0; 8192];
            match output.read(&mut chunk)? {
                0 => self.output = None,
                count => {
                    bytes.extend(&chunk[..count]);
                    return Ok(None);
                }
            }
        }
        Ok(Some(Termination::Hung))
    }

    /// Stops the process until the next line is sent, because nothing is measured between reads.
    pub fn suspend(&mut self) {
        self.is_suspended = self.signal(Signal::STOP);
    }

    /// Sends a line. If the process has ended, the next read says so.
    pub fn send(&mut self, line: &str) {
        if mem::take(&mut self.is_suspended) {
            self.signal(Signal::CONT);
        }
        if let Some(input) = &mut self.child.stdin {
            let _ = input.write_all(format!("{line}\n").as_bytes());
        }
    }

    /// Returns the time that the process has spent computing or blocked.
    pub fn time_used(&mut self) -> Duration {
        self.count_wait(Duration::ZERO);
        self.cpu_time + self.idle
    }

    /// Counts a wait as idle, unless the process was only waiting for a processor or a disk.
    fn count_wait(&mut self, length: Duration) {
        let status = usage::status(self.child.id());
        if status.is_blocked {
            self.idle += length;
        }
        self.cpu_time = self.cpu_time.max(status.cpu_time);
    }

    fn is_over_quota(&mut self) -> bool {
        if self.measured_at.elapsed() < POLL_INTERVAL {
            return false;
        }
        let bytes = usage::folder_bytes(&self.folder).max(usage::bytes_written(self.child.id()));
        self.measured_at = Instant::now();
        bytes > MAX_WRITTEN_BYTES
    }

    /// Signals the whole group. Returns false if the process has ended, because its id may then
    /// belong to another.
    fn signal(&mut self, signal: Signal) -> bool {
        matches!(self.child.try_wait(), Ok(None))
            && kill_process_group(Pid::from_child(&self.child), signal).is_ok()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.signal(Signal::KILL) {
            let _ = self.child.wait();
        }
    }
}
