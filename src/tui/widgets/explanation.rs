//! The coach's explanation of one position: the threshold, a fact to compare it with, and the
//! strip.

use ratatui::prelude::*;

use super::{pager, threshold_strip};
use crate::analysis::threshold::Threshold;
use crate::engine::players::PlayerName;

/// The rows that the whole explanation takes, if neither sentence has to be wrapped.
pub const FULL_HEIGHT: u16 = 3 + threshold_strip::HEIGHT as u16;

/// Returns as much of the explanation as fits in `size`. The first sentence is always there.
pub fn lines(threshold: &Threshold, mover: PlayerName, size: Size) -> Vec<Line<'static>> {
    let sentence = threshold.sentence(mover);
    let fact = threshold.fact(mover);
    let sentence_rows: Vec<Line> = pager::wrap(&sentence, size.width).map(Line::bold).collect();
    let mut both = sentence_rows.clone();
    both.extend(pager::wrap(&fact, size.width));
    let joined = Line::from(vec![sentence.bold(), " ".into(), fact.into()]);
    let strip = threshold_strip::lines(threshold, size.width);

    let mut layouts: Vec<Vec<Line>> = Vec::new();
    if !strip.is_empty() {
        layouts.push([&both[..], &[Line::default()], &strip].concat());
        layouts.push([&both[..], &strip].concat());
        if joined.width() <= size.width.into() {
            layouts.push([&[joined], &strip[..]].concat());
        }
    }
    layouts.push(both);
    layouts.into_iter().find(|rows| rows.len() <= size.height.into()).unwrap_or(sentence_rows)
}
