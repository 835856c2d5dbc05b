//! Learns a program's legend.
//!
//! The words propose a legend. It is then changed one entry at a time, for as long as a replay
//! leaves less unexplained.

mod fit;
mod histogram;
mod profile;
mod tally;
mod weights;

use std::cmp::Reverse;

use super::legend::{Confidence, Cue, Legend, Meaning, Quantity};
use super::mistake::Mistake;
use super::phrase::{Form, Phrase, Run};
use super::proposal::{Proposal, Weight};
use super::replay::Follow;
use super::winner;
use crate::engine::rules::{GameKind, Rules, Seat};
use fit::fit;
use profile::Profile;

/// The search reads about this many phrases, so its time does not grow with the input.
const SAMPLE_SIZE: usize = 1200;
const MAX_SAMPLE_PER_RUN: usize = 800;
/// The search skips a form that appears less than once in this many phrases, and fewer than
/// `MIN_SIGHTINGS` times.
const PHRASES_PER_SIGHTING: usize = 50;
const MAX_FORMS_SEARCHED: usize = 32;
const MAX_PASSES: usize = 8;
/// A round of either game has fewer dice than this on average.
const MAX_DICE_PER_ROUND: usize = 16;
/// These mistakes spoil so many numbers in Pig that the right legend would look wrong.
const MISLEADING_MISTAKES: [Mistake; 4] = [
    Mistake::BustKeepsPot,
    Mistake::BustWipesScore,
    Mistake::PotCarriesOver,
    Mistake::ScoresCarryOver,
];

/// The fixed inputs of the search.
struct Learner<'a> {
    rules: Rules,
    profiles: Vec<Profile>,
    sample: Vec<&'a [Phrase]>,
}

/// A legend, with what it assumes about the program and what it leaves unexplained.
struct Candidate {
    legend: Legend,
    follow: Follow,
    cost: f64,
}

/// A new meaning for one form, and the cost of the legend with it.
struct Change {
    form: usize,
    meaning: Meaning,
    cost: f64,
}

/// Returns the legend that explains the runs best, with a confidence for each form.
pub fn legend(rules: Rules, forms: &[Form], runs: &[Run]) -> Legend {
    let profiles = profile::profiles(rules, forms, runs);
    let learner = Learner { rules, profiles, sample: sample(runs) };
    let Candidate { mut legend, follow, .. } = learner.search();
    // The search on a sample decides only the dice and the cues. The quantities are chosen from the
    // whole text.
    let whole: Vec<&[Phrase]> = runs.iter().map(|run| &run.phrases[..]).collect();
    let tallies = fit(rules, &learner.profiles, &legend, follow, &whole, f64::INFINITY).tallies;
    for (form, profile) in learner.profiles.iter().enumerate() {
        let meaning = &mut legend.meanings[form];
        if meaning.quantity != Quantity::Die {
            meaning.quantity = profile.final_quantity(&tallies[form]);
        }
        meaning.confidence = match meaning.quantity {
            Quantity::Die if legend.infers_roller => Confidence::Guessed,
            _ => profile.confidence(*meaning),
        };
    }
    winner::read_claims(&mut legend.meanings, forms);
    legend
}

fn sample(runs: &[Run]) -> Vec<&[Phrase]> {
    let mut size = 0;
    let mut sample = Vec::new();
    for run in runs {
        let part = &run.phrases[..run.phrases.len().min(MAX_SAMPLE_PER_RUN)];
        sample.push(part);
        size += part.len();
        if size >= SAMPLE_SIZE {
            break;
        }
    }
    sample
}

impl Candidate {
    /// Replaces this candidate if the other costs less, and returns true if it did.
    fn keep_better(&mut self, other: Candidate) -> bool {
        let is_better = other.cost < self.cost;
        if is_better {
            *self = other;
        }
        is_better
    }
}

impl Learner<'_> {
    /// Returns the legend that the words alone suggest.
    fn proposed(&self) -> Legend {
        let meaning = |profile: &Profile| Meaning {
            cue: profile.proposal.cue,
            quantity: profile.proposal.quantity,
            claim: None,
            confidence: Confidence::Stated,
        };
        let meanings = self.profiles.iter().map(meaning).collect();
        Legend { meanings, infers_roller: false, repeats_ones: false }
    }

    /// Searches from several starting points, because some misreadings take several changes at
    /// once to undo.
    fn search(&self) -> Candidate {
        let mut start = self.proposed();
        let mut best = self.improve(start.clone(), Follow::Rules);
        if best.cost < weights::GOOD_ENOUGH {
            return best;
        }
        let mut scores_mid_turn = self.proposed();
        for meaning in &mut scores_mid_turn.meanings {
            if meaning.cue == Cue::EndOfTurn {
                meaning.cue = Cue::Nothing;
            }
        }
        if best.keep_better(self.improve(scores_mid_turn.clone(), Follow::Rules)) {
            start = scores_mid_turn;
        }
        if !self.marks_computers_turns() {
            let inferring = Legend { infers_roller: true, ..self.proposed() };
            let inferring = self.improve(inferring, Follow::Rules);
            let by_headers = Legend { infers_roller: false, ..inferring.legend.clone() };
            best.keep_better(self.improve(by_headers, Follow::Rules));
            best.keep_better(inferring);
        }
        for mistake in MISLEADING_MISTAKES {
            if self.rules.kind() == GameKind::Pig && best.cost > 2.0 * weights::ASSUMED_MISTAKE {
                best.keep_better(self.improve(start.clone(), Follow::Mistake(mistake)));
            }
        }
        best
    }

    /// Returns true if the words seem to announce every turn of the computer.
    fn marks_computers_turns(&self) -> bool {
        let sightings = |is_counted: fn(&Proposal) -> bool| -> usize {
            let counted = self.profiles.iter().filter(|profile| is_counted(&profile.proposal));
            counted.map(|profile| profile.sightings).sum()
        };
        let headers = sightings(|proposal| proposal.cue == Cue::Turn(Seat::Second));
        headers * MAX_DICE_PER_ROUND > sightings(|proposal| proposal.quantity == Quantity::Die)
    }

    /// Changes the legend for as long as that lowers its cost.
    fn improve(&self, legend: Legend, follow: Follow) -> Candidate {
        let mut current = self.candidate(legend, follow, f64::INFINITY);
        let forms = self.common_forms();
        for _ in 0..MAX_PASSES {
            if current.cost == 0.0 {
                break;
            }
            if self.rules.kind() == GameKind::Pig {
                let repeats_ones = !current.legend.repeats_ones;
                let toggled = Legend { repeats_ones, ..current.legend.clone() };
                current.keep_better(self.candidate(toggled, follow, current.cost));
            }
            let changes = self.helpful_changes(&current, &forms);
            if changes.is_empty() {
                break;
            }
            let cost_before = current.cost;
            for Change { form, meaning, cost } in changes {
                let changed = self.with_meaning(&current, form, meaning);
                if current.cost - changed.cost >= weights::MIN_SHARE_OF_GAIN * (cost_before - cost)
                {
                    current = changed;
                }
            }
        }
        current
    }

    /// Returns the forms that are worth searching, the most common first.
    fn common_forms(&self) -> Vec<usize> {
        let phrases: usize = self.profiles.iter().map(|profile| profile.sightings).sum();
        let min_sightings = weights::MIN_SIGHTINGS.min(phrases / PHRASES_PER_SIGHTING);
        let mut forms: Vec<usize> = (0..self.profiles.len()).collect();
        forms.retain(|&form| {
            let Profile { sightings, proposal, .. } = self.profiles[form];
            sightings >= min_sightings || proposal.cue_weight == Weight::Hint
        });
        forms.sort_by_key(|&form| Reverse(self.profiles[form].sightings));
        forms.truncate(MAX_FORMS_SEARCHED);
        forms
    }

    /// Returns every single change that lowers the cost, the best first.
    fn helpful_changes(&self, current: &Candidate, forms: &[usize]) -> Vec<Change> {
        let mut changes = Vec::new();
        for &form in forms {
            let meaning = current.legend.meanings[form];
            for meaning in self.profiles[form].alternatives(meaning, self.rules.kind()) {
                let cost = self.with_meaning(current, form, meaning).cost;
                changes.push(Change { form, meaning, cost });
            }
        }
        changes.retain(|change| change.cost < current.cost);
        changes.sort_by(|one, other| one.cost.total_cmp(&other.cost));
        changes
    }

    fn with_meaning(&self, current: &Candidate, form: usize, meaning: Meaning) -> Candidate {
        let mut legend = current.legend.clone();
        legend.meanings[form] = meaning;
        self.candidate(legend, current.follow, current.cost)
    }

    /// Returns the candidate for a legend. A cost of `max_cost` or more may be given as infinite.
    fn candidate(&self, legend: Legend, follow: Follow, max_cost: f64) -> Candidate {
        let cost = fit(self.rules, &self.profiles, &legend, follow, &self.sample, max_cost).cost;
        Candidate { legend, follow, cost }
    }
}
