//! The strip that shows the best choice at every pot or sum, with the present one marked.

use ratatui::prelude::*;

use crate::analysis::threshold::{Band, Threshold};
use crate::engine::rules::{Choice, GameKind};
use crate::tui::theme;

/// The rows that the strip and its marker take.
pub const HEIGHT: usize = 2;
const MAX_WIDTH: u16 = 90;
const MAX_CELLS_PER_STAKE: usize = 4;
/// A strip with fewer cells than this for its bands would show too little.
const MIN_CELLS: usize = 12;

/// Returns the strip, and below it a line of the same width that marks the present stake. Returns
/// no lines if they would not fit in `width`, or if one choice is always best.
pub fn lines(threshold: &Threshold, width: u16) -> Vec<Line<'static>> {
    let Threshold { game, bands, .. } = threshold;
    let stakes = game.possible_stakes();
    let name = game.kind().stake_name();
    // The numbers on both sides of a band to keep are its own, as they are in the coach's rule.
    let start = |band: &Band| {
        let follows_keep = band.best == Choice::Roll && band.stakes.start() != stakes.start();
        format!(" {} ", band.stakes.start() - u32::from(follows_keep))
    };
    let end = format!(" {}", stakes.end());
    // Each band has a stake written before it, and may be rounded up by one cell.
    let reserved: usize = bands.iter().map(|band| start(band).len() + 1).sum();
    let cells = usize::from(width.min(MAX_WIDTH)).saturating_sub(name.len() + reserved + end.len());
    if cells < MIN_CELLS || bands.len() < 2 {
        return Vec::new();
    }
    let stake_count = stakes.clone().count();
    let cells = cells.min(stake_count * MAX_CELLS_PER_STAKE);

    let mut strip = Line::from(name.fg(theme::GRAY));
    let mut marker_column: usize = 0;
    for band in bands {
        let count = band.stakes.clone().count();
        let length = (count * cells).div_ceil(stake_count);
        strip.push_span(start(band).bold());
        if let Some(index) = band.stakes.clone().position(|stake| stake == game.stake()) {
            // The marker goes under the middle of the stake's share of the cells.
            marker_column = strip.width() + (2 * index + 1) * length / (2 * count);
        }
        strip.push_span(bar(band.best, game.kind(), length));
    }
    strip.push_span(end.fg(theme::GRAY));
    let label = format!("{:marker_column$}▲ {}", "", game.stake());
    let marker = format!("{label:0$}", strip.width()).fg(theme::PINK).bold();
    vec![strip, marker.into()]
}

/// Returns the `length` cells of one band, with the verb in the middle if there is room.
fn bar(best: Choice, kind: GameKind, length: usize) -> Span<'static> {
    let label = format!(" {} ", best.verb(kind));
    // The verb needs a cell of the band on each side, or it would read as part of a number's label.
    let label = if label.len() + 2 <= length { label } else { String::new() };
    match best {
        Choice::Roll => format!("{label:·^length$}").fg(theme::GRAY),
        Choice::Keep => format!("{label:━^length$}").fg(theme::GOLD),
    }
}
