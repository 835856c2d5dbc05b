//! The columns of the table, and one cell of a student's row.

use strum::VariantArray;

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
    Pot,
}

/// The value of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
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
    /// The lines of a run that show a failure, or from which a person can decide.
    pub evidence: String,
    /// The same for the table's notes, if it is short.
    pub note: Option<String>,
}

impl Column {
    /// Returns the columns that a game has.
    pub fn of(kind: GameKind) -> impl Iterator<Item = Column> {
        Column::VARIANTS.iter().copied().filter(move |column| column.applies_to(kind))
    }

    pub fn applies_to(self, kind: GameKind) -> bool {
        match self {
            Column::Format | Column::Computer => kind == GameKind::Bank,
            Column::Pause | Column::Scores | Column::Rematch | Column::Pot => kind == GameKind::Pig,
            _ => true,
        }
    }
}

impl Mark {
    /// The marks that leave a cell to a person.
    pub const OPEN: [Mark; 2] = [Mark::NotTested, Mark::Unreadable];
}

impl Cell {
    pub fn new(mark: Mark, reason: impl Into<String>) -> Cell {
        Cell { mark, reason: reason.into(), ..Cell::default() }
    }

    pub fn pass(reason: impl Into<String>) -> Cell {
        Cell::new(Mark::Pass, reason)
    }

    pub fn not_tested(reason: impl Into<String>, evidence: String) -> Cell {
        Cell { evidence, ..Cell::new(Mark::NotTested, reason) }
    }

    /// Returns the first fail, or else the first cell that is not tested, or else the first cell.
    pub fn worst(cells: impl IntoIterator<Item = Cell>) -> Option<Cell> {
        cells.into_iter().min_by_key(|cell| (cell.mark != Mark::Fail, cell.mark != Mark::NotTested))
    }

    pub fn with_note(self, note: String) -> Cell {
        Cell { note: Some(note), ..self }
    }

    pub fn fail(reason: impl Into<String>, evidence: String) -> Cell {
        Cell { evidence, ..Cell::new(Mark::Fail, reason) }
    }
}
