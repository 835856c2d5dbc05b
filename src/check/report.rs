//! What the check found, as text for the student and as JSON.

use serde::Serialize;
use serde_json::{Value, json};

use super::coverage::{Banking, Coverage};
use super::finding::{Class, ContextLine, Finding, Rule, quote};
use super::legend::Legend;
use super::phrase::Run;
use crate::engine::rules::{GameKind, Rules};

const MANY_DOUBTS: usize = 12;
const MANY_RULES: usize = 3;
const EXAMPLES_OF_A_MEANING: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Pass,
    Fail,
    Unreadable,
}

pub struct Report {
    pub rules: Rules,
    /// In the order in which they first came up.
    pub(super) findings: Vec<Finding>,
    /// A rematch that ended before it began. Programs that ask again after a wrong answer can look
    /// the same, so it is a fault only if no rematch was ever played.
    pub(super) skipped_game: Option<Finding>,
    pub(super) coverage: Coverage,
    legend: Vec<Reading>,
}

/// One line of the legend.
#[derive(Serialize)]
struct Reading {
    meaning: String,
    examples: Vec<String>,
}

impl Report {
    pub(super) fn new(rules: Rules, legend: &Legend, runs: &[Run]) -> Report {
        Report {
            rules,
            findings: Vec::new(),
            skipped_game: None,
            coverage: Coverage::default(),
            legend: readings(rules.kind(), legend, runs),
        }
    }

    /// Only a rule's first finding is worked out in full.
    pub(super) fn add(&mut self, rule: Rule, finding: impl FnOnce() -> Finding) {
        match self.findings.iter_mut().find(|earlier| earlier.rule == rule) {
            Some(earlier) => earlier.count += 1,
            None => self.findings.push(finding()),
        }
    }

    /// The legend is likelier to be wrong than the program where a line is misread on every turn,
    /// and where a guessed one makes many rules seem broken, or misses the end of a game.
    pub(super) fn withdraw_doubtful_faults(&mut self, legend: &Legend) {
        let is_cut_short = self.findings.iter().any(|it| it.rule == Rule::CutShort);
        let is_many = self.of_class(Class::Fault).len() >= MANY_RULES;
        let is_astray = legend.is_guessed && (is_many || is_cut_short);
        let doubt = self.findings.iter().find(|it| it.rule == Rule::NotUnderstood);
        let doubts = doubt.map_or(0, |it| it.count);
        let is_doubtful = |it: &mut Finding| {
            let is_outnumbered = doubts >= MANY_DOUBTS && it.count < doubts;
            // No number shows who started, so a guess cannot be put to the test there.
            let is_untested = legend.is_guessed && it.rule == Rule::Starter;
            it.rule.needs_history() && (is_astray || is_outnumbered || is_untested)
        };
        let withdrawn: Vec<Finding> = self.findings.extract_if(.., is_doubtful).collect();
        if let Some(first) = withdrawn.into_iter().next().filter(|_| doubts == 0) {
            self.findings.push(Finding { rule: Rule::NotUnderstood, ..first });
        }
    }

    pub fn verdict(&self) -> Verdict {
        if !self.of_class(Class::Fault).is_empty() {
            Verdict::Fail
        } else if !self.of_class(Class::Unreadable).is_empty() {
            Verdict::Unreadable
        } else {
            Verdict::Pass
        }
    }

    pub fn json(&self) -> Value {
        json!({
            "verdict": self.verdict(),
            "games": self.coverage.games(),
            "faults": self.of_class(Class::Fault),
            "notes": self.of_class(Class::Note),
            "wording": self.of_class(Class::Wording),
            "unreadable": self.of_class(Class::Unreadable),
            "not_seen": self.coverage.not_seen(self.rules.kind()),
            "computer": self.coverage.banking(self.rules.kind()),
            "legend": self.legend,
        })
    }

    pub fn text(&self) -> String {
        let sections = [
            self.headline(),
            self.section("Rule faults", Class::Fault),
            self.section("What could not be read", Class::Unreadable),
            self.section("Notes (these are not faults)", Class::Note),
            self.banking(),
            self.wording(),
            self.legend(),
            titled(
                "Not checked, since these games never showed it",
                self.coverage.not_seen(self.rules.kind()),
            ),
        ];
        let sections: Vec<String> = sections.into_iter().filter(|it| !it.is_empty()).collect();
        sections.join("\n\n")
    }

    fn headline(&self) -> String {
        let games = match self.coverage.games() {
            1 => "1 finished game".into(),
            count => format!("{count} finished games"),
        };
        let names = |class: Class| {
            let names: Vec<String> = self.of_class(class).iter().map(|it| it.rule.name()).collect();
            names.join(", ")
        };
        let verdict = match self.verdict() {
            Verdict::Pass => "PASS".into(),
            Verdict::Fail => format!("FAIL ({})", names(Class::Fault)),
            Verdict::Unreadable => format!("UNREADABLE ({})", names(Class::Unreadable)),
        };
        format!("{}, {games}: {verdict}", self.rules)
    }

    fn section(&self, title: &str, class: Class) -> String {
        let mut lines = Vec::new();
        for finding in self.of_class(class) {
            lines.push(finding.rule.sentence(self.rules));
            if finding.context.is_empty() {
                lines.push(format!("  {}: {}", finding.file, finding.got));
                continue;
            }
            lines.push(format!("  {}", place(finding)));
            // A note needs no proof.
            let shown = if class == Class::Note { 1 } else { finding.context.len() };
            for ContextLine { line, text } in &finding.context[finding.context.len() - shown..] {
                let mark = if *line == finding.line { '>' } else { ' ' };
                lines.push(format!("  {mark}{line:5} | {}", text.trim_end()));
            }
            lines.push(format!("  expected: {}", finding.expected));
        }
        titled(title, lines)
    }

    fn banking(&self) -> String {
        let least = self.coverage.min_banked().unwrap_or_default();
        match self.coverage.banking(self.rules.kind()) {
            None => String::new(),
            Some(Banking::Always) => "The computer always banks.".into(),
            Some(Banking::Threshold) => format!("The computer banks from a sum of {least}."),
            Some(Banking::Varies) => {
                "The computer's choice varies: the sum alone does not decide it.".into()
            }
        }
    }

    fn wording(&self) -> String {
        let findings = self.of_class(Class::Wording);
        let describe = |finding: &&Finding| {
            let Finding { expected, got, .. } = finding;
            [place(finding), format!("  expected: {expected}"), format!("  printed:  {got}")]
        };
        match (self.rules.kind(), findings.len()) {
            (_, 0) => String::new(),
            // Pig's format is partly ours, so a student cannot be held to it.
            (GameKind::Pig, count) => {
                format!("Forms of line worded differently from ours: {count} (--json lists them).")
            }
            (GameKind::Bank, _) => titled(
                "Wording that differs from the assignment's (# stands for a number)",
                findings.iter().flat_map(describe).collect(),
            ),
        }
    }

    fn legend(&self) -> String {
        let width = self.legend.iter().map(|it| it.meaning.len()).max().unwrap_or(0);
        let line = |it: &Reading| format!("{:width$}  {}", it.meaning, it.examples.join("  |  "));
        titled("How the text was read", self.legend.iter().map(line).collect())
    }

    fn of_class(&self, class: Class) -> Vec<&Finding> {
        self.findings.iter().filter(|finding| finding.rule.class() == class).collect()
    }
}

/// The first example of each form, by meaning.
fn readings(kind: GameKind, legend: &Legend, runs: &[Run]) -> Vec<Reading> {
    let mut is_shown = vec![false; legend.meanings.len()];
    let mut readings: Vec<Reading> = Vec::new();
    for run in runs {
        for phrase in &run.phrases {
            if std::mem::replace(&mut is_shown[phrase.form], true) {
                continue;
            }
            let Some(meaning) = legend.meanings[phrase.form].words(kind) else { continue };
            let words: Vec<&str> = run.text[phrase.span.clone()].split_whitespace().collect();
            let example = quote(&words.join(" "));
            match readings.iter_mut().find(|reading| reading.meaning == meaning) {
                None => readings.push(Reading { meaning, examples: vec![example] }),
                Some(Reading { examples, .. }) => {
                    if examples.len() < EXAMPLES_OF_A_MEANING && !examples.contains(&example) {
                        examples.push(example);
                    }
                }
            }
        }
    }
    readings
}

fn place(finding: &Finding) -> String {
    let Finding { file, line, count, .. } = finding;
    match count {
        1 => format!("{file}, line {line}"),
        _ => format!("{file}, line {line} (the first of {count})"),
    }
}

fn titled(title: &str, lines: Vec<String>) -> String {
    if lines.is_empty() { String::new() } else { format!("{title}\n  {}", lines.join("\n  ")) }
}
