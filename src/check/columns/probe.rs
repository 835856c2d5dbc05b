//! Counts the choices that a program made when it was sent the same few answers over and over.
//!
//! Counting needs no repeatable dice, and does not mind a pause that swallows an answer.

use super::cell::Proof;
use crate::check::evidence::{Evidence, HumanChoice};
use crate::check::finding::context_lines;
use crate::check::phrase::Run;
use crate::engine::rules::{Choice, Seat};
use crate::input::text::sanitize;

/// A choice must be seen this many times before it counts as the effect of an answer.
const MIN_CHOICES: usize = 10;
/// A fail needs at least this many choices for each place that was wrong or was not understood.
const CHOICES_PER_DOUBT: usize = 10;

/// One batch of runs, and the evidence that was read from it.
pub struct Probe<'a> {
    /// The answers that were sent over and over. This is empty for the ordinary runs.
    pub sent: Vec<String>,
    pub runs: &'a [Run],
    pub evidence: Evidence,
}

impl Probe<'_> {
    fn choices(&self, choice: Choice) -> impl Iterator<Item = &HumanChoice> {
        self.evidence.choices.iter().filter(move |made| made.choice == choice)
    }

    /// Returns true if this choice was made too often to be a misreading.
    pub fn makes(&self, choice: Choice) -> bool {
        let count = self.choices(choice).count();
        count >= MIN_CHOICES.max(2 * self.runs.len()) && 4 * count >= self.evidence.choices.len()
    }

    /// Returns true if this choice was made at most once in each run. One stray choice proves
    /// nothing, because the rules that a program prints first can be read as a roll.
    pub fn avoids(&self, choice: Choice) -> bool {
        self.choices(choice).count() <= self.runs.len()
    }

    /// Returns the choice that was made every time, if there is one.
    pub fn only_choice(&self) -> Option<Choice> {
        Choice::BOTH.into_iter().find(|&choice| self.makes(choice) && self.avoids(choice.other()))
    }

    /// Returns true if the runs were read well enough for their choices to prove a fail.
    pub fn is_reliable(&self) -> bool {
        let Evidence { forms, breaches, players, choices, .. } = &self.evidence;
        let doubts = breaches.len() + forms.iter().map(|form| form.not_understood).sum::<usize>();
        doubts * CHOICES_PER_DOUBT <= choices.len() && players[Seat::Second].dice > 0
    }

    /// Returns the median number of bytes that were printed between a roll and this choice.
    pub fn bytes_before(&self, choice: Choice) -> usize {
        let length =
            |made: &HumanChoice| self.runs[made.run].text_between(made.roll_at, made.at).len();
        let mut lengths: Vec<usize> = self.choices(choice).map(length).collect();
        lengths.sort_unstable();
        lengths.get(lengths.len() / 2).copied().unwrap_or(0)
    }

    /// Returns a typical place where this choice was made.
    pub fn example(&self, choice: Choice) -> Option<&HumanChoice> {
        // A run's first choice is the one that is most often a stray.
        self.choices(choice).nth(1)
    }

    pub fn proof_of(&self, choice: Choice) -> Option<Proof> {
        let made = self.example(choice)?;
        Some(self.proof_at(&self.runs[made.run], made.roll_at, made.at))
    }

    /// Returns the lines of a run from the phrase at `from` to the one at `at`.
    pub fn proof_at(&self, run: &Run, from: usize, at: usize) -> Proof {
        Proof {
            sent: self.sent.clone(),
            file: sanitize(&run.name),
            context: context_lines(run, from, at),
        }
    }
}
