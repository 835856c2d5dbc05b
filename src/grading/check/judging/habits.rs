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
        for Sighting { seen, .. } in sightings {
            match seen {
                Seen::Turn(seat) => {
                    habits.headers[seat] = true;
                    header = Some(seat);
                }
                _ if seen.is_bust() => match header.take() {
                    Some(seat) => habits.busts[seat] = true,
                    None => has_headless_bust = true,
                },
                Seen::Prompt => habits.prompts = true,
                Seen::Pause => habits.pauses = true,
                Seen::Round(_) => habits.rounds = true,
                _ => {}
            }
        }
        for seat in Seat::BOTH {
            habits.busts[seat] |= has_headless_bust && !habits.headers[seat];
        }
        habits
    }
}
