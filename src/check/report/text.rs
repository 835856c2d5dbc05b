//! The report as text for the student.

use std::fmt;

use super::Report;
use super::readings::Reading;
use crate::check::coverage::Banking;
use crate::check::finding::{ContextLine, Finding};
use crate::check::rule::{Class, Rule};
use crate::check::verdict::Verdict;
use crate::engine::rules::GameKind;

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sections = [
            self.headline(),
            self.evidence(),
            self.section("Notes (these are not faults)", self.findings.of_class(Class::Note)),
            self.describe_banking(),
            self.wording(),
            self.not_seen(),
            self.legend(),
        ];
        f.write_str(&join_sections(&sections))
    }
}

impl Report {
    /// Returns the sections on the faults, and on what kept the text from being read.
    pub fn evidence(&self) -> String {
        let unreadable = self.findings.of_class(Class::Unreadable).into_iter();
        let (suspicions, unread) = unreadable.partition(|finding| finding.suspected.is_some());
        join_sections(&[
            self.section("Rule faults", self.findings.of_class(Class::Fault)),
            self.section("What could not be read", unread),
            self.section(&Rule::Suspicion.sentence(self.rules), suspicions),
        ])
    }

    /// Returns the main reason why the text is unreadable, and where to look.
    pub fn main_doubt(&self) -> Option<String> {
        let doubts = self.findings.of_class(Class::Unreadable);
        let main = doubts.iter().rev().max_by_key(|doubt| doubt.count)?;
        let Finding { file, line, expected, got, .. } = main;
        let why = match main.suspected {
            Some(_) => format!("expected {expected}"),
            None => main.rule.sentence(self.rules).trim_end_matches('.').to_lowercase(),
        };
        Some(format!("{why} ({file}, line {line}: {got})"))
    }

    /// Returns the section of a pass that lists the cases that never arose.
    pub fn not_seen(&self) -> String {
        let mut cases = self.coverage.not_seen(self.rules.kind());
        cases.retain(|_| self.verdict == Verdict::Pass);
        titled("Not checked, since these games never showed it", cases)
    }

    fn headline(&self) -> String {
        let games = match self.coverage.games() {
            1 => "1 finished game".into(),
            count => format!("{count} finished games"),
        };
        let lacks_winner = self.find(Rule::NoWinnerLine).is_some();
        let verdict = match self.verdict {
            Verdict::Pass if lacks_winner => "PASS (winner not checked)".into(),
            Verdict::Pass => "PASS".into(),
            Verdict::Fail => format!("FAIL ({})", self.names(Class::Fault)),
            Verdict::Unreadable => format!("UNREADABLE ({})", self.names(Class::Unreadable)),
        };
        format!("{}, {games}: {verdict}", self.rules)
    }

    /// Lists the rules of a class of findings. A suspected rule has a question mark.
    fn names(&self, class: Class) -> String {
        let name = |finding: &Finding| match finding.suspected {
            Some(suspected) => format!("{suspected}?"),
            None => finding.rule.to_string(),
        };
        Vec::from_iter(self.findings.of_class(class).into_iter().map(name)).join(", ")
    }

    fn section(&self, title: &str, findings: Vec<&Finding>) -> String {
        let mut lines = Vec::new();
        for finding in findings {
            lines.push(finding.suspected.unwrap_or(finding.rule).sentence(self.rules));
            lines.extend(finding.mistake.iter().map(|text| format!("  Cause: {text}.")));
            if finding.context.is_empty() {
                lines.push(format!("  {}: {}", finding.file, finding.got));
                continue;
            }
            lines.push(format!("  {}", place(finding)));
            // A note is not a fault, so only its own line is quoted.
            let is_note = finding.rule.class() == Class::Note;
            let skipped = if is_note { finding.context.len() - 1 } else { 0 };
            lines.extend(quoted(&finding.context[skipped..]));
            lines.extend(finding.explanation.iter().map(|text| format!("  {text}")));
            if !is_note {
                lines.push(format!("  expected: {}", finding.expected));
            }
        }
        titled(title, lines)
    }

    /// Returns the sentence on how the computer plays Bank, or nothing if that is not known.
    pub fn describe_banking(&self) -> String {
        let limit = self.coverage.min_kept().unwrap_or_default();
        match self.banking() {
            None => String::new(),
            Some(Banking::Always) => "The computer always banks.".into(),
            Some(Banking::Threshold) => format!("The computer banks a sum of {limit} or more."),
            Some(Banking::Varies) => {
                "The sum that the computer banks depends on the scores.".into()
            }
            Some(Banking::Other) => {
                "At the same scores, the computer refused a sum and banked one no higher.".into()
            }
        }
    }

    fn wording(&self) -> String {
        let findings = self.findings.of_class(Class::Wording);
        let describe = |finding: &&Finding| {
            let Finding { expected, got, .. } = finding;
            [place(finding), format!("  expected: {expected}"), format!("  printed:  {got}")]
        };
        match (self.rules.kind(), findings.len()) {
            (_, 0) => String::new(),
            // Part of Pig's exact format is not in the assignment, so students cannot be required
            // to match it.
            (GameKind::Pig, count) => {
                format!("Kinds of line worded differently from ours: {count} (--json lists them).")
            }
            (GameKind::Bank, _) => titled(
                "Wording that differs from the assignment's (# stands for a number)",
                findings.iter().flat_map(describe).collect(),
            ),
        }
    }

    /// Returns the section that says how each kind of line was read.
    pub fn legend(&self) -> String {
        let width = self.readings.iter().map(|reading| reading.meaning.len()).max().unwrap_or(0);
        let line = |Reading { meaning, examples }: &Reading| {
            format!("{meaning:width$}  {}", examples.join("  |  "))
        };
        titled("How the text was read", self.readings.iter().map(line).collect())
    }
}

/// Returns the lines with their numbers, and with a mark on the last.
fn quoted(context: &[ContextLine]) -> impl Iterator<Item = String> {
    context.iter().enumerate().map(|(index, ContextLine { line, text })| {
        let mark = if index + 1 == context.len() { '>' } else { ' ' };
        format!("  {mark}{line:5} | {}", text.trim_end())
    })
}

fn place(finding: &Finding) -> String {
    let Finding { file, line, count, .. } = finding;
    match count {
        1 => format!("{file}, line {line}"),
        _ => format!("{file}, line {line} (the first of {count})"),
    }
}

/// Joins the sections that are not empty, with a blank line between them.
pub fn join_sections(sections: &[String]) -> String {
    let sections = sections.iter().map(String::as_str).filter(|section| !section.is_empty());
    Vec::from_iter(sections).join("\n\n")
}

/// Returns a title with the lines indented below it, or nothing if there are no lines.
pub fn titled(title: &str, lines: Vec<String>) -> String {
    if lines.is_empty() { String::new() } else { format!("{title}\n  {}", lines.join("\n  ")) }
}
