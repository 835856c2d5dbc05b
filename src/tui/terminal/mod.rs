//! The terminal: setting it up and restoring it, and reading keys, resizes and signals.

#[cfg(any(unix, test))]
pub mod decoder;
pub mod display;
mod input_reader;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::io::{self, IsTerminal};

use crate::tui::keyboard::key::Press;
pub use display::TerminalDisplay;
pub use input_reader::InputReader;
pub use platform::reraise_signal;
#[cfg(unix)]
use unix as platform;
#[cfg(windows)]
use windows as platform;

/// An input that wakes the event loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(windows, allow(dead_code, reason = "there are no signals"))]
pub enum Input {
    Key(Press),
    Resized,
    /// Another program may have used the terminal, so it must be set up and drawn again.
    Reinitialize,
    Suspend(SuspendScope),
    End(Exit),
}

/// Which processes to stop when the game is suspended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(windows, allow(dead_code, reason = "there are no signals"))]
pub enum SuspendScope {
    /// The whole process group, as after Ctrl-Z. The shell then regains control even if a script
    /// started the game.
    WholeJob,
    ThisProcess,
    /// The whole process group, because it needs the terminal while it is in the background.
    BackgroundJob,
}

/// The reason why the event loop ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(windows, allow(dead_code, reason = "there are no signals"))]
pub enum Exit {
    /// The player has quit, or the terminal has closed.
    Quit,
    Signal(i32),
}

/// Returns true if standard input and output are a terminal that can run the full screen.
pub fn allows_full_screen() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && platform::delivers_keys() && !is_dumb
}
