//! Judges the rest of the assignment: the answers, the seeding and Bank's format. Each of these is a
//! column of the class's table.
//!
//! A fail must be certain, and comes with the lines that prove it. Anything less is "not tested".

mod answers;
mod cell;
mod format;
mod probe;
mod prompt;
mod seeding;

use super::phrase::Run;
use super::tokenizer::FormTable;
use super::{Transcript, judge, learn, typical_first};
use crate::engine::rules::{GameKind, Rules};
pub use cell::{Cell, Mark, Proof};
use probe::Probe;

/// What a grader knows about how a program was run.
pub struct Trials {
    /// The answer that should roll again.
    pub roll_answer: String,
    /// The answer that should hold or bank.
    pub keep_answer: String,
    pub batches: Vec<Batch>,
}

/// Some runs of a program, in each of which the same few answers were sent over and over.
pub struct Batch {
    pub sent: Vec<String>,
    pub transcripts: Vec<Transcript>,
}

/// Returns a cell for each column that the game has. `transcripts` are the program's ordinary runs.
pub fn judge(rules: Rules, transcripts: Vec<Transcript>, mut trials: Trials) -> Vec<Cell> {
    // The batches have lines of their own, such as an error message. They get a legend apart from the
    // verdict's, so that they cannot change it.
    let mut table = FormTable::default();
    let mut runs: Vec<Run> = Vec::new();
    let mut tokenize = |transcripts: Vec<Transcript>| {
        let start = runs.len();
        for Transcript { name, text } in transcripts {
            runs.push(table.tokenize(rules.kind(), name, text));
        }
        start..runs.len()
    };
    let ordinary = tokenize(typical_first(transcripts));
    let mut batches = Vec::new();
    for Batch { sent, transcripts } in std::mem::take(&mut trials.batches) {
        batches.push((sent, tokenize(transcripts)));
    }
    let legend = learn::legend(rules, &table.forms, &runs);

    let probe = |(sent, range): (Vec<String>, std::ops::Range<usize>)| {
        let runs = &runs[range];
        Probe { sent, runs, evidence: judge::gather(rules, &legend, &table.forms, runs) }
    };
    let ordinary = probe((Vec::new(), ordinary));
    let probes: Vec<Probe> = batches.into_iter().map(probe).collect();

    let kind = rules.kind();
    let test = answers::AnswerTest {
        kind,
        legend: &legend,
        trials: &trials,
        ordinary: &ordinary,
        probes: &probes,
    };
    let mut cells = vec![test.answers(), test.invalid(), test.case(), seeding::judge(&ordinary)];
    if kind == GameKind::Bank {
        cells.push(format::judge([&ordinary].into_iter().chain(&probes)));
    }
    cells
}
