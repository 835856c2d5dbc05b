//! Telling a held key from a pressed one. Terminals report both alike, so timing must do.

use std::ops::Range;
use std::time::{Duration, Instant};

use crossterm::event::KeyCode;

/// Longer than key repeat, shorter than a deliberate second press.
pub const QUIET_GAP: Duration = Duration::from_millis(130);
/// A held key first repeats after 250 to 660 ms, which can be after the dice have settled.
const FIRST_REPEAT: Range<Duration> = Duration::from_millis(230)..Duration::from_millis(700);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Fresh,
    /// A second press or a first repeat: what comes within the quiet gap will tell.
    Doubtful,
    Held,
}

#[derive(Default)]
pub struct Repeats {
    last: Option<(KeyCode, Instant, Press)>,
}

impl Repeats {
    pub fn judge(&mut self, code: KeyCode, now: Instant) -> Press {
        let press = match self.last.map(|(last, at, press)| (last == code, now - at, press)) {
            Some((_, gap, Press::Held) | (true, gap, Press::Doubtful)) if gap < QUIET_GAP => {
                Press::Held
            }
            Some((true, gap, _)) if FIRST_REPEAT.contains(&gap) => Press::Doubtful,
            _ => Press::Fresh,
        };
        self.last = Some((code, now, press));
        press
    }

    /// Takes move keys for held until there has been a quiet gap.
    pub fn mute(&mut self) {
        if let Some((_, _, press)) = &mut self.last {
            *press = Press::Held;
        }
    }
}
