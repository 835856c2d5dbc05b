//! A progress bar that is one row high.

use ratatui::prelude::*;

use crate::tui::theme;

/// A bar that is solid up to `filled`, dashed up to `pending`, and thin after that. Both are shares
/// of its width, from 0 to 1.
pub struct ScoreBar {
    pub filled: f64,
    pub pending: f64,
    pub color: Color,
    pub rest: Color,
}

impl ScoreBar {
    pub fn line(&self, width: u16) -> Line<'static> {
        let filled = cells(self.filled, width);
        let pending = cells(self.pending, width).max(filled);
        Line::from(vec![
            "━".repeat(filled).fg(self.color),
            "╍".repeat(pending - filled).fg(theme::GOLD),
            "─".repeat(usize::from(width) - pending).fg(self.rest),
        ])
    }
}

impl Widget for ScoreBar {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.line(area.width).render(area, buf);
    }
}

/// Converts a share to cells. The bar is empty only at exactly 0, and full only at 1.
fn cells(share: f64, width: u16) -> usize {
    if share >= 1.0 {
        return width.into();
    }
    (share * f64::from(width.saturating_sub(1))).ceil() as usize
}
