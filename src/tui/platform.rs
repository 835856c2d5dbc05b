//! Signals, job control and hang-ups: all of the front end that is particular to Unix.

#[cfg(not(unix))]
pub use elsewhere::*;
#[cfg(unix)]
pub use unix::*;

#[cfg(unix)]
mod unix {
    use std::sync::mpsc::{Receiver, Sender};
    use std::time::Duration;
    use std::{io, iter, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
    use rustix::termios::{QueueSelector, tcflush, tcgetpgrp};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGXFSZ};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::{emulate_default_handler, raise};

    use crate::tui::Message;

    /// Catches signals from its making, and reports them and a closed terminal once started.
    pub struct Watcher(Signals);

    impl Watcher {
        pub fn new() -> io::Result<Watcher> {
            Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ]).map(Watcher)
        }

        pub fn start(mut self, sender: &Sender<Message>) {
            let (on_signal, on_hang_up) = (sender.clone(), sender.clone());
            thread::spawn(move || {
                for signal in self.0.forever() {
                    let _ = on_signal.send(match signal {
                        SIGTSTP => Message::Suspend,
                        // Caught only so that a limit on file size is a failed save, and not death.
                        SIGXFSZ => continue,
                        _ => Message::End(Some(signal)),
                    });
                }
            });
            // Under a shell that ignores SIGHUP no signal comes, so the terminal itself is watched.
            thread::spawn(move || {
                let stdin = io::stdin();
                let mut watched = [PollFd::new(&stdin, PollFlags::HUP)];
                while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
                if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
                    let _ = on_hang_up.send(Message::End(None));
                }
            });
        }
    }

    /// With no shell to bring it back, as under `ssh -t`, a stopped game would hang for good.
    pub fn has_job_control() -> bool {
        getsid(None) != Ok(getpgrp())
    }

    /// Stops until the game is in the foreground again, or returns a signal to end by.
    /// Ctrl-Z stops the `whole_job`, so that the shell also wakes when a script started the game.
    pub fn suspend(whole_job: bool, inbox: &Receiver<Message>) -> Option<i32> {
        loop {
            if !whole_job || kill_current_process_group(Signal::STOP).is_err() {
                let _ = raise(SIGSTOP);
            }
            if tcgetpgrp(io::stdin()).ok().is_none_or(|foreground| foreground == getpgrp()) {
                return None;
            }
            // Woken in the background: by `bg`, or by `kill %1`, whose signal is about to arrive.
            for message in iter::from_fn(|| inbox.recv_timeout(Duration::from_millis(200)).ok()) {
                if let Message::End(signal) = message {
                    return signal.or(Some(SIGHUP));
                }
            }
        }
    }

    /// Dies of the signal, so that the parent can tell what happened.
    pub fn end_by(signal: i32) {
        let _ = emulate_default_handler(signal);
    }

    pub fn discard_input() {
        let _ = tcflush(io::stdin(), QueueSelector::IFlush);
    }
}

/// There are no such signals to handle here.
#[cfg(not(unix))]
mod elsewhere {
    use std::sync::mpsc::{Receiver, Sender};

    use crate::tui::Message;

    pub struct Watcher;

    impl Watcher {
        pub fn new() -> std::io::Result<Watcher> {
            Ok(Watcher)
        }

        pub fn start(self, _: &Sender<Message>) {}
    }

    pub fn has_job_control() -> bool {
        false
    }

    pub fn suspend(_: bool, _: &Receiver<Message>) -> Option<i32> {
        None
    }

    pub fn end_by(_: i32) {}

    pub fn discard_input() {}
}
