//! Keys, signals and job control on Unix. One `poll` waits for all of them.
//!
//! crossterm's reader is not used because it spins on a closed terminal, and cannot wait for the
//! rest of an escape sequence.

use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::sync::mpsc::{SendError, SyncSender};
use std::time::{Duration, Instant};
use std::{io, thread};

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

/// How often a game in the background checks whether it has been given the terminal.
const BACKGROUND_INTERVAL: Duration = Duration::from_millis(200);
/// How long the event loop may take to obey a signal that ends the program.
const EXIT_TIMEOUT: Duration = Duration::from_secs(2);

/// The terminal's keys and the process's signals.
pub struct InputSource {
    signals: SignalDelivery<UnixStream, SignalOnly>,
    decoder: Decoder,
}

impl InputSource {
    pub fn new() -> io::Result<InputSource> {
        // SIGXFSZ is caught so that a file-size limit fails a save instead of killing the process.
        let caught = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ];
        let (reader, writer) = UnixStream::pair()?;
        Ok(InputSource {
            signals: SignalDelivery::with_pipe(reader, writer, SignalOnly, caught)?,
            decoder: Decoder::default(),
        })
    }

    /// Sends every input, until the terminal closes or nobody receives them.
    pub fn send_all(mut self, sender: &SyncSender<Input>) -> Result<(), SendError<Input>> {
        loop {
            let is_readable = self.poll();
            let mut inputs: Vec<Input> = self.signals.pending().filter_map(from_signal).collect();
            // After a signal the terminal may belong to another job, so it is not read this time.
            if inputs.is_empty() && is_in_foreground() {
                let Some(keys) = self.read_keys(is_readable) else {
                    return sender.send(Input::End(Exit::Quit));
                };
                inputs.extend(keys.into_iter().map(from_key));
            }
            for input in inputs {
                sender.send(input)?;
                if let Input::End(exit @ Exit::Signal(_)) = input {
                    enforce(exit);
                }
            }
        }
    }

    /// Waits for a signal, a byte or the decoder's deadline. Returns true if there are bytes.
    fn poll(&self) -> bool {
        let stdin = io::stdin();
        let mut watched = vec![PollFd::new(self.signals.get_read(), PollFlags::IN)];
        let timeout = if is_in_foreground() {
            watched.push(PollFd::new(&stdin, PollFlags::IN));
            self.decoder.deadline().map(|due| due.saturating_duration_since(Instant::now()))
        } else {
            Some(BACKGROUND_INTERVAL)
        };
        let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
        let _ = poll(&mut watched, timeout.as_ref());
        watched.get(1).is_some_and(|stdin| !stdin.revents().is_empty())
    }

    /// Returns the keys that are complete by now, or `None` if the terminal has closed.
    fn read_keys(&mut self, is_readable: bool) -> Option<Vec<Key>> {
        if !is_readable {
            return Some(Vec::from_iter(self.decoder.expire(Instant::now())));
        }
        let mut bytes = [0; 4096];
        match rustix::io::read(io::stdin(), &mut bytes) {
            Err(Errno::INTR | Errno::AGAIN) => Some(Vec::new()),
            // Under a shell that ignores SIGHUP, this is the only sign that the terminal has
            // closed.
            Ok(0) | Err(_) => None,
            Ok(count) => Some(self.decoder.feed(&bytes[..count], Instant::now())),
        }
    }
}

fn from_key(key: Key) -> Input {
    match key {
        Key::Ctrl('c') => Input::End(Exit::Quit),
        Key::Ctrl('z') if has_job_control() => Input::Suspend(SuspendScope::WholeJob),
        _ => Input::Key(Press { key, at: Instant::now() }),
    }
}

fn from_signal(signal: i32) -> Option<Input> {
    match signal {
        SIGTSTP => Some(Input::Suspend(SuspendScope::ThisProcess)),
        SIGCONT => Some(Input::Reinitialize),
        SIGWINCH => Some(Input::Resized),
        SIGXFSZ => None,
        _ => Some(Input::End(Exit::Signal(signal))),
    }
}

/// Ends the process if the event loop has not done so in time, because it is blocked on a terminal
/// that does not read. The game was saved before that frame was drawn.
fn enforce(exit: Exit) {
    thread::sleep(EXIT_TIMEOUT);
    if is_in_foreground() {
        let _ = crossterm::terminal::disable_raw_mode();
    }
    reraise_signal(exit);
}

/// Stops the process, and returns when it is continued.
pub fn suspend(scope: SuspendScope) {
    match scope {
        SuspendScope::WholeJob => drop(kill_current_process_group(Signal::STOP)),
        SuspendScope::ThisProcess => drop(raise(SIGSTOP)),
        // The kernel would send this signal itself if we touched the terminal. But it would then
        // retry after every other signal, so SIGTERM could never be handled.
        SuspendScope::BackgroundJob => drop(kill_current_process_group(Signal::TTOU)),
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
