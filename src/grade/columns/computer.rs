//! Says how the computer plays Bank, as far as `check` could read its choices.

use super::{Cell, Mark};
use crate::check::{Report, Verdict};

pub fn judge(report: &Report) -> Cell {
    match report.banking().filter(|_| report.verdict != Verdict::Unreadable) {
        Some(banking) => Cell::new(Mark::Banking(banking), report.describe_banking()),
        None => Cell::not_tested("Too few of the computer's choices could be read.", String::new()),
    }
}
