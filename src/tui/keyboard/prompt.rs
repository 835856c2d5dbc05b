//! Decides when a screen's prompt is drawn, and remembers since when it has been on screen.

use std::time::{Duration, Instant};

/// The progress of the visible screen's prompt, such as "Press R to roll".
#[derive(Clone, Copy, Default)]
pub enum Prompt {
    /// Nothing is being asked, or what is asked about has not been drawn yet.
    #[default]
    Absent,
    /// What is asked about is on screen, and the prompt follows at this time.
    DueAt(Instant),
    ShownSince(Instant),
}

impl Prompt {
    /// Returns true if a frame that is drawn at `now` has the prompt.
    pub fn is_due(self, now: Instant) -> bool {
        match self {
            Prompt::Absent => false,
            Prompt::DueAt(due) => due <= now,
            Prompt::ShownSince(_) => true,
        }
    }

    pub fn was_shown_at(self, at: Instant) -> bool {
        matches!(self, Prompt::ShownSince(since) if since <= at)
    }

    /// Records that a frame with the prompt was begun at `now`.
    pub fn on_shown(&mut self, now: Instant) {
        if !matches!(self, Prompt::ShownSince(_)) {
            *self = Prompt::ShownSince(now);
        }
    }

    /// Records that a frame reached the terminal at `now`, and that the prompt follows `delay`
    /// after the first such frame.
    pub fn on_withheld(&mut self, now: Instant, delay: Duration) {
        if let Prompt::Absent = self {
            *self = Prompt::DueAt(now + delay);
        }
    }

    pub fn deadline(self) -> Option<Instant> {
        if let Prompt::DueAt(due) = self { Some(due) } else { None }
    }
}
