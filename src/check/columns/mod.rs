//! Judges the rest of the assignment: the answers, the seeding and Bank's format. Each of these is
//! a column of the class's table.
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
use answers::AnswerTest;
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
pub fn judge(rules: Rules, transcripts: Vec<Transcript>, trials: Trials) -> Vec<Cell> {
    let kind = rules.kind();
    let Trials { roll_answer, keep_answer, mut batches } = trials;
    batches.insert(0, Batch { sent: Vec::new(), transcripts: typical_first(transcripts) });

    // The batches have lines of their own, such as an error message. They get a legend apart from
    // the verdict's, so that they cannot change it.
    let mut table = FormTable::default();
    let mut runs: Vec<Run> = Vec::new();
    for Transcript { name, text } in batches.iter().flat_map(|batch| &batch.transcripts) {
        runs.push(table.tokenize(kind, name.clone(), text.clone()));
    }
    let legend = learn::legend(rules, &table.forms, &runs);

    let mut probes: Vec<Probe> = Vec::new();
    let mut rest = &runs[..];
    for Batch { sent, transcripts } in batches {
        let (runs, later) = rest.split_at(transcripts.len());
        rest = later;
        let evidence = judge::gather(rules, &legend, &table.forms, runs);
        probes.push(Probe { sent, runs, evidence });
    }

    let test = AnswerTest {
        kind,
        legend: &legend,
        roll_answer: &roll_answer,
        keep_answer: &keep_answer,
        probes: &probes,
    };
    let mut cells = vec![test.answers(), test.invalid(), test.case(), seeding::judge(&probes[0])];
    if kind == GameKind::Bank {
        cells.push(format::judge(&probes));
    }
    cells
}
