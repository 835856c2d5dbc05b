//! One cell of a student's row, with the reason for it.

use serde::Serialize;

use crate::check::finding::ContextLine;

/// A column of the class's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Column {
    Answers,
    Invalid,
    Case,
    Seeded,
    Format,
}

/// The value of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Mark {
    Pass,
    Fail,
    #[serde(rename = "not tested")]
    #[strum(to_string = "not tested")]
    NotTested,
}

/// The result in one column. Its fields are JSON keys.
#[derive(Serialize)]
pub struct Cell {
    pub column: Column,
    pub result: Mark,
    /// A sentence that says what the program did, or why it could not be tested.
    pub reason: String,
    /// The places that prove a fail.
    pub proofs: Vec<Proof>,
}

/// Some lines of one run, and the answers that the run was sent. Its fields are JSON keys.
#[derive(Serialize)]
pub struct Proof {
    /// The answers that were sent over and over. This is empty for an ordinary run.
    pub sent: Vec<String>,
    pub file: String,
    pub context: Vec<ContextLine>,
}

impl Column {
    pub fn pass(self, reason: impl Into<String>) -> Cell {
        Cell { column: self, result: Mark::Pass, reason: reason.into(), proofs: Vec::new() }
    }

    pub fn not_tested(self, reason: impl Into<String>) -> Cell {
        Cell { column: self, result: Mark::NotTested, reason: reason.into(), proofs: Vec::new() }
    }

    pub fn fail(self, reason: impl Into<String>, proofs: impl IntoIterator<Item = Proof>) -> Cell {
        let proofs = proofs.into_iter().collect();
        Cell { column: self, result: Mark::Fail, reason: reason.into(), proofs }
    }
}
