//! The strip that shows the best choice at every pot or sum, with the present one marked.

use ratatui::prelude::*;

use crate::analysis::threshold::{Band, Threshold};
use crate::engine::rules::Choice;
use crate::tui::theme;

/// The rows that the strip and its labels take.
pub const HEIGHT: usize = 2;
const MAX_WIDTH: u16 = 90;
const MAX_CELLS_PER_STAKE: usize = 4;
/// A strip with fewer cells than this for its bands would show too little.
const MIN_CELLS: usize = 12;

/// Returns the strip, and below it a line of labels of the same width. Returns no lines if they
/// would not fit in `width`.
pub fn lines(threshold: &Threshold, width: u16) -> Vec<Line<'static>> {
    let Threshold { game, bands, .. } = threshold;
    let stakes = game.possible_stakes();
    let name = game.kind().stake_name();
    let start = |band: &Band| format!(" {} ", band.stakes.start());
    let end = format!(" {}", stakes.end());
    // Each band has its first stake written before it, and may be rounded up by one cell.
    let reserved: usize = bands.iter().map(|band| start(band).len() + 1).sum();
    let cells = usize::from(width.min(MAX_WIDTH)).saturating_sub(name.len() + reserved + end.len());
    if cells < MIN_CELLS {
        return Vec::new();
    }
    let stake_count = stakes.count();
    let cells = cells.min(stake_count * MAX_CELLS_PER_STAKE);

    let mut strip = Line::from(name.fg(theme::GRAY));
    let mut labels = " ".repeat(name.len());
    for band in bands {
        let length = (band.stakes.clone().count() * cells).div_ceil(stake_count);
        let verb = band.best.verb(game.kind());
        let label = if verb.len() <= length { verb } else { "" };
        labels += &format!("{}{label:^length$}", " ".repeat(start(band).len()));
        strip.push_span(start(band).bold());
        strip.extend(bar(band, length, game.stake()));
    }
    labels += &" ".repeat(end.len());
    strip.push_span(end.fg(theme::GRAY));
    vec![strip, Line::styled(labels, theme::DIM)]
}

/// Returns the `length` cells of one band, with a marker if `stake` lies in it.
fn bar(band: &Band, length: usize, stake: u32) -> Vec<Span<'static>> {
    let cell = match band.best {
        Choice::Roll => "·".fg(theme::GRAY),
        Choice::Keep => "━".fg(theme::GOLD),
    };
    let mut cells = vec![cell; length];
    if let Some(index) = band.stakes.clone().position(|other| other == stake) {
        // The marker goes in the middle of the stake's share of the cells.
        let middle = (2 * index + 1) * length / (2 * band.stakes.clone().count());
        cells[middle] = "▲".fg(theme::PINK).bold();
    }
    cells
}
