//! Keys, signals and job control on Unix. One `poll` waits for all of them.
//!
//! crossterm's reader is not used because it spins on a closed terminal, and cannot wait for the
//! rest of an escape sequence.

use std::collections::VecDeque;
use std::io;
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::{QueueSelector, tcflush, tcgetpgrp};
use signal_hook::consts::{
    SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ,
};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;
use signal_hook::low_level::{emulate_default_handler, raise};

use super::decoder::Decoder;
use super::{Exit, Input, SuspendScope};
use crate::tui::keyboard::key::{Key, Press};

/// The most inputs that are queued. Further keys wait in the terminal's own buffer.
const MAX_QUEUED_INPUTS: usize = 100_000;

/// The source of keys, resizes and signals.
pub struct InputReader {
    signals: SignalDelivery<UnixStream, SignalOnly>,
    decoder: Decoder,
    queue: VecDeque<Input>,
    /// A pending exit, which takes priority over everything in the queue.
    exit: Option<Exit>,
}

impl InputReader {
    pub fn new() -> io::Result<InputReader> {
        let caught = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ];
        let (reader, writer) = UnixStream::pair()?;
        Ok(InputReader {
            signals: SignalDelivery::with_pipe(reader, writer, SignalOnly, caught)?,
            decoder: Decoder::default(),
            queue: VecDeque::new(),
            exit: None,
        })
    }

    /// Waits for the next input. Returns `None` once the deadline has passed.
    pub fn next(&mut self, deadline: Option<Instant>) -> Option<Input> {
        loop {
            let now = Instant::now();
            let at_once = (self.exit.is_some() || !self.queue.is_empty()).then_some(now);
            let wake = [at_once, deadline, self.decoder.deadline()].into_iter().flatten().min();
            self.poll_once(wake.map(|wake| wake.saturating_duration_since(now)));
            let input = self.exit.map(Input::End).or_else(|| self.queue.pop_front());
            if input.is_some() || deadline.is_some_and(|deadline| deadline <= Instant::now()) {
                return input;
            }
        }
    }

    /// Queues the keys that have arrived, without waiting.
    pub fn read_ahead(&mut self) {
        if is_in_foreground() {
            self.poll_once(Some(Duration::ZERO));
        }
    }

    /// Suspends the process, and returns when it is continued.
    pub fn stop(&self, stop: SuspendScope) {
        let _ = match stop {
            SuspendScope::WholeJob => {
                kill_current_process_group(Signal::STOP).map_err(io::Error::from)
            }
            SuspendScope::ThisProcess => raise(SIGSTOP),
        };
    }

    /// Keeps the process stopped while it is in the background. Returns the exit if a signal asks
    /// for one meanwhile.
    pub fn wait_for_foreground(&mut self) -> Option<Exit> {
        self.take_signals();
        while self.exit.is_none() && !is_in_foreground() {
            // The kernel would send this signal itself if we touched the terminal. But it would
            // then retry after every other signal, so SIGTERM could never be handled.
            let _ = kill_current_process_group(Signal::TTOU);
            // This poll returns at once after a stop. Where SIGTTOU is ignored, it avoids a busy
            // loop.
            let mut watched = [PollFd::new(self.signals.get_read(), PollFlags::IN)];
            let _ = poll(&mut watched, Some(&Timespec { tv_sec: 1, tv_nsec: 0 }));
            self.take_signals();
        }
        self.queue.retain(|&input| input != Input::Reinitialize);
        self.exit
    }

    fn poll_once(&mut self, timeout: Option<Duration>) {
        let stdin = io::stdin();
        let mut watched = [
            PollFd::new(self.signals.get_read(), PollFlags::IN),
            PollFd::new(&stdin, PollFlags::IN),
        ];
        let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
        let _ = poll(&mut watched, timeout.as_ref());
        let is_readable = !watched[1].revents().is_empty();
        // After a signal the terminal may belong to another job, so it is not read this time.
        if self.take_signals() {
            return;
        }
        if !is_readable {
            let at = Instant::now();
            self.queue.extend(self.decoder.expire(at).map(|key| Input::Key(Press { key, at })));
        } else if self.queue.len() < MAX_QUEUED_INPUTS {
            self.read_keys();
        }
    }

    fn read_keys(&mut self) {
        let mut bytes = [0; 4096];
        let count = match rustix::io::read(io::stdin(), &mut bytes) {
            Err(Errno::INTR | Errno::AGAIN) => return,
            // Under a shell that ignores SIGHUP, this is the only sign that the terminal has
            // closed.
            Ok(0) | Err(_) => {
                self.exit = Some(Exit::Quit);
                return;
            }
            Ok(count) => count,
        };
        let at = Instant::now();
        for key in self.decoder.feed(&bytes[..count], at) {
            match key {
                Key::Ctrl('c') => self.exit = Some(Exit::Quit),
                Key::Ctrl('z') if has_job_control() => {
                    self.queue.push_back(Input::Suspend(SuspendScope::WholeJob));
                }
                _ => self.queue.push_back(Input::Key(Press { key, at })),
            }
        }
    }

    /// Queues the pending signals, and returns true if there were any.
    fn take_signals(&mut self) -> bool {
        let signals: Vec<i32> = self.signals.pending().collect();
        for &signal in &signals {
            match signal {
                SIGTSTP => self.queue.push_front(Input::Suspend(SuspendScope::ThisProcess)),
                SIGCONT => self.queue.push_front(Input::Reinitialize),
                SIGWINCH => self.queue.push_back(Input::Resized),
                // This is caught so that a file-size limit makes a save fail instead of killing the
                // process.
                SIGXFSZ => {}
                _ => self.exit = Some(Exit::Signal(signal)),
            }
        }
        !signals.is_empty()
    }
}

/// Raises the signal that ended the run again, so that the parent process can see the cause.
pub fn reraise_signal(exit: Exit) {
    match exit {
        Exit::Signal(signal) => drop(emulate_default_handler(signal)),
        Exit::Quit => {}
    }
}

/// Returns true if a shell can continue the game. Without one, as under `ssh -t`, a suspended game
/// would hang for ever.
fn has_job_control() -> bool {
    getsid(None) != Ok(getpgrp())
}

/// Returns true unless the game is a background job of its controlling terminal.
pub fn is_in_foreground() -> bool {
    tcgetpgrp(io::stdin()).ok().is_none_or(|foreground| foreground == getpgrp())
}

/// Discards unread keys, so that they do not reach the shell.
pub fn discard_input() {
    let _ = tcflush(io::stdin(), QueueSelector::IFlush);
}

/// Returns true if keys can be read from standard input.
pub fn delivers_keys() -> bool {
    can_be_polled(io::stdin())
}

/// Returns true if `poll` works on the input. macOS cannot poll `/dev/tty`, and the event loop
/// would block in a read with nothing drawn.
fn can_be_polled(input: impl AsFd) -> bool {
    let mut watched = [PollFd::new(&input, PollFlags::IN)];
    let _ = poll(&mut watched, Some(&Timespec::default()));
    !watched[0].revents().contains(PollFlags::NVAL)
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use rustix::fs::{Mode, OFlags, open};

    /// On Linux, a file opened with `O_PATH` fails `poll` in the same way as `/dev/tty` on macOS.
    #[test]
    fn input_that_cannot_be_polled_is_known_beforehand() {
        let null = |flags| open("/dev/null", flags, Mode::empty()).unwrap();
        assert!(super::can_be_polled(null(OFlags::RDONLY)));
        assert!(!super::can_be_polled(null(OFlags::PATH)));
    }
}
