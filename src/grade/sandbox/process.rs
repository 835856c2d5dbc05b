//! A running process, whose output is read with a timeout.

use std::io::{self, PipeReader, Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fs, thread};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process_group};

use crate::grade::GradeError;

const POLL_INTERVAL: Duration = Duration::from_millis(100);
/// How often a process that has closed its output is asked whether it has exited.
const EXIT_INTERVAL: Duration = Duration::from_micros(100);
/// The unit of the processor times in `/proc`.
const CLOCK_TICK: Duration = Duration::from_millis(10);

/// How a process ended. It is displayed as the words of a note.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Ending {
    Exited(i32),
    Crashed,
    Hung,
    #[strum(to_string = "printed without end")]
    Endless,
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
    is_interrupted: Arc<AtomicBool>,
}

impl Process {
    pub(super) fn spawn(
        mut command: Command,
        idle_timeout: Duration,
        is_interrupted: Arc<AtomicBool>,
    ) -> io::Result<Process> {
        let (output, writer) = io::pipe()?;
        Ok(Process {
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
    pub fn read(&mut self, bytes: &mut Vec<u8>) -> Result<Option<Ending>, GradeError> {
        while self.idle < self.idle_timeout {
            if self.is_interrupted.load(Ordering::Relaxed) {
                return Err(GradeError::Interrupted);
            }
            let Some(output) = &mut self.output else {
                self.count_wait(EXIT_INTERVAL);
                match self.child.try_wait()?.map(|status| (status.code(), status.signal())) {
                    None => thread::sleep(EXIT_INTERVAL),
                    Some((Some(code), _)) => return Ok(Some(Ending::Exited(code))),
                    Some((_, Some(libc::SIGXCPU | libc::SIGKILL))) => break,
                    Some(_) => return Ok(Some(Ending::Crashed)),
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
        Ok(Some(Ending::Hung))
    }

    /// Sends a line. If the process has ended, the next read says so.
    pub fn send(&mut self, line: &str) {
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
        let stat =
            fs::read_to_string(format!("/proc/{}/stat", self.child.id())).unwrap_or_default();
        // After the name come the state and, ten fields later, the user and system times.
        let fields = Vec::from_iter(stat.rsplit(") ").next().unwrap_or_default().split(' '));
        if !matches!(fields[0], "R" | "D") {
            self.idle += length;
        }
        let ticks = fields.iter().skip(11).take(2).filter_map(|field| field.parse::<u32>().ok());
        self.cpu_time = self.cpu_time.max(CLOCK_TICK * ticks.sum());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // The id of a process that has been reaped may already belong to another.
        if let Ok(None) = self.child.try_wait() {
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
