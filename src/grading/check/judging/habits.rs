//! What a program prints anywhere in a file, which tells what its silence means elsewhere.

use crate::engine::rules::{BySeat, Seat};
use crate::grading::check::reading::{Seen, Sighting};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Habits {
    pub headers: BySeat<bool>,
    /// Whether each side's busts are told in words that the reader knows.
    pub busts: BySeat<bool>,
    pub prompts: bool,
    pub pauses: bool,
    pub rounds: bool,
}

impl Habits {
    pub fn of(sightings: impl Iterator<Item = Sighting>) -> Habits {
        let mut habits = Habits::default();
        let mut header: Option<Seat> = None;
        let mut has_headless_bust = false;
        // The instructions may speak of a bust too.
        let mut has_begun = false;
        for Sighting { seen, .. } in sightings {
            has_begun |= matches!(seen, Seen::Die { .. });
            habits.prompts |= seen == Seen::Prompt;
            habits.pauses |= seen == Seen::Pause;
            habits.rounds |= matches!(seen, Seen::Round(_));
            if let Seen::Turn(seat) = seen {
                habits.headers[seat] = true;
                header = Some(seat);
            }
            if seen.is_bust() && has_begun {
                match header.take() {
                    Some(seat) => habits.busts[seat] = true,
                    None => has_headless_bust = true,
                }
            }
            // Bank has no more to show, and the rest of the file need not be read twice.
            if habits.rounds && habits.prompts {
                break;
            }
        }
        for seat in Seat::BOTH {
            habits.busts[seat] |= has_headless_bust && !habits.headers[seat];
        }
        habits
    }
}
