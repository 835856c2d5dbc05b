//! The terminal itself: taking and restoring it, and hearing keys, resizes and signals.

#[cfg(any(unix, test))]
pub mod decoder;
pub mod display;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::io::{self, IsTerminal};

use crate::tui::keyboard::key::Key;
pub use display::TerminalDisplay;
pub use platform::{InputReader, reraise_signal};
#[cfg(unix)]
use unix as platform;
#[cfg(windows)]
use windows as platform;

/// What can wake the loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(windows, allow(dead_code, reason = "there are no signals"))]
pub enum Input {
    Key(Key),
    Resized,
    /// Others may have used the terminal, so it must be set up and drawn afresh.
    Reinitialize,
    Suspend(SuspendScope),
    End(Exit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(windows, allow(dead_code, reason = "there are no signals"))]
pub enum SuspendScope {
    /// After Ctrl-Z, so that the shell also wakes when a script started the game.
    WholeJob,
    ThisProcess,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(windows, allow(dead_code, reason = "there are no signals"))]
pub enum Exit {
    /// The player has left, or the terminal has.
    Quit,
    Signal(i32),
}

pub fn allows_full_screen() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && platform::delivers_keys() && !is_dumb
}
