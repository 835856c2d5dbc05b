//! Whether there is a terminal fit for the full screen.

use std::io::{self, IsTerminal};

use super::platform;

#[derive(Clone, Copy)]
pub struct Surroundings {
    pub input_is_terminal: bool,
    pub output_is_terminal: bool,
    /// Git Bash's pipes pass for terminals on Windows, where only a console delivers keys.
    pub delivers_keys: bool,
    pub is_dumb: bool,
}

impl Surroundings {
    pub fn of_process() -> Surroundings {
        Surroundings {
            input_is_terminal: io::stdin().is_terminal(),
            output_is_terminal: io::stdout().is_terminal(),
            delivers_keys: platform::delivers_keys(),
            is_dumb: std::env::var_os("TERM").is_some_and(|term| term == "dumb"),
        }
    }

    pub fn allow_full_screen(self) -> bool {
        self.input_is_terminal && self.output_is_terminal && self.delivers_keys && !self.is_dumb
    }
}
