//! What the check found, as text for the student and as JSON.

use std::collections::HashSet;

use serde::Serialize;
use serde_json::{Value, json};

use super::cases::Case;
use super::finding::{Class, Finding, Rule};
use crate::engine::rules::{Kind, Rules};

/// A program that prints rubbish has a new form on every line.
const MOST_FORMS: usize = 30;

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
    findings: Vec<Finding>,
    /// The form of each finding of wording, with its place among the findings.
    forms: Vec<Form>,
    exercised: HashSet<Case>,
    games: HashSet<u64>,
}

struct Form {
    text: String,
    finding: usize,
}

impl Report {
    pub fn new(rules: Rules) -> Report {
        Report {
            rules,
            findings: Vec::new(),
            forms: Vec::new(),
            exercised: HashSet::new(),
            games: HashSet::new(),
        }
    }

    pub(super) fn add(&mut self, finding: Finding) {
        match self.findings.iter_mut().find(|earlier| earlier.rule == finding.rule) {
            Some(earlier) => earlier.count += 1,
            None => self.findings.push(finding),
        }
    }

    /// Wording is grouped by its form, and not by its rule.
    pub(super) fn add_wording(&mut self, form: &str, finding: impl FnOnce() -> Finding) {
        match self.forms.iter().find(|earlier| earlier.text == form) {
            Some(earlier) => self.findings[earlier.finding].count += 1,
            None if self.forms.len() < MOST_FORMS => {
                self.forms.push(Form { text: form.into(), finding: self.findings.len() });
                self.findings.push(finding());
            }
            None => {}
        }
    }

    pub(super) fn exercised(&mut self, case: Case) {
        self.exercised.insert(case);
    }

    pub(super) fn finished(&mut self, fingerprint: u64) {
        self.games.insert(fingerprint);
    }

    /// Distinct and finished.
    pub fn games(&self) -> usize {
        self.games.len()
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
            "games": self.games(),
            "faults": self.of_class(Class::Fault),
            "notes": self.of_class(Class::Note),
            "wording": self.of_class(Class::Wording),
            "unreadable": self.of_class(Class::Unreadable),
            "not_seen": self.not_seen(),
        })
    }

    pub fn text(&self) -> String {
        let wording = match self.rules.kind() {
            Kind::Pig => "Wording that differs from ours (advice only; # stands for a number)",
            Kind::Bank => "Wording that differs from the assignment's (# stands for a number)",
        };
        let mut text = self.headline() + "\n";
        text += &self.section("Rule faults", Class::Fault);
        text += &self.section("What could not be read", Class::Unreadable);
        text += &self.section("Notes (these are not faults)", Class::Note);
        text += &self.section(wording, Class::Wording);
        let not_seen = self.not_seen();
        if not_seen.is_empty() {
            return text + "\nThese games showed every case in which programs often go wrong.";
        }
        text + "\nThese games never showed the following, so it is not checked\n  "
            + &not_seen.join("\n  ")
    }

    fn headline(&self) -> String {
        let games = match self.games() {
            1 => "1 finished game".into(),
            count => format!("{count} finished games"),
        };
        let verdict = match (self.verdict(), self.of_class(Class::Fault).len()) {
            (Verdict::Pass, _) => "PASS. No rule was broken.".into(),
            (Verdict::Fail, 1) => "FAIL. One rule was broken.".into(),
            (Verdict::Fail, rules) => format!("FAIL. {rules} rules were broken."),
            (Verdict::Unreadable, _) => {
                "UNREADABLE. No fault was found, but not everything could be read.".into()
            }
        };
        format!("{}, {games}: {verdict}", self.rules)
    }

    fn section(&self, title: &str, class: Class) -> String {
        let mut text = String::new();
        for Finding { rule, count, file, line, expected, got } in self.of_class(class) {
            if text.is_empty() {
                text = format!("\n{title}\n");
            }
            let times =
                if *count == 1 { String::new() } else { format!(" (the first of {count})") };
            let place = format!("{file}, line {line}{times}");
            if *rule == Rule::Wording {
                text += &format!("  {place}\n");
            } else {
                text += &format!("  {}\n    {place}\n", rule.sentence());
            }
            text += &format!("    expected: {expected}\n    printed:  {got}\n");
        }
        text
    }

    fn of_class(&self, class: Class) -> Vec<&Finding> {
        self.findings.iter().filter(|finding| finding.rule.class() == class).collect()
    }

    fn not_seen(&self) -> Vec<String> {
        let unseen =
            Case::all(self.rules.kind()).iter().filter(|case| !self.exercised.contains(case));
        unseen.map(|case| case.words()).collect()
    }
}
