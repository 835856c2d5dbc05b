//! Decides the verdict. Nothing else decides what stands as a fault or as a pass.

use serde::Serialize;

use super::evidence::{Breach, Evidence, FormRecord, Section};
use super::legend::Confidence;
use super::mistake::Mistake;
use super::rule::{Class, Rule};
use crate::engine::rules::Seat;

/// Something that happens at least this many times counts as recurring, and not as an accident.
const RECURRING: usize = 3;
/// An exception happens on at most one occasion in this many.
const OCCASIONS_PER_EXCEPTION: usize = 10;

/// The result of a check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Pass,
    Fail,
    Unreadable,
}

/// What one breach is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It is a fault of the program, with the known mistake that explains it if there is one.
    Fault(Option<Mistake>),
    /// It may be a fault, or the text may have been misread.
    Suspicion,
    /// It was only a repeated question.
    Dismissed,
}

/// The verdict, and the reasons for it.
pub struct Ruling {
    pub verdict: Verdict,
    /// One standing for each breach.
    pub standings: Vec<Standing>,
    /// The rule to report if some evidence that a pass needs is missing.
    pub missing: Option<Rule>,
}

/// Decides the verdict by the rule that `docs/grading.md` states.
pub fn decide(evidence: &Evidence) -> Ruling {
    let is_understood = evidence.forms.iter().all(|form| form.not_understood < RECURRING);
    let unexplained = count_unexplained(evidence);
    let standing = |breach: &Breach| {
        let forms = || breach.forms.iter().map(|&form| &evidence.forms[form]);
        let is_rest_right =
            |&form: &usize| is_exception(unexplained[form], evidence.forms[form].passages);
        // No number shows who started, so a wrong starter counts only if the same line is usually
        // right.
        let is_untestable =
            breach.rule == Rule::Starter && !is_usually_right(&evidence.forms[breach.form]);
        match (breach.section, recurring_mistake(evidence, breach)) {
            // A program that asks again after a wrong answer looks as if it skipped a game.
            (Section::RepeatedOffer, _) if evidence.coverage.has_rematch() => Standing::Dismissed,
            (Section::Ending | Section::PromptedComputer, _) => Standing::Suspicion,
            _ if !is_understood || is_untestable => Standing::Suspicion,
            _ if forms().any(|form| form.not_understood > 0) => Standing::Suspicion,
            (_, Some(mistake)) if breach.forms.iter().all(is_rest_right) => {
                Standing::Fault(Some(mistake))
            }
            _ if forms().all(is_usually_right) => Standing::Fault(None),
            _ => Standing::Suspicion,
        }
    };
    let mut standings: Vec<Standing> = evidence.breaches.iter().map(standing).collect();
    let has_suspicion = standings.contains(&Standing::Suspicion);
    for standing in &mut standings {
        // One misreading can cause a breach elsewhere, so then only a known mistake stands.
        if has_suspicion && *standing == Standing::Fault(None) {
            *standing = Standing::Suspicion;
        }
    }

    let hides_dice =
        |seat: Seat| evidence.players[seat].turns > 1 && !evidence.players[seat].has_dice;
    let missing = if evidence.coverage.games() == 0 {
        Some(Rule::NoGame)
    } else {
        Seat::BOTH.into_iter().any(hides_dice).then_some(Rule::NoDice)
    };
    let has_doubt = has_suspicion || !evidence.findings.of_class(Class::Unreadable).is_empty();

    let verdict = if standings.iter().any(|standing| matches!(standing, Standing::Fault(_))) {
        Verdict::Fail
    } else if has_doubt || missing.is_some() {
        Verdict::Unreadable
    } else {
        Verdict::Pass
    };
    Ruling { verdict, standings, missing }
}

/// Returns a mistake that predicts the breach, and that appears nearly every time that it could.
fn recurring_mistake(evidence: &Evidence, breach: &Breach) -> Option<Mistake> {
    breach.mistakes.iter().copied().find(|&mistake| {
        let record = evidence.mistakes.get(&(mistake, breach.seat)).copied().unwrap_or_default();
        let has_one_limit = mistake != Mistake::WrongLimit || evidence.coverage.has_fixed_limit();
        record.present >= RECURRING
            && is_exception(record.absent, record.present + record.absent)
            && has_one_limit
    })
}

/// Counts, for each form, the breaches near it that no recurring mistake explains.
fn count_unexplained(evidence: &Evidence) -> Vec<usize> {
    let mut counts = vec![0; evidence.forms.len()];
    let is_unexplained = |breach: &&Breach| recurring_mistake(evidence, breach).is_none();
    for breach in evidence.breaches.iter().filter(is_unexplained) {
        for &form in &breach.forms {
            counts[form] += 1;
        }
    }
    counts
}

/// Returns true if the passages that contain the form are nearly all right. One or two wrong
/// passages among few are allowed only if the form's own words state its meaning.
fn is_usually_right(form: &FormRecord) -> bool {
    match form.confidence {
        Confidence::Stated if form.wrong < RECURRING => true,
        Confidence::Stated | Confidence::Learned => is_exception(form.wrong, form.passages),
        Confidence::Guessed => false,
    }
}

fn is_exception(count: usize, occasions: usize) -> bool {
    count * OCCASIONS_PER_EXCEPTION <= occasions
}
