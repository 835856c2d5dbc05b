//! The columns of the table, and one cell of a student's row.

use crate::check::Banking;
use crate::engine::rules::GameKind;

/// A column between `student` and `notes`, in the order of the table.
#[derive(Clone, Copy, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Column {
    Rules,
    Answers,
    Invalid,
    Case,
    Seeded,
    Format,
    Computer,
    Dice,
    Winner,
    Pause,
    Scores,
    Rematch,
}

/// The value of a cell.
#[derive(Clone, Copy, Default, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Mark {
    Pass,
    Fail,
    #[default]
    #[strum(to_string = "not tested")]
    NotTested,
    Unreadable,
    #[strum(to_string = "does not compile")]
    DoesNotCompile,
    #[strum(to_string = "{0}")]
    Banking(Banking),
}

/// A mark, with the reason for it.
#[derive(Default)]
pub struct Cell {
    pub mark: Mark,
    /// A sentence that says what the program did, or why it could not be tested.
    pub reason: String,
    /// The lines of a run that show a failure.
    pub evidence: String,
}

impl Column {
    pub fn applies_to(self, kind: GameKind) -> bool {
        match self {
            Column::Format | Column::Computer => kind == GameKind::Bank,
            Column::Pause | Column::Scores | Column::Rematch => kind == GameKind::Pig,
            _ => true,
        }
    }
}

impl Cell {
    pub fn new(mark: Mark, reason: impl Into<String>) -> Cell {
        Cell { mark, reason: reason.into(), evidence: String::new() }
    }

    pub fn pass(reason: impl Into<String>) -> Cell {
        Cell::new(Mark::Pass, reason)
    }

    pub fn not_tested(reason: impl Into<String>) -> Cell {
        Cell::new(Mark::NotTested, reason)
    }

    pub fn fail(reason: impl Into<String>, evidence: String) -> Cell {
        Cell { evidence, ..Cell::new(Mark::Fail, reason) }
    }
}
