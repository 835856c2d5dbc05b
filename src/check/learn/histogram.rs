//! What one form's numbers reveal without any replay: whether they look like dice, or never change.

use super::weights::{MANY_SIGHTINGS, MIN_SIGHTINGS};
use crate::check::legend::{Cue, Quantity};
use crate::check::proposal::{Proposal, Weight};
use crate::engine::rules::bank::MAX_SUM;
use crate::engine::rules::{GameKind, Rules};

/// Every real quantity in a game soon takes more different values than this.
const FEW_VALUES: usize = 3;
/// A die shows at least this many different faces.
const MIN_FACES: usize = 4;

/// A summary of the numbers that one form showed.
#[derive(Clone, Default)]
pub struct Histogram {
    count: usize,
    /// How often each of 0 to 7 came up. The range allows for a die that is off by one.
    small: [usize; 8],
    /// The first few different values.
    values: Vec<f64>,
    last: f64,
    max: f64,
    /// Whether the numbers ever moved in a way that a count of turns does not.
    has_jumps: bool,
}

impl Histogram {
    pub fn add(&mut self, number: f64) {
        if self.values.len() <= FEW_VALUES && !self.values.contains(&number) {
            self.values.push(number);
        }
        self.count += 1;
        if (0.0..8.0).contains(&number) {
            self.small[number as usize] += 1;
        }
        self.has_jumps |= number > 2.0 && !(0.0..=2.0).contains(&(number - self.last));
        self.last = number;
        self.max = self.max.max(number);
    }

    pub fn looks_like_dice(&self) -> bool {
        let is_mostly_small = 10 * self.small.iter().sum::<usize>() >= 9 * self.count;
        let faces = self.small[1..].iter().filter(|&&count| count > 0).count();
        let has_few_zeros = 3 * self.small[0] <= self.count;
        is_mostly_small && has_few_zeros && self.has_jumps && faces >= MIN_FACES
    }

    pub fn is_always_one(&self) -> bool {
        self.values == [1.0]
    }

    /// Corrects a proposal where the numbers alone show what the form is.
    pub fn amend(&self, proposal: &mut Proposal, rules: Rules) {
        let Some(&first) = self.values.first() else { return };
        let is_many = self.count >= MANY_SIGHTINGS;
        let is_called_die = proposal.quantity == Quantity::Die;
        let is_firm = proposal.quantity_weight == Weight::Firm;
        let is_past_any_sum = rules.kind() == GameKind::Bank && self.max > f64::from(2 * MAX_SUM);
        let is_counter = !self.has_jumps && (is_many || first == 1.0);
        if rules.kind() == GameKind::Pig && is_called_die && self.is_always_one() {
            // A die that is always 1 is a bust message.
            proposal.quantity = Quantity::Nothing;
            proposal.cue = match (proposal.cue, proposal.cue_weight) {
                (Cue::Turn(seat), Weight::Firm) => Cue::Bust(Some(seat)),
                (_, _) => Cue::Bust(proposal.anchor),
            };
            proposal.cue_weight = Weight::Firm;
        } else if self.looks_like_dice() && (is_many || !is_firm) {
            if proposal.cue == Cue::EndOfTurn {
                proposal.cue = Cue::Nothing;
                proposal.cue_weight = Weight::Silent;
            }
            proposal.quantity = Quantity::Die;
        } else if is_called_die && is_many && 10 * self.small[1] < 9 * self.count {
            // The words say "die" or "roll", but the numbers are not a die's.
            proposal.quantity = if self.has_jumps { Quantity::Unknown } else { Quantity::Nothing };
            proposal.quantity_weight = Weight::Silent;
        } else if proposal.quantity_weight == Weight::Silent && (is_counter || self.is_fixed(rules))
        {
            proposal.quantity = Quantity::Nothing;
        } else if is_past_any_sum && self.has_jumps && proposal.cue == Cue::Nothing {
            // Such a number must be a score, and scores are shown between turns.
            proposal.cue = Cue::EndOfTurn;
            proposal.cue_weight = Weight::Hint;
        }
    }

    /// Returns true if the number is part of the wording, such as the goal or a count of ones.
    fn is_fixed(&self, rules: Rules) -> bool {
        let goal = f64::from(rules.goal());
        match (&self.values[..], rules.kind()) {
            (values, _) if self.count >= MANY_SIGHTINGS => values.len() <= FEW_VALUES,
            (&[only], _) if only == goal || self.count >= 2 * MIN_SIGHTINGS => true,
            (values, GameKind::Pig) => values == [1.0],
            (values, GameKind::Bank) => values.iter().all(|&value| value <= 3.0),
        }
    }
}
