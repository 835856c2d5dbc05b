//! Bars a line high.

use ratatui::prelude::*;

use crate::tui::theme;

/// Solid up to one share of its width, broken up to a second, and thin from there.
pub struct Bar {
    pub solid: f64,
    pub broken: f64,
    pub colour: Color,
    pub rest: Color,
}

impl Bar {
    pub fn line(&self, width: u16) -> Line<'static> {
        let solid = cells(self.solid, width);
        let broken = cells(self.broken, width).max(solid);
        Line::from(vec![
            "━".repeat(solid).fg(self.colour),
            "╍".repeat(broken - solid).fg(theme::GOLD),
            "─".repeat(usize::from(width) - broken).fg(self.rest),
        ])
    }
}

impl Widget for Bar {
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
