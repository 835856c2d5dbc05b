//! What is known of one form: its words, its numbers, and how well each quantity explains them.

use super::legend::{Cue, Meaning, Owner, Quantity};
use super::phrase::{Form, Run};
use super::proposal::{self, Proposal, Weight};
use super::replay::Expected;
use crate::engine::rules::bank::MAX_SUM;
use crate::engine::rules::{BySeat, GameKind, Rules, Seat};

/// A form must be seen this often before its numbers alone can give it a meaning.
pub const OFTEN: usize = 3;
const MANY: usize = 12;
/// Nothing in a game keeps to so few values for long.
const FEW_VALUES: usize = 3;

/// All that is known of a form before any replay.
pub struct Profile {
    pub proposal: Proposal,
    pub seen: usize,
    may_be_die: bool,
    /// What its number might be, if it is not a die. The likelier comes first.
    pub quantities: Vec<Quantity>,
}

/// The numbers that one form showed.
#[derive(Clone, Default)]
struct Numbers {
    count: usize,
    /// How often each of 0 to 7 came up: a faulty die is one off.
    small: [usize; 8],
    /// The first few different values.
    values: Vec<f64>,
    last: f64,
    most: f64,
    /// It did something that a count of turns never does.
    jumps: bool,
}

/// How well one quantity explains one form's numbers.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub misses: usize,
    /// Hits that could not have come from standing still.
    pub proofs: usize,
    /// Hits where the form's own quantity missed.
    pub rescues: usize,
    pub was_hit: bool,
    pub was_exact: bool,
    latest: BySeat<Previous>,
}

#[derive(Clone, Copy, Default)]
struct Previous {
    number: f64,
    error: f64,
    period: u32,
}

pub fn gather(rules: Rules, forms: &[Form], runs: &[Run]) -> Vec<Profile> {
    let mut numbers = vec![Numbers::default(); forms.len()];
    for phrase in runs.iter().flat_map(|run| &run.phrases) {
        if let Some(number) = phrase.number {
            numbers[phrase.form].add(number);
        }
    }
    let mut evidence: Vec<Profile> = Vec::new();
    for (form, numbers) in forms.iter().zip(&numbers) {
        let before = form.follows.map(|index| evidence[index].proposal);
        let mut proposal = proposal::propose(rules.kind(), form, before);
        if numbers.count > 0 {
            numbers.amend(&mut proposal, rules);
        }
        let may_be_die = proposal.quantity == Quantity::Die || numbers.look_like_dice();
        let quantities = quantities(rules.kind(), proposal);
        evidence.push(Profile { proposal, seen: 0, may_be_die, quantities });
    }
    for phrase in runs.iter().flat_map(|run| &run.phrases) {
        evidence[phrase.form].seen += 1;
    }
    // "You rolled" is also said of the computer, unless that has a line of its own.
    let is_die_of = |it: &Profile, seat: Seat| it.may_be_die && it.proposal.cue == Cue::Turn(seat);
    if !evidence.iter().any(|it| is_die_of(it, Seat::Second)) {
        for it in evidence.iter_mut().filter(|it| is_die_of(it, Seat::First)) {
            if it.proposal.cue_weight == Weight::Hint {
                it.proposal.cue = Cue::Nothing;
                it.proposal.cue_weight = Weight::Silent;
            }
        }
    }
    evidence
}

fn quantities(kind: GameKind, proposal: Proposal) -> Vec<Quantity> {
    match (proposal.quantity, proposal.quantity_weight) {
        (Quantity::Nothing, _) => return Vec::new(),
        (Quantity::RoundPlayed, Weight::Firm) => return vec![Quantity::RoundPlayed],
        _ => {}
    }
    let owners = match proposal.anchor {
        Some(seat) => vec![Owner::Seat(seat)],
        None => [Seat::First, Seat::Second]
            .map(Owner::Seat)
            .into_iter()
            .chain([Owner::Mover, Owner::Opponent])
            .collect(),
    };
    let mut quantities = vec![Quantity::Stake];
    for of in [Quantity::Score, Quantity::ScoreWithStake, Quantity::Needed] {
        quantities.extend(owners.iter().copied().map(of));
    }
    quantities.push(Quantity::Lead);
    quantities.extend(match kind {
        GameKind::Pig => {
            [Quantity::DieAgain, Quantity::StakeBeforeRoll, Quantity::ScoreBeforeRoll].as_slice()
        }
        GameKind::Bank => [Quantity::RoundPlayed, Quantity::RoundInPlay].as_slice(),
    });
    quantities
}

impl Numbers {
    fn add(&mut self, number: f64) {
        if self.values.len() <= FEW_VALUES && !self.values.contains(&number) {
            self.values.push(number);
        }
        self.count += 1;
        if (0.0..8.0).contains(&number) {
            self.small[number as usize] += 1;
        }
        self.jumps |= number > 2.0 && !(0.0..=2.0).contains(&(number - self.last));
        self.last = number;
        self.most = self.most.max(number);
    }

    fn are_small(&self) -> bool {
        10 * self.small.iter().sum::<usize>() >= 9 * self.count
    }

    fn look_like_dice(&self) -> bool {
        let faces = self.small[1..].iter().filter(|&&count| count > 0).count();
        self.are_small() && self.jumps && faces >= 4
    }

    /// Some numbers show what they are without any replay.
    fn amend(&self, proposal: &mut Proposal, rules: Rules) {
        let is_many = self.count >= MANY;
        let is_called_die = proposal.quantity == Quantity::Die;
        let is_firm = proposal.quantity_weight == Weight::Firm;
        let is_fixed = match (&self.values[..], rules.kind()) {
            (values, _) if is_many => values.len() <= FEW_VALUES,
            (&[only], _) if only == f64::from(rules.goal()) || self.count >= 2 * OFTEN => true,
            (values, GameKind::Pig) => values == [1.0],
            (values, GameKind::Bank) => values.iter().all(|&value| value <= 3.0),
        };
        let is_past_any_sum = rules.kind() == GameKind::Bank && self.most > f64::from(2 * MAX_SUM);
        let is_count = !self.jumps && (is_many || self.values[0] == 1.0);
        if rules.kind() == GameKind::Pig && is_called_die && self.values == [1.0] {
            proposal.quantity = Quantity::Nothing;
            proposal.cue = match (proposal.cue, proposal.cue_weight) {
                (Cue::Turn(seat), Weight::Firm) => Cue::Bust(Some(seat)),
                (_, _) => Cue::Bust(proposal.anchor),
            };
            proposal.cue_weight = Weight::Firm;
        } else if self.look_like_dice() && (is_many || !is_firm) {
            if proposal.cue == Cue::EndOfTurn {
                proposal.cue = Cue::Nothing;
                proposal.cue_weight = Weight::Silent;
            }
            proposal.quantity = Quantity::Die;
        } else if is_called_die && is_many && 2 * self.small[1] < self.count {
            proposal.quantity = if self.jumps { Quantity::Unknown } else { Quantity::Nothing };
            proposal.quantity_weight = Weight::Silent;
        } else if proposal.quantity_weight == Weight::Silent && (is_fixed || is_count) {
            proposal.quantity = Quantity::Nothing;
        } else if is_past_any_sum && self.jumps && proposal.cue == Cue::Nothing {
            proposal.cue = Cue::EndOfTurn;
            proposal.cue_weight = Weight::Hint;
        }
    }
}

/// What it costs to go against the words.
pub fn cost_of_overruling(weight: Weight) -> f64 {
    match weight {
        Weight::Silent => 0.25,
        Weight::Hint => 1.5,
        Weight::Firm => 3.5,
    }
}

impl Profile {
    pub fn alternatives(&self, now: Meaning, kind: GameKind) -> Vec<Meaning> {
        // One slip of the program's must not be enough to overrule its words.
        let is_rare = self.seen < OFTEN;
        let mut cues = self.cues(kind);
        match self.proposal.cue_weight {
            Weight::Firm if is_rare => cues.clear(),
            Weight::Hint if is_rare => cues = vec![self.proposal.cue, Cue::Nothing],
            Weight::Silent if is_rare && self.proposal.quantity_weight == Weight::Firm => {
                cues.clear()
            }
            Weight::Silent | Weight::Hint | Weight::Firm => {}
        }
        let cues = cues.into_iter().filter(|&cue| cue != now.cue);
        let mut alternatives: Vec<Meaning> = cues.map(|cue| Meaning { cue, ..now }).collect();
        let is_named = self.proposal.quantity_weight == Weight::Firm && self.seen < MANY;
        if self.may_be_die && !is_named {
            let is_die = now.quantity == Quantity::Die;
            let quantity = if is_die { Quantity::Unknown } else { Quantity::Die };
            alternatives.push(Meaning { quantity, ..now });
        }
        alternatives
    }

    fn cues(&self, kind: GameKind) -> Vec<Cue> {
        let seats = Seat::BOTH.into_iter().filter(|&it| self.proposal.anchor != Some(it.other()));
        let mut cues = vec![self.proposal.cue, Cue::Nothing, Cue::EndOfTurn];
        if matches!(self.proposal.cue, Cue::Turn(_) | Cue::Prompt | Cue::PlayAgain | Cue::GameOver)
            && self.proposal.cue_weight == Weight::Firm
        {
            return cues;
        }
        cues.extend(seats.clone().map(Cue::Turn));
        if self.may_be_die || kind == GameKind::Bank {
            return cues;
        }
        cues.push(Cue::GameOver);
        // Any fault of a score could be explained away as a rare word for "bust".
        let may_be_bust = match self.proposal.cue {
            Cue::Ones(_) => true,
            Cue::Turn(_) | Cue::GameOver | Cue::PlayAgain | Cue::Prompt => false,
            _ => self.seen >= OFTEN,
        };
        if may_be_bust {
            cues.push(Cue::Bust(None));
            cues.extend(seats.map(|seat| Cue::Bust(Some(seat))));
        }
        cues
    }

    /// The index of the quantity that leaves least unexplained, with what that costs.
    pub fn best_quantity(&self, tallies: &[Tally]) -> Option<(usize, f64)> {
        let Proposal { quantity: proposed, quantity_weight, .. } = self.proposal;
        let overruling = match quantity_weight {
            Weight::Silent => 0.0,
            Weight::Hint => 0.75,
            Weight::Firm => 1.5,
        };
        let cost = |(index, tally): (usize, &Tally)| {
            let against_words = if self.quantities[index] == proposed { 0.0 } else { overruling };
            (index, tally.misses as f64 + against_words)
        };
        tallies.iter().enumerate().map(cost).min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// Whether a miss would be the program's fault, and not the legend's.
    pub fn confirms(&self, quantity: Quantity, tally: Tally) -> bool {
        let Tally { misses, proofs, .. } = tally;
        let is_as_called = quantity == self.proposal.quantity;
        match self.proposal.quantity_weight {
            _ if misses == 0 => true,
            Weight::Firm if is_as_called => misses < OFTEN || 3 * proofs >= misses,
            Weight::Firm | Weight::Hint => proofs >= OFTEN && 2 * proofs >= misses,
            Weight::Silent => proofs >= MANY && proofs >= misses,
        }
    }
}

impl Tally {
    pub fn start_run(&mut self) {
        self.latest = BySeat::default();
    }

    /// Numbers are compared by their changes, so that one slip is one miss.
    pub fn add(&mut self, number: f64, expected: Expected) {
        let latest = &mut self.latest[expected.owner];
        let carried = if latest.period == expected.period { latest.error } else { 0.0 };
        let is_exact = expected.allows(number);
        let is_hit = is_exact || expected.allows(number - carried);
        self.misses += usize::from(!is_hit);
        self.proofs += usize::from(is_hit && number != latest.number && number != 0.0);
        let error = match (is_exact, is_hit) {
            (true, _) => 0.0,
            (false, true) => carried,
            (false, false) => number - expected.value,
        };
        *latest = Previous { number, error, period: expected.period };
        self.was_hit = is_hit;
        self.was_exact = is_exact && number != 0.0;
    }
}
