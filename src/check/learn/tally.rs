//! Counts how often a form's numbers match one quantity.

use crate::check::replay::{Expected, Scope};
use crate::engine::rules::BySeat;

/// How well one quantity explains one form's numbers.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub misses: usize,
    /// The number of matches in which the value had changed, and so did not match by accident.
    pub proofs: usize,
    previous: BySeat<Previous>,
}

/// The last number that a tally saw for one player.
#[derive(Clone, Copy, Default)]
struct Previous {
    number: f64,
    error: f64,
    scope: Option<Scope>,
}

impl Tally {
    /// Forgets the last numbers, because another run starts.
    pub fn start_run(&mut self) {
        self.previous = BySeat::default();
    }

    /// Compares a number. An error is carried forward, so that one wrong number is one miss.
    #[inline]
    pub fn add(&mut self, number: f64, expected: Expected) {
        let previous = &mut self.previous[expected.owner];
        let carried = if previous.scope == Some(expected.scope) { previous.error } else { 0.0 };
        let is_exact = expected.allows(number);
        let is_match = is_exact || expected.allows(number - carried);
        self.misses += usize::from(!is_match);
        self.proofs += usize::from(is_match && number != previous.number && number != 0.0);
        let error = match (is_exact, is_match) {
            (true, _) => 0.0,
            (false, true) => carried,
            (false, false) => number - expected.value,
        };
        *previous = Previous { number, error, scope: Some(expected.scope) };
    }
}
