//! Bars a line high.

use ratatui::prelude::*;

use crate::tui::theme;

/// Solid up to one share of its width, broken up to a second, and thin from there.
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

/// A bar is empty only at nothing, and full only at the whole.
fn cells(share: f64, width: u16) -> usize {
    if share >= 1.0 {
        return width.into();
    }
    (share * f64::from(width.saturating_sub(1))).ceil() as usize
}
