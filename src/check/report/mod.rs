//! The report of a check, and its JSON.

mod readings;
mod text;

use std::collections::HashMap;

use serde::Serialize;

use super::assignment::mask_numbers;
use super::coverage::{Banking, Coverage, MissingFace};
use super::evidence::{Breach, Evidence};
use super::exact_format;
use super::finding::{Finding, Findings};
use super::legend::{Cue, Legend};
use super::phrase::Run;
use super::rule::{Class, Rule};
use super::verdict::{Ruling, Standing, Verdict};
use crate::engine::rules::{GameKind, Rules, Seat};
use crate::engine::transcript::seat_name;
use readings::Reading;
pub use text::{join_sections, titled};

/// Everything that a check found. It is displayed as the text for the student.
pub struct Report {
    pub verdict: Verdict,
    rules: Rules,
    findings: Findings,
    coverage: Coverage,
    readings: Vec<Reading>,
    /// The dice that each run printed, by its name.
    pub dice: HashMap<String, Vec<u32>>,
}

/// The output of `check --json`. Its keys are promised.
#[derive(Serialize)]
pub struct ReportJson<'a> {
    verdict: Verdict,
    games: usize,
    faults: Vec<&'a Finding>,
    notes: Vec<&'a Finding>,
    wording: Vec<&'a Finding>,
    unreadable: Vec<&'a Finding>,
    not_seen: Vec<String>,
    computer: Option<Banking>,
    legend: &'a [Reading],
}

impl Report {
    pub(super) fn new(
        rules: Rules,
        legend: &Legend,
        runs: &[Run],
        evidence: Evidence,
        ruling: Ruling,
    ) -> Report {
        let Evidence { breaches, players, coverage, findings, dice, .. } = evidence;
        let readings = readings::list(rules.kind(), legend, runs);
        let mut report = Report {
            verdict: ruling.verdict,
            rules,
            findings,
            coverage,
            readings,
            dice: runs.iter().map(|run| run.name.clone()).zip(dice).collect(),
        };
        for (breach, &standing) in breaches.iter().zip(&ruling.standings) {
            report.add_breach(&runs[breach.run], breach, standing);
        }
        let file = runs.first().map_or("", |run| &run.name);
        if let Some(rule) = ruling.missing
            && report.findings.of_class(Class::Unreadable).is_empty()
        {
            report.add_for_file(rule, file, "a finished game with both players' dice", "none");
        }
        if report.coverage.games() > 0 && rules.kind() == GameKind::Pig && !legend.has(Cue::Pause) {
            report.add_for_file(Rule::NoPause, file, "Hit enter to continue", "no pause");
        }
        for seat in Seat::BOTH {
            if players[seat].has_won && !players[seat].has_checked_win {
                let got = format!("no such line when the {} wins", seat_name(seat));
                report.add_for_file(Rule::NoWinnerLine, file, "a line that names the winner", &got);
            }
        }
        if let Some(MissingFace { face, dice }) = report.coverage.missing_face() {
            let got = format!("no {face} in {dice} dice");
            report.add_for_file(Rule::MissingFace, file, "every face from 1 to 6", &got);
        }
        report.findings.0.extend(exact_format::compare(rules.kind(), legend, runs));
        report
    }

    /// Returns the finding about a rule, which may be a suspicion that the rule is broken.
    pub fn find(&self, rule: Rule) -> Option<&Finding> {
        self.findings.0.iter().find(|finding| finding.suspected.unwrap_or(finding.rule) == rule)
    }

    /// Returns the rules that are certainly broken.
    pub fn broken_rules(&self) -> Vec<Rule> {
        self.findings.of_class(Class::Fault).iter().map(|finding| finding.rule).collect()
    }

    /// Returns the assignment's line that has the meaning of a line, in which `#` is a number.
    pub fn exact_form_of(&self, line: &str) -> Option<String> {
        let wordings = self.findings.of_class(Class::Wording).into_iter();
        let parts = wordings.filter(|finding| line.contains(&mask_numbers(&finding.got)));
        parts.max_by_key(|finding| finding.got.len()).map(|finding| finding.expected.clone())
    }

    pub fn banking(&self) -> Option<Banking> {
        self.coverage.banking(self.rules.kind())
    }

    pub fn json(&self) -> ReportJson<'_> {
        ReportJson {
            verdict: self.verdict,
            games: self.coverage.games(),
            faults: self.findings.of_class(Class::Fault),
            notes: self.findings.of_class(Class::Note),
            wording: self.findings.of_class(Class::Wording),
            unreadable: self.findings.of_class(Class::Unreadable),
            not_seen: self.coverage.not_seen(self.rules.kind()),
            computer: self.banking(),
            legend: &self.readings,
        }
    }

    fn add_breach(&mut self, run: &Run, breach: &Breach, standing: Standing) {
        let finding = || {
            let history = breach.history.as_ref();
            let from = history.map_or(breach.at, |history| history.shown_at);
            Finding {
                explanation: history.map(|history| history.sentence.clone()),
                ..Finding::quoting(breach.rule, run, from, breach.at, &breach.expected)
            }
        };
        match standing {
            Standing::Fault(mistake) => {
                let limit = self.coverage.min_kept();
                let mistake = mistake.map(|mistake| mistake.describe(breach.seat, limit));
                self.findings.add(breach.rule, || Finding { mistake, ..finding() });
            }
            Standing::Suspicion => {
                self.findings.add_suspected(Rule::Suspicion, Some(breach.rule), finding);
            }
            Standing::Dismissed => {}
        }
    }

    fn add_for_file(&mut self, rule: Rule, file: &str, expected: &str, got: &str) {
        self.findings.add(rule, || Finding::of_file(rule, file, expected, got));
    }
}
