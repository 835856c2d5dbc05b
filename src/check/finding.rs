//! Findings: the entries of a report, each with its place in a transcript.

use serde::Serialize;

use super::phrase::Run;
use super::rule::{Class, Rule};
use crate::input::text::sanitize;

const MAX_QUOTE_CHARS: usize = 100;
/// The usual number of lines that are quoted before the line of a finding.
const LINES_BEFORE: usize = 5;
const MAX_LINES_BEFORE: usize = 30;

/// How often one rule came up, and the first place where it did. Its fields are JSON keys.
#[derive(Serialize)]
pub struct Finding {
    pub rule: Rule,
    /// For a suspicion, the rule that may be broken.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suspected: Option<Rule>,
    /// The known mistake that explains a fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mistake: Option<String>,
    /// A sentence on how the right score follows from the game. Only a wrong score has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<String>,
    pub count: usize,
    pub file: String,
    pub line: usize,
    pub expected: String,
    pub got: String,
    /// The lines that led to the finding, ending with its own line. A finding about a whole file
    /// has none.
    pub context: Vec<ContextLine>,
}

/// One quoted line of a transcript.
#[derive(Serialize)]
pub struct ContextLine {
    pub line: usize,
    pub text: String,
}

/// A list of findings, in the order in which they first came up.
#[derive(Default)]
pub struct Findings(pub Vec<Finding>);

impl Findings {
    /// Counts an occurrence of a rule. Only the first one calls `finding`.
    pub fn add(&mut self, rule: Rule, finding: impl FnOnce() -> Finding) {
        self.add_suspected(rule, None, finding);
    }

    /// Like [`Findings::add`], but suspicions are counted separately for each suspected rule.
    pub fn add_suspected(
        &mut self,
        rule: Rule,
        suspected: Option<Rule>,
        finding: impl FnOnce() -> Finding,
    ) {
        match self.0.iter_mut().find(|known| known.rule == rule && known.suspected == suspected) {
            Some(known) => known.count += 1,
            None => self.0.push(Finding { rule, suspected, ..finding() }),
        }
    }

    pub fn of_class(&self, class: Class) -> Vec<&Finding> {
        self.0.iter().filter(|finding| finding.rule.class() == class).collect()
    }
}

impl Finding {
    /// Returns a finding about a whole file.
    pub fn of_file(rule: Rule, file: &str, expected: &str, got: &str) -> Finding {
        Finding {
            rule,
            suspected: None,
            mistake: None,
            explanation: None,
            count: 1,
            file: sanitize(file),
            line: 1,
            expected: expected.into(),
            got: quote(got),
            context: Vec::new(),
        }
    }

    /// Returns a finding at the phrase with index `at`.
    pub fn at(rule: Rule, run: &Run, at: usize, expected: &str) -> Finding {
        Finding::quoting(rule, run, at, at, expected)
    }

    /// Like [`Finding::at`], but the context reaches back to the phrase with index `from`.
    pub fn quoting(rule: Rule, run: &Run, from: usize, at: usize, expected: &str) -> Finding {
        let context = context_lines(run, from, at);
        let line = context.last().map_or(1, |own| own.line);
        let got = context.last().map_or("", |own| own.text.trim()).into();
        Finding { line, got, context, ..Finding::of_file(rule, &run.name, expected, "") }
    }
}

/// Returns the lines that lead to the phrase at index `at`, from the one at `from` or a little
/// before.
fn context_lines(run: &Run, from: usize, at: usize) -> Vec<ContextLine> {
    let Some(phrase) = run.phrases.get(at) else { return Vec::new() };
    let (before, after) = run.text.split_at(phrase.span.end);
    let line = 1 + before.matches('\n').count();
    let needed = run.text_between(from, at).lines().filter(|text| !text.trim().is_empty());
    let mut context: Vec<ContextLine> = (1..=line)
        .rev()
        .zip(before.rsplit('\n'))
        .filter(|(_, text)| !text.trim().is_empty())
        .take(needed.count().clamp(1 + LINES_BEFORE, 1 + MAX_LINES_BEFORE))
        .map(|(line, text)| ContextLine { line, text: quote_end(text) })
        .collect();
    context.reverse();
    if let Some(own) = context.last_mut() {
        own.text += &quote(after.split('\n').next().unwrap_or_default().trim_end());
    }
    context
}

/// Returns the start of a student's text, short and safe to print.
pub fn quote(text: &str) -> String {
    let short: String = text.chars().take(MAX_QUOTE_CHARS).collect();
    let ellipsis = if short.len() < text.len() { "..." } else { "" };
    sanitize(&short.replace('\t', "    ")) + ellipsis
}

/// Like [`quote`], but keeps the end of the text, since a whole turn can be on one line.
fn quote_end(text: &str) -> String {
    match text.char_indices().nth_back(MAX_QUOTE_CHARS - 1) {
        Some((start, _)) if start > 0 => format!("...{}", quote(&text[start..])),
        _ => quote(text),
    }
}
