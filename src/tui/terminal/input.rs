//! What can wake the loop.

use crate::tui::input::key::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(windows, allow(dead_code, reason = "there are no signals"))]
pub enum Input {
    Key(Key),
    Resized,
    /// Others may have used the terminal, so it must be set up and drawn afresh.
    Retake,
    Suspend(Stop),
    End(Exit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(windows, allow(dead_code, reason = "there are no signals"))]
pub enum Stop {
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
