//! Lays out the coach's explanation of one position, with the strip below it.

use ratatui::prelude::*;

use super::{pager, threshold_strip};
use crate::analysis::explanation::Explanation;

/// The rows that the whole explanation takes, if neither line has to be wrapped.
pub const FULL_HEIGHT: u16 = 3 + threshold_strip::HEIGHT as u16;

/// Returns as much of the explanation as fits in `size`. The rule is never cut off.
pub fn lines(explanation: &Explanation, size: Size) -> Vec<Line<'static>> {
    let plain = |text: &str| Vec::from_iter(pager::wrap(text, size.width));
    let bold = |text: &str| Vec::from_iter(pager::wrap(text, size.width).map(Line::bold));
    let rule = bold(&explanation.rule);
    let verdict = bold(&explanation.full_verdict());
    let mut headline = bold(&explanation.headline());
    // A line breaks between the two sentences, if that takes no more rows.
    if headline.len() == verdict.len() + rule.len() {
        headline = [verdict.clone(), rule.clone()].concat();
    }
    let chances = plain(&explanation.chances);
    let mut figures = plain(&explanation.figures());
    if let Some(remark) = explanation.remark.as_ref().filter(|_| figures.len() > 1) {
        figures = [chances.clone(), plain(remark)].concat();
    }
    let strip = threshold_strip::lines(&explanation.threshold, size.width);
    let gap = Vec::from_iter(strip.first().map(|_| Line::default()));

    let layouts: [&[&[Line]]; 7] = [
        &[&headline, &figures, &gap, &strip],
        &[&headline, &figures, &strip],
        &[&headline, &figures],
        &[&headline, &chances],
        &[&rule, &chances],
        &[&headline],
        &[&rule],
    ];
    let fits = |rows: &Vec<Line>| rows.len() <= size.height.into();
    layouts.into_iter().map(|parts| parts.concat()).find(fits).unwrap_or(verdict)
}
