//! One student's results, and the line and the report that present them.

use strum::VariantArray;

use super::columns::{Cell, Column, Mark};
use super::handin::File;
use super::play::Run;
use super::sandbox::Termination;
use crate::check::{join_sections, titled};
use crate::engine::rules::Rules;
use crate::input::text::sanitize;

/// The notes quote what a student wrote, so this keeps the table small.
const MAX_NOTES_CHARS: usize = 600;

/// The results of one student.
pub struct Row {
    student: String,
    rules: Rules,
    /// The cells in the order of the columns. One that was never set is not tested.
    cells: [Cell; Column::VARIANTS.len()],
    notes: Vec<Note>,
    /// The parts of the report that follow the cells' own evidence.
    pub sections: Vec<String>,
    /// `check`'s legend, which ends the report.
    pub legend: String,
    /// The games that `check` judged, which are saved beside the report.
    pub transcripts: Vec<File>,
    pub lacks_source: bool,
    has_failed_run: bool,
}

/// One remark in the table's last column.
struct Note {
    text: String,
    /// Whether the person who grades may have to act on it. Only then is it on the screen.
    needs_action: bool,
}

/// How many students had each kind of result. One with a fail may also need a look.
#[derive(Default)]
pub struct Totals {
    pub passed: usize,
    pub failed: usize,
    pub not_compiled: usize,
    pub need_a_look: usize,
}

impl Row {
    pub fn new(student: &str, rules: Rules) -> Row {
        Row {
            student: student.into(),
            rules,
            cells: Default::default(),
            notes: Vec::new(),
            sections: Vec::new(),
            legend: String::new(),
            transcripts: Vec::new(),
            lacks_source: false,
            has_failed_run: false,
        }
    }

    pub fn mark(&self, column: Column) -> Mark {
        self.cells[column as usize].mark
    }

    pub fn set(&mut self, column: Column, mut cell: Cell) {
        let is_open = cell.mark == Mark::NotTested;
        let label = if is_open { format!("{column}: ") } else { String::new() };
        if let Some(note) = cell.note.take() {
            self.note(label + &note);
        }
        self.cells[column as usize] = cell;
    }

    pub fn note(&mut self, text: impl Into<String>) {
        self.notes.push(Note { text: text.into(), needs_action: true });
    }

    /// Adds notes that need nothing done.
    pub fn inform(&mut self, texts: impl IntoIterator<Item = impl Into<String>>) {
        let note = |text| Note { text: Into::into(text), needs_action: false };
        self.notes.extend(texts.into_iter().map(note));
    }

    pub fn add_section(&mut self, title: &str, text: &str) {
        self.sections.push(section(title, text));
    }

    pub fn add_failure(&mut self, termination: Termination, last_lines: &str) {
        self.has_failed_run = true;
        self.note(termination.to_string());
        self.add_section(
            &format!("The last lines of a run in which the program {termination}"),
            last_lines,
        );
    }

    /// Quotes the start and the end of a game, if an open cell has no lines of its own.
    pub fn add_sample(&mut self, run: &Run) {
        let lacks_lines = |column: &Column| self.cells[*column as usize].evidence.is_empty();
        if self.columns_with(&[Mark::NotTested]).iter().any(lacks_lines) {
            let end = run.end_of_game().unwrap_or(run.text.len());
            let lines =
                format!("{}\nThe game ends with:\n{}", run.quote(0..end), run.quote_until(end));
            self.add_section("A game from which to judge the cells that were not tested", &lines);
        }
    }

    /// Returns the fields of the student's line in the table.
    pub fn fields(&self) -> Vec<String> {
        let field = |&column: &Column| {
            let applies = column.applies_to(self.rules.kind());
            if applies { self.mark(column).to_string() } else { String::new() }
        };
        let marks = Column::VARIANTS.iter().map(field);
        [self.student.clone()].into_iter().chain(marks).chain([join(self.notes.iter())]).collect()
    }

    /// Returns the line that is printed when the student has been graded.
    pub fn summary(&self) -> String {
        let list = |label: &str, marks: &[Mark]| {
            let names = Vec::from_iter(self.columns_with(marks).iter().map(Column::to_string));
            (!names.is_empty()).then(|| format!("{label} {}", names.join(", ")))
        };
        let lists = [list("fails", &[Mark::Fail]), list("left to check:", &Mark::OPEN)];
        let lists = Vec::from_iter(lists.into_iter().flatten()).join("; ");
        let result = match self.mark(Column::Rules) {
            mark @ (Mark::NotTested | Mark::DoesNotCompile) => mark.to_string(),
            _ if !lists.is_empty() => lists,
            _ if self.has_failed_run => "every cell passes, but see the report".into(),
            _ => "no faults found".into(),
        };
        let notes = join(self.notes.iter().filter(|note| note.needs_action));
        let label = if notes.is_empty() { "" } else { ". Notes: " };
        format!("{}: {result}{label}{notes}", self.student)
    }

    pub fn count_in(&self, totals: &mut Totals) {
        if self.mark(Column::Rules) == Mark::DoesNotCompile {
            totals.not_compiled += 1;
            return;
        }
        let has_fail = !self.columns_with(&[Mark::Fail]).is_empty();
        let needs_look = self.has_failed_run || !self.columns_with(&Mark::OPEN).is_empty();
        totals.passed += usize::from(!has_fail && !needs_look);
        totals.failed += usize::from(has_fail);
        totals.need_a_look += usize::from(needs_look);
    }

    /// Returns the report for the student: the row with its reasons, and then the evidence.
    pub fn report(&self) -> String {
        let mut lines: Vec<String> = Vec::new();
        let mut evidence_of_cells: Vec<String> = Vec::new();
        for column in Column::of(self.rules.kind()) {
            let Cell { mark, reason, evidence, .. } = &self.cells[column as usize];
            lines.push(format!("{column:9} {:11} {reason}", mark.to_string()));
            evidence_of_cells.push(section(&format!("{column} ({mark}): {reason}"), evidence));
        }
        lines.extend(self.notes.iter().map(|note| format!("{:9} {}", "note", note.text)));
        let row = section(&format!("{}: {}", self.student, self.rules), &lines.join("\n"));
        let legend = std::slice::from_ref(&self.legend);
        join_sections(&[&[row], &evidence_of_cells[..], &self.sections, legend].concat()) + "\n"
    }

    fn columns_with(&self, marks: &[Mark]) -> Vec<Column> {
        Column::of(self.rules.kind()).filter(|&column| marks.contains(&self.mark(column))).collect()
    }
}

fn join<'a>(notes: impl Iterator<Item = &'a Note>) -> String {
    let notes = sanitize(&Vec::from_iter(notes.map(|note| note.text.as_str())).join("; "));
    match notes.char_indices().nth(MAX_NOTES_CHARS) {
        Some((end, _)) => format!("{}... (the report has the rest)", &notes[..end]),
        None => notes,
    }
}

/// Returns a title with a text indented below it, or nothing if the text is empty.
fn section(title: &str, text: &str) -> String {
    let clean = |line: &str| sanitize(line.replace('\t', "    ").trim_end());
    titled(&sanitize(title), text.lines().map(clean).collect())
}
