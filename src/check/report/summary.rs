//! The report as the cells of a student's row, in a form that a shell script can read.

use super::Report;
use crate::check::columns::Mark;
use crate::check::coverage::MissingFace;
use crate::check::rule::Class;
use crate::check::verdict::Verdict;
use crate::engine::rules::GameKind;

impl Report {
    /// Returns a line for each cell, with the column's name, a space and the value.
    pub fn summary(&self) -> String {
        let mut lines = vec![format!("rules {}", self.verdict)];
        lines.extend(self.cells.iter().map(|cell| format!("{} {}", cell.column, cell.result)));
        if self.rules.kind() == GameKind::Bank {
            // In an unreadable text, the computer's choices may have been misread too.
            let is_read = self.verdict != Verdict::Unreadable;
            lines.push(match self.coverage.banking(GameKind::Bank).filter(|_| is_read) {
                Some(banking) => format!("computer {banking}"),
                None => format!("computer {}", Mark::NotTested),
            });
        }
        if self.verdict == Verdict::Unreadable {
            lines.push(format!("notes unreadable ({})", self.names(Class::Unreadable)));
        }
        if let Some(MissingFace { face, .. }) = self.coverage.missing_face() {
            lines.push(format!("notes the face {face} never appeared"));
        }
        lines.join("\n") + "\n"
    }
}
