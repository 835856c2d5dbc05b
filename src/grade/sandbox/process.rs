//! A running process, whose output is read with a timeout.

use std::fs::File;
use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{mem, thread};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::ioctl_fionbio;
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

use super::{Jobs, usage};
use crate::grade::{GradeError, machine};

/// The most that one process may write, in all its files together.
const MAX_WRITTEN_BYTES: u64 = 64 << 20;
const MAX_THREADS: u32 = 64;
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
    #[strum(to_string = "started too many threads")]
    TooManyThreads,
}

/// A process that leads its own process group. Dropping it ends the whole group.
///
/// The process can open its own pipes again through `/dev`, and fill or empty them. So neither pipe
/// may ever block.
pub struct Process {
    child: Child,
    input: PipeWriter,
    /// Standard output and standard error together, or `None` once both are closed.
    output: Option<PipeReader>,
    /// How long it has been blocked. Samples are counted instead of reading a clock, so that the
    /// time for which the grader was suspended does not count.
    idle: Duration,
    idle_timeout: Duration,
    /// How much longer to wait for output before the next sample.
    until_sample: Duration,
    /// The most that it had used at any sample.
    cpu_time: Duration,
    threads: u32,
    /// The folder that it may write in, and when that was last measured.
    folder: PathBuf,
    measured_at: Instant,
    is_suspended: bool,
    /// The paths that its confinement names.
    _open: Vec<File>,
    jobs: Arc<Jobs>,
}

impl Process {
    pub(super) fn spawn(
        mut command: Command,
        idle_timeout: Duration,
        open: Vec<File>,
        jobs: Arc<Jobs>,
    ) -> io::Result<Process> {
        let (stdin, input) = io::pipe()?;
        let (output, stdout) = io::pipe()?;
        ioctl_fionbio(&input, true)?;
        ioctl_fionbio(&output, true)?;
        command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stdout);
        Ok(Process {
            child: machine::retry(|| jobs.spawn(&mut command))?,
            input,
            output: Some(output),
            idle: Duration::ZERO,
            idle_timeout,
            until_sample: POLL_INTERVAL,
            cpu_time: Duration::ZERO,
            threads: 0,
            folder: command.get_current_dir().map(PathBuf::from).unwrap_or_default(),
            measured_at: Instant::now(),
            is_suspended: false,
            _open: open,
            jobs,
        })
    }

    /// Waits for output and adds it to `bytes`, or returns how the process ended.
    pub fn read(&mut self, bytes: &mut Vec<u8>) -> Result<Option<Termination>, GradeError> {
        loop {
            if self.jobs.is_interrupted() {
                return Err(GradeError::Interrupted);
            }
            if let Some(limit) = self.exceeded_limit() {
                return Ok(Some(limit));
            }
            if self.output.is_none() {
                self.count_wait(EXIT_INTERVAL);
                match self.termination()? {
                    None => thread::sleep(EXIT_INTERVAL),
                    termination => return Ok(termination),
                }
            } else if self.wait_for_output()? && self.read_chunk(bytes)? {
                return Ok(None);
            }
        }
    }

    /// Stops the process until the next line is sent, because nothing is measured between reads.
    pub fn suspend(&mut self) {
        self.signal(Signal::STOP);
        self.is_suspended = true;
        self.sample();
    }

    /// Sends a line. If the process has ended or has filled its pipe, the line is lost.
    pub fn send(&mut self, line: &str) {
        if mem::take(&mut self.is_suspended) {
            self.signal(Signal::CONT);
        }
        let _ = self.input.write_all(format!("{line}\n").as_bytes());
    }

    /// Returns the time that the process has spent computing or blocked.
    pub fn time_used(&mut self) -> Duration {
        self.sample();
        self.cpu_time + self.idle
    }

    pub fn has_too_many_threads(&self) -> bool {
        self.threads > MAX_THREADS
    }

    /// Returns the limit that the process has gone past, if there is one.
    fn exceeded_limit(&mut self) -> Option<Termination> {
        if self.measured_at.elapsed() >= POLL_INTERVAL {
            self.sample();
            let bytes =
                usage::folder_bytes(&self.folder).max(usage::bytes_written(self.child.id()));
            self.measured_at = Instant::now();
            if bytes > MAX_WRITTEN_BYTES {
                return Some(Termination::OverQuota);
            }
        }
        if self.has_too_many_threads() {
            return Some(Termination::TooManyThreads);
        }
        (self.idle >= self.idle_timeout).then_some(Termination::Hung)
    }

    /// Returns true if output comes before the next sample is due. Short waits add up, so a trickle
    /// of output does not put the sample off.
    fn wait_for_output(&mut self) -> io::Result<bool> {
        let start = Instant::now();
        if self.has_output(self.until_sample) {
            self.until_sample = self.until_sample.saturating_sub(start.elapsed());
            return Ok(true);
        }
        self.until_sample = POLL_INTERVAL;
        self.count_wait(POLL_INTERVAL);
        // A child that has outlived it may be keeping the output open.
        if self.termination()?.is_some() {
            self.signal(Signal::KILL);
        }
        Ok(false)
    }

    fn has_output(&self, timeout: Duration) -> bool {
        let timeout = Timespec::try_from(timeout).ok();
        let is_ready = |output| poll(&mut [PollFd::new(output, PollFlags::IN)], timeout.as_ref());
        self.output.as_ref().map(is_ready) == Some(Ok(1))
    }

    /// Returns true if it has added some bytes.
    fn read_chunk(&mut self, bytes: &mut Vec<u8>) -> io::Result<bool> {
        let mut chunk = [0; 8192];
        match self.output.as_mut().map_or(Ok(0), |output| output.read(&mut chunk)) {
            Ok(0) => self.output = None,
            Ok(count) => {
                bytes.extend(&chunk[..count]);
                return Ok(true);
            }
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            Err(error) => return Err(error),
        }
        Ok(false)
    }

    /// Reads what the process has used. Returns true if it is blocked.
    fn sample(&mut self) -> bool {
        let status = usage::status(self.child.id());
        self.cpu_time = self.cpu_time.max(status.cpu_time);
        self.threads = self.threads.max(status.threads);
        status.is_blocked
    }

    /// Counts a wait as idle, unless the process is only waiting for a processor, for a disk, or
    /// for its output to be read.
    fn count_wait(&mut self, length: Duration) {
        if self.sample() && !self.has_output(Duration::ZERO) {
            self.idle += length;
        }
    }

    /// Returns how the process ended, if it has. It is not reaped, so its id stays its own.
    fn termination(&self) -> io::Result<Option<Termination>> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let status = waitid(WaitId::Pid(Pid::from_child(&self.child)), options)?;
        Ok(status.map(|status| match (status.exit_status(), status.terminating_signal()) {
            (Some(code), _) => Termination::Exited(code),
            (_, Some(libc::SIGXCPU | libc::SIGKILL)) => Termination::Hung,
            _ => Termination::Crashed,
        }))
    }

    fn signal(&self, signal: Signal) {
        let _ = kill_process_group(Pid::from_child(&self.child), signal);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.jobs.end(&mut self.child);
    }
}
