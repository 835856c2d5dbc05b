//! Checks a student's transcripts against the rules, in five steps.
//!
//! 1. `tokenizer` splits each run into phrases, and groups the phrases by form.
//! 2. `learn` finds the legend, which says what each form means.
//! 3. `judge` replays the runs with that legend, and gathers the evidence.
//! 4. `verdict` decides what the evidence proves.
//! 5. `report` presents the result.

pub mod assignment;
mod coverage;
mod evidence;
mod exact_format;
mod finding;
mod judge;
mod learn;
mod legend;
mod mistake;
mod phrase;
mod proposal;
mod replay;
mod report;
mod rule;
#[cfg(test)]
mod tests;
mod tokenizer;
mod verdict;
mod vocabulary;
mod winner;

use crate::engine::rules::Rules;
pub use coverage::Banking;
use finding::Finding;
use phrase::Run;
pub use report::{Report, join_sections, titled};
pub use rule::Rule;
use tokenizer::FormTable;
pub use tokenizer::strip_escape_codes;
pub use verdict::Verdict;
pub use winner::read_winner_line;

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
        let text = strip_escape_codes(text);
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
            (None, _) => runs.push(table.tokenize(rules.kind(), name, text)),
            (Some(_), Some(repeats)) => repeats.count += 1,
            (Some(earlier), None) => {
                let got = format!("the same text as {}", earlier.name);
                repeats = Some(Finding::of_file(Rule::Repeat, &name, "a game of its own", &got));
            }
        }
    }
    let legend = learn::legend(rules, &table.forms, &runs);
    runs.sort_by(|one, other| one.name.cmp(&other.name));
    let mut evidence = judge::gather(rules, &legend, &table.forms, &runs);
    evidence.findings.0.extend(repeats);
    let ruling = verdict::decide(&evidence);
    Report::new(rules, &legend, &runs, evidence, ruling)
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
