//! `check`: a student's transcripts held against the rules, in four steps.
//!
//! 1. `phrases` cuts the text, and groups the pieces by form.
//! 2. `words` proposes a meaning for each form: a `legend`.
//! 3. `learn` weighs the `evidence`, and changes the legend while a `replay` explains more numbers.
//! 4. `judge` replays once more, and puts each `finding` in the `report`.

mod coverage;
mod exact_format;
mod finding;
mod judge;
mod learn;
mod legend;
mod phrase;
mod profile;
mod proposal;
mod replay;
mod report;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::engine::rules::{GameKind, Rules};
use finding::{Finding, Rule};
use legend::{Cue, Legend};
use phrase::{Forms, Run};
pub use report::{Report, Verdict};

/// All the files are one student's.
pub struct Check {
    rules: Rules,
    forms: Forms,
    runs: Vec<Run>,
    /// The index of each run, by the hash of its text.
    known: HashMap<u64, usize>,
    repeats: Option<Finding>,
}

impl Check {
    pub fn new(rules: Rules) -> Check {
        let forms = Forms::default();
        Check { rules, forms, runs: Vec::new(), known: HashMap::new(), repeats: None }
    }

    pub fn add(&mut self, file: &str, text: &str) {
        let mut hasher = DefaultHasher::new();
        text.hash(&mut hasher);
        let index = *self.known.entry(hasher.finish()).or_insert(self.runs.len());
        match (self.runs.get(index), &mut self.repeats) {
            (None, _) => self.runs.push(self.forms.cut(file, text)),
            (Some(_), Some(repeats)) => repeats.count += 1,
            (Some(earlier), None) => {
                let got = format!("the same text as {}", earlier.name);
                self.repeats =
                    Some(Finding::of_file(Rule::Repeat, file, "a game of its own", &got));
            }
        }
    }

    pub fn finish(self) -> Report {
        let legend = learn::legend(self.rules, &self.forms.list, &self.runs);
        let mut report = Report::new(self.rules, &legend, &self.runs);
        for run in &self.runs {
            judge::judge(&legend, run, &mut report);
        }
        if let Some(finding) = report.skipped_game.take().filter(|_| !report.coverage.has_rematch())
        {
            report.add(finding.rule, || finding);
        }
        report.withdraw_doubtful_faults(&legend);
        report.findings.extend(self.repeats);
        if let Some(first) = self.runs.first() {
            add_notes(&mut report, &legend, &first.name);
        }
        report.findings.extend(exact_format::compare(self.rules.kind(), &legend, &self.runs));
        report
    }
}

/// What only all the runs together can show.
fn add_notes(report: &mut Report, legend: &Legend, file: &str) {
    let has_games = report.coverage.games() > 0;
    let has_pause = legend.has(Cue::Pause);
    let has_winner = legend.meanings.iter().any(|meaning| meaning.claim.is_some());
    let mut note = |rule: Rule, expected: &str, got: &str| {
        report.findings.push(Finding::of_file(rule, file, expected, got));
    };
    if has_games && !has_pause && report.rules.kind() == GameKind::Pig {
        note(Rule::NoPause, "Hit enter to continue", "no pause");
    }
    if has_games && !has_winner {
        note(Rule::NoWinnerLine, "a line that names the winner", "no winner line");
    }
    if let Some(got) = report.coverage.missing_face() {
        note(Rule::MissingFace, "every face from 1 to 6", &got);
    }
}
