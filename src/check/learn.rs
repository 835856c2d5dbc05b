//! Finding a program's legend. The words propose one. Then one entry is changed at a time, for as
//! long as a replay leaves less unexplained.

use super::finding::Rule;
use super::legend::{Cue, Legend, Meaning, Mistake, Quantity};
use super::phrase::{Form, Phrase, Run};
use super::profile::{self, OFTEN, Profile, Tally, cost_of_overruling};
use super::proposal::{Proposal, Weight};
use super::replay::{Observation, Replay};
use crate::engine::rules::{Event, GameKind, Move, Roll, Rules, Seat};

/// The search reads this many phrases, so its time does not grow with the input.
const SAMPLE: usize = 1200;
const SAMPLE_OF_A_RUN: usize = 800;
const MAX_FORMS_SEARCHED: usize = 32;
const MAX_PASSES: usize = 8;
const PATIENCE: usize = 4;
/// Costs are counted in numbers left unexplained.
const COST_OF_BROKEN_RULE: f64 = 2.0;
/// A computer that holds at the wrong pot does so again and again, and is still one fault.
const COST_OF_HABIT: f64 = 0.4;
const COST_OF_SLIP: f64 = 8.0;
/// Above this, the best legend explains little, and says nothing against the words.
const COST_OF_NONSENSE: f64 = 40.0;

struct Learner<'a> {
    rules: Rules,
    evidence: Vec<Profile>,
    sample: Vec<&'a [Phrase]>,
}

struct Candidate {
    legend: Legend,
    cost: f64,
}

struct Change {
    form: usize,
    meaning: Meaning,
    cost: f64,
}

/// What a replay made of a legend.
struct Fit {
    cost: f64,
    /// For each form, and each of its quantities.
    tallies: Vec<Vec<Tally>>,
}

pub fn legend(rules: Rules, forms: &[Form], runs: &[Run]) -> Legend {
    let learner =
        Learner { rules, evidence: profile::gather(rules, forms, runs), sample: sample(runs) };
    let Candidate { legend: mut best, cost } = learner.search();
    if cost > COST_OF_NONSENSE && learner.words_are_enough() {
        best = learner.proposed();
    } else {
        let whole: Vec<&[Phrase]> = runs.iter().map(|run| &run.phrases[..]).collect();
        learner.settle(&mut best, &whole);
    }
    super::winner::read_claims(&mut best.meanings, forms);
    best.is_guessed &= best.slip.take().is_none();
    best
}

fn sample(runs: &[Run]) -> Vec<&[Phrase]> {
    let mut room = SAMPLE;
    let mut sample = Vec::new();
    for run in runs {
        let part = &run.phrases[..run.phrases.len().min(SAMPLE_OF_A_RUN)];
        sample.push(part);
        room = room.saturating_sub(part.len());
        if room == 0 {
            break;
        }
    }
    sample
}

impl Candidate {
    fn take_if_better(&mut self, other: Candidate) -> bool {
        let is_better = other.cost < self.cost;
        if is_better {
            *self = other;
        }
        is_better
    }
}

impl Learner<'_> {
    fn proposed(&self) -> Legend {
        let meaning = |evidence: &Profile| Meaning {
            cue: evidence.proposal.cue,
            quantity: evidence.proposal.quantity,
            claim: None,
            is_sure: true,
        };
        let meanings = self.evidence.iter().map(meaning).collect();
        Legend { meanings, goes_by_prompts: false, is_guessed: false, slip: None }
    }

    /// Some misreadings take several changes at once to undo, so the search has several starts.
    fn search(&self) -> Candidate {
        let mut start = self.proposed();
        let mut best = self.improve(start.clone());
        if best.cost < 1.0 {
            return best;
        }
        let mut scores_in_turn = self.proposed();
        for meaning in scores_in_turn.meanings.iter_mut().filter(|it| it.cue == Cue::EndOfTurn) {
            meaning.cue = Cue::Nothing;
        }
        if best.take_if_better(self.improve(scores_in_turn.clone())) {
            start = scores_in_turn;
        }
        if !start.has(Cue::Turn(Seat::Second)) {
            let by_prompts = self.improve(Legend { goes_by_prompts: true, ..self.proposed() });
            let by_headers = Legend { goes_by_prompts: false, ..by_prompts.legend.clone() };
            best.take_if_better(self.improve(by_headers));
            best.take_if_better(by_prompts);
        }
        for slip in Mistake::ALL {
            if self.rules.kind() == GameKind::Pig && best.cost > 2.0 * COST_OF_SLIP {
                best.take_if_better(self.improve(Legend { slip: Some(slip), ..start.clone() }));
            }
        }
        best
    }

    /// Every number has a firm name, and the computer's dice are among them.
    fn words_are_enough(&self) -> bool {
        let is_named = |it: &Profile| {
            let Proposal { quantity, quantity_weight, .. } = it.proposal;
            quantity == Quantity::Nothing || quantity_weight == Weight::Firm
        };
        let phrases = self.sample.iter().copied().flatten();
        let proposals: Vec<Proposal> = phrases.map(|it| self.evidence[it.form].proposal).collect();
        let dice =
            |part: &[Proposal]| part.iter().filter(|it| it.quantity == Quantity::Die).count();
        let between_prompts = proposals.split(|it| it.cue == Cue::Prompt);
        let long_turns = between_prompts.filter(|part| dice(part) > 4).count();
        let has_bust = proposals.iter().any(|it| matches!(it.cue, Cue::Bust(_) | Cue::Ones(_)));
        self.evidence.iter().all(is_named) && has_bust && long_turns >= OFTEN
    }

    fn improve(&self, mut legend: Legend) -> Candidate {
        let kind = self.rules.kind();
        let mut forms: Vec<usize> = (0..self.evidence.len()).collect();
        // In a long text, a rare form has too little bearing on the cost to be worth the time.
        let phrases: usize = self.evidence.iter().map(|it| it.seen).sum();
        forms.retain(|&form| self.evidence[form].seen >= OFTEN.min(phrases / 50));
        forms.sort_by_key(|&form| std::cmp::Reverse(self.evidence[form].seen));
        forms.truncate(MAX_FORMS_SEARCHED);
        let mut least = self.fit(&legend, &self.sample, PATIENCE).cost;
        for _ in 0..MAX_PASSES {
            if least == 0.0 {
                break;
            }
            let mut changes: Vec<Change> = Vec::new();
            for &form in &forms {
                for meaning in self.evidence[form].alternatives(legend.meanings[form], kind) {
                    let cost = self.cost_with(&legend, form, meaning);
                    changes.push(Change { form, meaning, cost });
                }
            }
            changes.retain(|change| change.cost < least);
            if changes.is_empty() {
                break;
            }
            // The best change goes first. Another is made only if it has lost none of its worth.
            changes.sort_by(|a, b| a.cost.total_cmp(&b.cost));
            let before = least;
            for Change { form, meaning, cost } in changes {
                let now = self.cost_with(&legend, form, meaning);
                if least - now >= 0.9 * (before - cost) {
                    legend.meanings[form] = meaning;
                    least = now;
                }
            }
        }
        Candidate { legend, cost: least }
    }

    fn cost_with(&self, legend: &Legend, form: usize, meaning: Meaning) -> f64 {
        let mut changed = legend.clone();
        changed.meanings[form] = meaning;
        self.fit(&changed, &self.sample, PATIENCE).cost
    }

    /// The dice and the cues fix the replay, so every quantity of every form is tried in one go.
    /// One that falls far behind the best, by `patience`, is given up.
    fn fit(&self, legend: &Legend, runs: &[&[Phrase]], patience: usize) -> Fit {
        let blank = |evidence: &Profile| vec![Tally::default(); evidence.quantities.len()];
        let mut tallies: Vec<Vec<Tally>> = self.evidence.iter().map(blank).collect();
        let mut trouble = Trouble::default();
        for phrases in runs {
            let mut replay = Replay::new(self.rules, legend, phrases);
            for tally in tallies.iter_mut().flatten() {
                tally.start_run();
            }
            for (at, phrase) in phrases.iter().enumerate() {
                replay.step(at);
                trouble.add(&replay.signs);
                let own = legend.meanings[phrase.form].quantity;
                let Some(number) = phrase.number.filter(|_| own != Quantity::Die) else { continue };
                if replay.adds_the_one(number) {
                    continue;
                }
                let quantities = &self.evidence[phrase.form].quantities;
                let tallies = &mut tallies[phrase.form];
                let mut is_own_miss = false;
                let fewest = tallies.iter().map(|it| it.misses).min().unwrap_or(0);
                for (tally, &quantity) in tallies.iter_mut().zip(quantities) {
                    if tally.misses > patience.saturating_add(2 * fewest) {
                        tally.misses += 1;
                        continue;
                    }
                    tally.add(number, replay.expected(quantity));
                    is_own_miss |= quantity == own && !tally.was_hit;
                }
                for tally in tallies.iter_mut().filter(|it| is_own_miss && it.was_exact) {
                    tally.rescues += 1;
                }
            }
            replay.finish();
            trouble.add(&replay.signs);
        }
        let mut cost = trouble.cost() + legend.slip.map_or(0.0, |_| COST_OF_SLIP);
        for ((evidence, meaning), tallies) in
            self.evidence.iter().zip(&legend.meanings).zip(&tallies)
        {
            if meaning.cue != evidence.proposal.cue {
                cost += cost_of_overruling(evidence.proposal.cue_weight);
            }
            if meaning.quantity != Quantity::Die {
                cost += evidence.best_quantity(tallies).map_or(0.0, |(_, cost)| cost);
            }
        }
        Fit { cost, tallies }
    }

    /// Gives each number its quantity, from all the runs, and marks what remains in doubt.
    fn settle(&self, legend: &mut Legend, runs: &[&[Phrase]]) {
        legend.is_guessed = legend.goes_by_prompts;
        let fit = self.fit(legend, runs, usize::MAX);
        for (form, evidence) in self.evidence.iter().enumerate() {
            let meaning = &mut legend.meanings[form];
            let is_firm = evidence.proposal.cue_weight == Weight::Firm;
            let is_hinted = evidence.proposal.cue_weight == Weight::Hint
                && !matches!(meaning.cue, Cue::GameOver | Cue::PlayAgain);
            let is_as_called = meaning.cue == evidence.proposal.cue && (is_firm || is_hinted);
            meaning.is_sure = is_as_called
                || evidence.seen >= OFTEN
                || !evidence.quantities.is_empty() && meaning.cue == Cue::Nothing;
            legend.is_guessed |=
                meaning.cue != evidence.proposal.cue && meaning.cue != Cue::Nothing;
            if meaning.quantity != Quantity::Die
                && let Some((index, _)) = evidence.best_quantity(&fit.tallies[form])
            {
                meaning.quantity = evidence.quantities[index];
            }
        }
        let fit = self.fit(legend, runs, usize::MAX);
        for (form, evidence) in self.evidence.iter().enumerate() {
            let meaning = &mut legend.meanings[form];
            let tallies = &fit.tallies[form];
            let Some(index) = evidence.quantities.iter().position(|&it| it == meaning.quantity)
            else {
                continue;
            };
            let tally = tallies[index];
            legend.is_guessed |= matches!(meaning.quantity, Quantity::Score(_))
                && evidence.proposal.quantity_weight == Weight::Silent;
            // Two print statements can share their words, such as "total" for a pot and a score.
            let is_shared =
                tally.misses >= OFTEN && tallies.iter().any(|it| it.rescues >= tally.misses);
            if is_shared || !evidence.confirms(meaning.quantity, tally) {
                // A sum or a pot needs little history, so its name is enough to judge it by.
                let Proposal { quantity, quantity_weight, .. } = evidence.proposal;
                let is_named = quantity == Quantity::Stake && quantity_weight == Weight::Firm;
                let is_sure = match self.rules.kind() {
                    GameKind::Pig => is_named && meaning.quantity == quantity,
                    GameKind::Bank => is_named && !is_shared,
                };
                meaning.quantity = if is_sure { quantity } else { Quantity::Unknown };
            }
        }
    }
}

/// What a replay met, apart from wrong numbers.
#[derive(Default)]
struct Trouble {
    broken: usize,
    habits: usize,
    dice: usize,
    ones: usize,
}

impl Trouble {
    fn add(&mut self, signs: &[Observation]) {
        for sign in signs {
            match *sign {
                Observation::Played(Event { action: Move::Roll(Roll::One(face)), .. }) => {
                    self.dice += 1;
                    self.ones += usize::from(face.is_one());
                }
                // A die from 2 to 7 has its 7 in place of a 1.
                Observation::Broke { rule: Rule::Die, game, .. } => {
                    self.ones += usize::from(game.kind() == GameKind::Pig)
                }
                Observation::Broke { rule: Rule::RollsAtGoal, .. } => {}
                Observation::PromptedComputer
                | Observation::Broke {
                    rule: Rule::ComputerHoldsEarly | Rule::ComputerRollsOn,
                    ..
                } => self.habits += 1,
                Observation::Broke { .. } => self.broken += 1,
                Observation::Began { .. }
                | Observation::Played(_)
                | Observation::Finished { .. } => {}
            }
        }
    }

    fn cost(&self) -> f64 {
        // A legend that finds far more or fewer busts than a die gives has misread them.
        let fair = self.dice as f64 / 6.0;
        let odd_busts = (self.ones as f64 - fair).abs() - 3.0 * fair.sqrt().max(1.0);
        let broken = (self.broken + self.habits.min(OFTEN)) as f64 + odd_busts.max(0.0);
        COST_OF_BROKEN_RULE * broken + COST_OF_HABIT * self.habits.saturating_sub(OFTEN) as f64
    }
}
