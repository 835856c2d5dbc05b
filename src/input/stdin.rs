//! Access to standard input.

use std::io::{self, ErrorKind, IsTerminal, Read};
use std::thread;
use std::time::Duration;

/// A reader of standard input that waits for data even if another program has left the input
/// non-blocking.
pub struct BlockingStdin;

impl Read for BlockingStdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match io::stdin().read(buffer) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    thread::sleep(Duration::from_millis(10));
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => return result,
            }
        }
    }
}

pub fn is_terminal() -> bool {
    io::stdin().is_terminal()
}

/// Returns true if a terminal displays what is typed. Test harnesses often turn that off.
#[cfg(unix)]
pub fn is_echoed() -> bool {
    use rustix::termios::{LocalModes, tcgetattr};
    tcgetattr(io::stdin()).is_ok_and(|modes| modes.local_modes.contains(LocalModes::ECHO))
}

#[cfg(not(unix))]
pub fn is_echoed() -> bool {
    is_terminal()
}
