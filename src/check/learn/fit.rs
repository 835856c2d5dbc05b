//! Measures how much of a text a legend leaves unexplained.

use super::profile::Profile;
use super::tally::Tally;
use super::weights::{self, MIN_SIGHTINGS};
use crate::check::legend::{Legend, Quantity};
use crate::check::phrase::Phrase;
use crate::check::replay::{Follow, Observation, Replay};
use crate::check::rule::Rule;
use crate::engine::rules::{Event, GameKind, Move, Roll, Rules};

/// To save time, a quantity is abandoned once its misses exceed twice the best quantity's by this
/// many.
const MAX_EXTRA_MISSES: usize = 4;

/// How often a replay checks whether its legend has already cost too much.
const PHRASES_PER_CHECK: usize = 128;

/// The result of replaying some runs with a legend.
pub struct Fit {
    pub cost: f64,
    /// For each form, a tally for each quantity that its number might be.
    pub tallies: Vec<Vec<Tally>>,
}

/// Counts of everything other than wrong numbers that makes a legend unlikely.
#[derive(Default)]
struct Anomalies {
    broken_rules: usize,
    habits: usize,
    dice: usize,
    ones: usize,
}

/// Replays the runs. The dice and the cues fix the replay, so one pass tries every quantity of
/// every form. It stops early once the cost is sure to reach `max_cost`.
pub fn fit(
    rules: Rules,
    profiles: &[Profile],
    legend: &Legend,
    follow: Follow,
    runs: &[&[Phrase]],
    max_cost: f64,
) -> Fit {
    let blank = |profile: &Profile| vec![Tally::default(); profile.quantities.len()];
    let mut tallies: Vec<Vec<Tally>> = profiles.iter().map(blank).collect();
    let mut anomalies = Anomalies::default();
    let assumed = cost_of_assumptions(profiles, legend, follow);
    // This part of the cost can only grow as the replay goes on.
    let certain_cost = |anomalies: &Anomalies, tallies: &[Vec<Tally>]| {
        assumed + anomalies.cost_of_rules() + cost_of_numbers(profiles, legend, tallies)
    };
    for phrases in runs {
        let mut replay = Replay::new(rules, legend, phrases, follow);
        tallies.iter_mut().flatten().for_each(Tally::start_run);
        for (at, phrase) in phrases.iter().enumerate() {
            if at % PHRASES_PER_CHECK == 0 && certain_cost(&anomalies, &tallies) >= max_cost {
                return Fit { cost: f64::INFINITY, tallies };
            }
            anomalies.add(replay.step(at));
            let Some(number) = replay.number() else { continue };
            let tallies = &mut tallies[phrase.form];
            let fewest = tallies.iter().map(|tally| tally.misses).min().unwrap_or(0);
            for (tally, &quantity) in tallies.iter_mut().zip(&profiles[phrase.form].quantities) {
                if tally.misses > 2 * fewest + MAX_EXTRA_MISSES {
                    tally.misses += 1;
                } else {
                    tally.add(number, replay.expected(quantity));
                }
            }
        }
        anomalies.add(replay.finish());
    }
    Fit { cost: certain_cost(&anomalies, &tallies) + anomalies.cost_of_ones(), tallies }
}

/// Returns the cost of everything that a legend assumes against the words or the rules.
fn cost_of_assumptions(profiles: &[Profile], legend: &Legend, follow: Follow) -> f64 {
    let mut cost = 0.0;
    if follow != Follow::Rules {
        cost += weights::ASSUMED_MISTAKE;
    }
    if legend.repeats_ones {
        cost += weights::REPEATED_ONES;
    }
    for (profile, meaning) in profiles.iter().zip(&legend.meanings) {
        if meaning.cue != profile.proposal.cue {
            cost += weights::overruled_cue(profile.proposal.cue_weight);
        }
    }
    cost
}

/// Returns the cost of the numbers that even each form's best quantity leaves unexplained.
fn cost_of_numbers(profiles: &[Profile], legend: &Legend, tallies: &[Vec<Tally>]) -> f64 {
    let mut cost = 0.0;
    for ((profile, meaning), tallies) in profiles.iter().zip(&legend.meanings).zip(tallies) {
        if meaning.quantity != Quantity::Die {
            cost += profile.best_quantity(tallies).map_or(0.0, |best| best.cost);
        }
    }
    cost
}

impl Anomalies {
    fn add(&mut self, observations: &[Observation]) {
        for observation in observations {
            match *observation {
                Observation::Played(Event { action: Move::Roll(Roll::One(face)), .. }) => {
                    self.dice += 1;
                    self.ones += usize::from(face.is_one());
                }
                Observation::PromptedComputer => self.habits += 1,
                Observation::Broke { rule, game, .. } => match rule {
                    // A faulty die that runs from 2 to 7 shows a 7 where a fair one would show a 1.
                    Rule::Die => self.ones += usize::from(game.kind() == GameKind::Pig),
                    Rule::RollsAtGoal => {}
                    Rule::ComputerHoldsEarly | Rule::ComputerRollsOn => self.habits += 1,
                    _ => self.broken_rules += 1,
                },
                _ => {}
            }
        }
    }

    fn cost_of_rules(&self) -> f64 {
        let first_habits = self.habits.min(MIN_SIGHTINGS);
        weights::BROKEN_RULE * (self.broken_rules + first_habits) as f64
            + weights::REPEATED_HABIT * (self.habits - first_habits) as f64
    }

    /// A legend that finds far more or far fewer busts than a die gives has misread them.
    fn cost_of_ones(&self) -> f64 {
        let fair = self.dice as f64 / 6.0;
        let allowed = weights::FAIR_DEVIATIONS * fair.sqrt().max(1.0);
        weights::BROKEN_RULE * ((self.ones as f64 - fair).abs() - allowed).max(0.0)
    }
}
