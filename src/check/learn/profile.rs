//! What is known about each form before any replay, and the meanings that it could have.

use super::histogram::Histogram;
use super::tally::Tally;
use super::weights::{self, MANY_SIGHTINGS, MIN_SIGHTINGS};
use crate::check::legend::{Confidence, Cue, Meaning, Owner, Quantity};
use crate::check::phrase::{Form, Run};
use crate::check::proposal::{Proposal, Weight, propose};
use crate::engine::rules::{GameKind, Rules, Seat};

/// Everything that is known about a form before any replay.
pub struct Profile {
    pub proposal: Proposal,
    /// The number of phrases that have this form.
    pub sightings: usize,
    may_be_die: bool,
    /// Whether the form is part of one of the assignment's own lines.
    is_in_assignment: bool,
    /// Whether the form appears only before the first die of each run.
    is_greeting: bool,
    /// What the form's number might be if it is not a die, the likeliest first.
    pub quantities: Vec<Quantity>,
}

/// The quantity that explains a form's numbers best.
pub struct BestQuantity {
    quantity: Quantity,
    tally: Tally,
    pub cost: f64,
}

/// Returns a profile for each form.
pub fn profiles(rules: Rules, forms: &[Form], runs: &[Run]) -> Vec<Profile> {
    let mut histograms = vec![Histogram::default(); forms.len()];
    for phrase in runs.iter().flat_map(|run| &run.phrases) {
        if let Some(number) = phrase.number {
            histograms[phrase.form].add(number);
        }
    }
    let mut profiles: Vec<Profile> = Vec::new();
    for (form, histogram) in forms.iter().zip(&histograms) {
        let before = form.follows.map(|index| profiles[index].proposal);
        let mut proposal = propose(rules.kind(), form, before);
        let is_in_assignment = form.is_in_assignment;
        if !is_in_assignment || histogram.is_always_one() {
            histogram.amend(&mut proposal, rules);
        }
        profiles.push(Profile {
            proposal,
            sightings: 0,
            may_be_die: proposal.quantity == Quantity::Die || histogram.looks_like_dice(),
            is_in_assignment,
            is_greeting: true,
            quantities: quantities(rules.kind(), proposal, is_in_assignment),
        });
    }
    for run in runs {
        let mut has_die = false;
        for phrase in &run.phrases {
            let profile = &mut profiles[phrase.form];
            has_die |= profile.may_be_die;
            profile.sightings += 1;
            profile.is_greeting &= !has_die;
        }
    }
    // "You rolled" may also be said to the computer, unless the computer's dice have their own
    // form.
    if !profiles.iter().any(|profile| profile.is_die_of(Seat::Second)) {
        for profile in profiles.iter_mut().filter(|profile| profile.is_die_of(Seat::First)) {
            if profile.proposal.cue_weight == Weight::Hint {
                profile.proposal.cue = Cue::Nothing;
                profile.proposal.cue_weight = Weight::Silent;
            }
        }
    }
    profiles
}

fn quantities(kind: GameKind, proposal: Proposal, is_in_assignment: bool) -> Vec<Quantity> {
    match (proposal.quantity, proposal.quantity_weight) {
        (Quantity::Nothing, _) => return Vec::new(),
        (quantity, _) if is_in_assignment => return vec![quantity],
        (Quantity::RoundPlayed, Weight::Firm) => return vec![Quantity::RoundPlayed],
        (_, _) => {}
    }
    let owners = match proposal.anchor {
        Some(seat) => vec![Owner::Seat(seat)],
        None => [Seat::BOTH.map(Owner::Seat), [Owner::Mover, Owner::Opponent]].concat(),
    };
    let mut quantities = vec![Quantity::Stake];
    for quantity in [Quantity::Score, Quantity::ScoreWithStake, Quantity::Needed] {
        quantities.extend(owners.iter().copied().map(quantity));
    }
    quantities.push(Quantity::Lead);
    quantities.extend_from_slice(match kind {
        GameKind::Pig => {
            &[Quantity::DieAgain, Quantity::StakeBeforeRoll, Quantity::ScoreBeforeRoll]
        }
        GameKind::Bank => &[Quantity::RoundPlayed, Quantity::RoundInPlay, Quantity::TurnInPlay],
    });
    quantities
}

impl Profile {
    fn is_die_of(&self, seat: Seat) -> bool {
        self.may_be_die && self.proposal.cue == Cue::Turn(seat)
    }

    /// Returns the meanings that are worth trying in place of `current`.
    pub fn alternatives(&self, current: Meaning, kind: GameKind) -> Vec<Meaning> {
        let cues = self.possible_cues(kind).into_iter().filter(|&cue| cue != current.cue);
        let mut alternatives: Vec<Meaning> = cues.map(|cue| Meaning { cue, ..current }).collect();
        let is_firm = self.proposal.quantity_weight == Weight::Firm;
        let may_be_overruled = !is_firm || self.sightings >= MANY_SIGHTINGS;
        if self.may_be_die && may_be_overruled && !self.is_in_assignment {
            let is_die = current.quantity == Quantity::Die;
            let quantity = if is_die { Quantity::Unknown } else { Quantity::Die };
            alternatives.push(Meaning { quantity, ..current });
        }
        alternatives
    }

    fn possible_cues(&self, kind: GameKind) -> Vec<Cue> {
        let Proposal { cue, cue_weight, quantity, quantity_weight, anchor } = self.proposal;
        if self.is_in_assignment {
            // Only where a program prints its scores is open: between turns, or during them.
            return match cue {
                Cue::EndOfTurn | Cue::EndOfRound => vec![cue, Cue::Nothing, Cue::EndOfTurn],
                _ => Vec::new(),
            };
        }
        let is_rare = self.sightings < MIN_SIGHTINGS;
        let is_landmark = matches!(cue, Cue::Turn(_) | Cue::Prompt | Cue::PlayAgain)
            || (cue == Cue::WinnerLine && cue_weight == Weight::Firm);
        // A single fault in a program must not be enough to change what its words are taken to
        // mean.
        match (cue_weight, quantity_weight) {
            (Weight::Firm, _) | (Weight::Silent, Weight::Firm) if is_rare => return Vec::new(),
            (Weight::Hint, _) if is_rare => return vec![cue, Cue::Nothing],
            // A greeting that was read as a turn would hide a wrong starter.
            (_, _) if self.is_greeting && !is_landmark => return vec![cue, Cue::Nothing],
            (Weight::Firm, _) if is_landmark => return vec![cue, Cue::Nothing, Cue::EndOfTurn],
            (_, _) => {}
        }
        let seats = Seat::BOTH.into_iter().filter(|seat| anchor != Some(seat.other()));
        let mut cues = vec![cue, Cue::Nothing, Cue::EndOfTurn];
        if quantity != Quantity::Stake || quantity_weight != Weight::Firm {
            cues.extend(seats.clone().map(Cue::Turn));
        }
        if self.may_be_die || kind == GameKind::Bank {
            return cues;
        }
        cues.push(Cue::EndOfGame);
        // A rare remark is never a bust, or any wrong score could be explained away.
        if matches!(cue, Cue::Ones(_)) || !(is_landmark || is_rare) {
            cues.push(Cue::Bust(None));
            cues.extend(seats.map(|seat| Cue::Bust(Some(seat))));
        }
        cues
    }

    /// Returns the quantity that leaves the least unexplained. `tallies` has one for each quantity.
    pub fn best_quantity(&self, tallies: &[Tally]) -> Option<BestQuantity> {
        let overruling = weights::overruled_quantity(self.proposal.quantity_weight);
        let candidate = |(&quantity, &tally): (&Quantity, &Tally)| {
            let against_words = if quantity == self.proposal.quantity { 0.0 } else { overruling };
            BestQuantity { quantity, tally, cost: tally.misses as f64 + against_words }
        };
        let candidates = self.quantities.iter().zip(tallies).map(candidate);
        candidates.min_by(|one, other| one.cost.total_cmp(&other.cost))
    }

    /// Returns the form's quantity, or `Unknown` if even the best one fits too few of its numbers.
    pub fn final_quantity(&self, tallies: &[Tally]) -> Quantity {
        let Some(BestQuantity { quantity, tally, .. }) = self.best_quantity(tallies) else {
            return Quantity::Nothing;
        };
        let Tally { misses, proofs, .. } = tally;
        let fits = match self.proposal.quantity_weight {
            _ if misses == 0 => true,
            Weight::Firm if quantity == self.proposal.quantity => true,
            Weight::Firm | Weight::Hint => proofs >= MIN_SIGHTINGS && 2 * proofs >= misses,
            Weight::Silent => proofs >= MANY_SIGHTINGS && proofs >= misses,
        };
        match self.proposal {
            _ if fits => quantity,
            // A sum or a pot depends only on the current turn, so it can be judged from its name
            // alone.
            Proposal { quantity: Quantity::Stake, quantity_weight: Weight::Firm, .. } => {
                Quantity::Stake
            }
            _ => Quantity::Unknown,
        }
    }

    /// Returns how far the form's own words support the meaning that it was given.
    pub fn confidence(&self, meaning: Meaning) -> Confidence {
        let Proposal { cue, cue_weight, quantity, quantity_weight, .. } = self.proposal;
        let is_minor = |cue: Cue| matches!(cue, Cue::Nothing | Cue::EndOfTurn);
        let is_stated = match meaning.quantity {
            _ if self.is_in_assignment => return Confidence::Certain,
            _ if meaning.cue != cue && !(is_minor(cue) && is_minor(meaning.cue)) => {
                return Confidence::Guessed;
            }
            // Hints such as "you lose it all" or a bare name can mean many things.
            Quantity::Nothing if matches!(cue, Cue::WinnerLine | Cue::Turn(_)) => {
                cue_weight == Weight::Firm
            }
            Quantity::Nothing => meaning.cue == cue && cue_weight != Weight::Silent,
            _ => meaning.quantity == quantity && quantity_weight != Weight::Silent,
        };
        if is_stated { Confidence::Stated } else { Confidence::Learned }
    }
}
