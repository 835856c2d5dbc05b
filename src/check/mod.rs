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
mod tokenizer;
mod vocabulary;
mod winner;

use crate::engine::rules::{GameKind, Rules};
use finding::{Finding, Rule};
use legend::{Cue, Legend};
use phrase::Run;
pub use report::{Report, Verdict};
use tokenizer::FormTable;

/// A file is taken for binary data if more than one byte in this many is a control character.
const BYTES_PER_CONTROL_CHARACTER: usize = 20;

/// The text of one run of a student's program, and the name of its file.
pub struct Transcript {
    name: String,
    text: String,
}

impl Transcript {
    /// Prepares a file's text for checking. Binary data, such as a compiled program, counts as
    /// empty.
    pub fn new(name: &str, text: &str) -> Transcript {
        let text = tokenizer::strip_escape_codes(text);
        let is_control = |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
        let controls = text.bytes().filter(is_control).count();
        let is_binary = controls * BYTES_PER_CONTROL_CHARACTER > text.len();
        Transcript { name: name.into(), text: if is_binary { String::new() } else { text } }
    }
}

/// Checks all the transcripts of one student's program.
pub fn check(rules: Rules, transcripts: Vec<Transcript>) -> Report {
    let mut table = FormTable::default();
    let mut runs: Vec<Run> = Vec::new();
    let mut repeats: Option<Finding> = None;
    for Transcript { name, text } in typical_first(transcripts) {
        match (runs.last().filter(|earlier| earlier.text == text), &mut repeats) {
            (None, _) => runs.push(table.tokenize(name, text)),
            (Some(_), Some(repeats)) => repeats.count += 1,
            (Some(earlier), None) => {
                let got = format!("the same text as {}", earlier.name);
                repeats = Some(Finding::of_file(Rule::Repeat, &name, "a game of its own", &got));
            }
        }
    }
    let legend = learn::legend(rules, &table.forms, &runs);
    runs.sort_by(|one, other| one.name.cmp(&other.name));
    let mut report = Report::new(rules, &legend, &runs);
    for run in &runs {
        judge::judge(&legend, run, &mut report);
        if run.is_truncated {
            report.add(Rule::CutShort, || Finding::of_file(Rule::CutShort, &run.name, "", ""));
        }
    }
    if let Some(finding) = report.skipped_game.take().filter(|_| !report.coverage.has_rematch()) {
        report.add(finding.rule, || finding);
    }
    report.withdraw_doubtful_faults(&legend);
    report.findings.extend(repeats);
    if let Some(first) = runs.first() {
        add_notes(&mut report, &legend, &first.name);
    }
    report.findings.extend(exact_format::compare(rules.kind(), &legend, &runs));
    report
}

/// Sorts transcripts by their text alone, so that the order of the files cannot change the verdict.
/// Learning reads only the first few, so those closest to the median length come first.
fn typical_first(mut transcripts: Vec<Transcript>) -> Vec<Transcript> {
    transcripts.sort_by(|one, other| one.text.cmp(&other.text));
    transcripts.sort_by_key(|transcript| transcript.text.len());
    let median = transcripts.get(transcripts.len() / 2).map_or(0, |middle| middle.text.len());
    transcripts.sort_by_key(|transcript| transcript.text.len().abs_diff(median));
    transcripts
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
