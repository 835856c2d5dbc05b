//! One student's results, and the report that presents them.

use strum::VariantArray;

use super::columns::{Cell, Column, Mark};
use super::handin::File;
use crate::check::{join_sections, titled};
use crate::engine::rules::{GameKind, Rules};
use crate::input::text::sanitize;

/// The notes quote what a student wrote, so this keeps the table small.
const MAX_NOTES_CHARS: usize = 600;

/// The results of one student.
#[derive(Default)]
pub struct Row {
    pub student: String,
    /// The cells in the order of the columns. One that was never set is not tested.
    cells: [Cell; Column::VARIANTS.len()],
    pub notes: Vec<String>,
    /// The parts of the report that follow the cells' own evidence.
    pub sections: Vec<String>,
    /// `check`'s legend, which ends the report.
    pub legend: String,
    /// The games that `check` judged, which are saved beside the report.
    pub transcripts: Vec<File>,
    pub lacks_source: bool,
}

impl Row {
    pub fn new(student: &str, notes: Vec<String>) -> Row {
        Row { student: student.into(), notes, ..Row::default() }
    }

    pub fn set(&mut self, column: Column, cell: Cell) {
        self.cells[column as usize] = cell;
    }

    pub fn add_section(&mut self, title: &str, text: &str) {
        self.sections.push(section(title, text));
    }

    /// Returns the fields of the student's line in the table.
    pub fn fields(&self, kind: GameKind) -> Vec<String> {
        let mut fields = vec![self.student.clone()];
        for (column, cell) in self.cells() {
            fields.push(if column.applies_to(kind) {
                cell.mark.to_string()
            } else {
                String::new()
            });
        }
        fields.push(self.joined_notes());
        fields
    }

    /// Returns the line that is printed when the student has been graded.
    pub fn summary(&self) -> String {
        let failed = self.cells().filter(|(_, cell)| cell.mark == Mark::Fail);
        let failed = Vec::from_iter(failed.map(|(column, _)| column.to_string())).join(", ");
        let result = match self.cells[Column::Rules as usize].mark {
            _ if !failed.is_empty() => format!("fails {failed}"),
            Mark::Pass => "no faults found".into(),
            mark => mark.to_string(),
        };
        let notes = if self.notes.is_empty() {
            String::new()
        } else {
            format!(" ({})", self.joined_notes())
        };
        format!("{}: {result}{notes}", self.student)
    }

    /// Returns the report for the student: the row with its reasons, and then the evidence.
    pub fn report(&self, rules: Rules) -> String {
        let mut lines: Vec<String> = Vec::new();
        let mut failures: Vec<String> = Vec::new();
        for (column, cell) in self.cells().filter(|(column, _)| column.applies_to(rules.kind())) {
            let Cell { mark, reason, evidence } = cell;
            lines.push(format!("{column:9} {:11} {reason}", mark.to_string()));
            failures.push(section(&format!("{column}: {reason}"), evidence));
        }
        lines.extend(self.notes.iter().map(|note| format!("{:9} {note}", "note")));
        let row = section(&format!("{}: {rules}", self.student), &lines.join("\n"));
        let parts = [&[row], &failures[..], &self.sections, std::slice::from_ref(&self.legend)];
        join_sections(&parts.concat()) + "\n"
    }

    fn cells(&self) -> impl Iterator<Item = (&Column, &Cell)> {
        Column::VARIANTS.iter().zip(&self.cells)
    }

    fn joined_notes(&self) -> String {
        let notes = sanitize(&self.notes.join("; "));
        match notes.char_indices().nth(MAX_NOTES_CHARS) {
            Some((end, _)) => format!("{}... (the report has the rest)", &notes[..end]),
            None => notes,
        }
    }
}

/// Returns a title with a text indented below it, or nothing if the text is empty.
fn section(title: &str, text: &str) -> String {
    let clean = |line: &str| sanitize(line.replace('\t', "    ").trim_end());
    titled(title, text.lines().map(clean).collect())
}
