//! The first seat's chance through a game, filled in the colour of whoever leads.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::canvas::{Pixel, PixelCanvas};
use crate::analysis::grade::Decision;
use crate::analysis::review::Review;
use crate::engine::rules::Seat;
use crate::tui::capabilities::Glyphs;
use crate::tui::theme;

const AXIS_WIDTH: u16 = 5;

pub struct WinChart<'a> {
    pub review: &'a Review,
    pub mistakes: &'a [Decision],
    pub selected: usize,
    pub glyphs: Glyphs,
}

impl Widget for WinChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [title, area] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        let whose = self.review.record.opponent.name(Seat::First).possessive();
        Line::styled(format!("{whose} chance to win, move by move"), theme::DIM).render(title, buf);
        let [axis, rest] = area.layout(&Layout::horizontal([Length(AXIS_WIDTH), Fill(1)]));
        // As many rows above the middle as below it, and one for the marks.
        let height = rest.height.saturating_sub(1) / 2 * 2;
        let [plot, marks] = rest.layout(&Layout::vertical([Length(height), Fill(1)]));
        if plot.is_empty() {
            return;
        }
        let mut label = |words: &str, y: u16| buf.set_string(axis.x, y, words, theme::DIM);
        label("100%", plot.y);
        label("  0%", plot.bottom() - 1);
        if plot.height >= 6 {
            label(" 50%", plot.y + plot.height / 2);
        }
        self.fill(&mut PixelCanvas { buffer: buf, area: plot, glyphs: self.glyphs });
        self.mark(marks, buf);
    }
}

impl WinChart<'_> {
    fn fill(&self, canvas: &mut PixelCanvas) {
        let area = canvas.area;
        let reach = f64::from(area.height);
        for column in 0..area.width {
            let lead = self.chance_at(f64::from(column) / f64::from(area.width - 1)) / 50.0 - 1.0;
            // Never less than a pixel, so that an even game shows as a line.
            let depth = ((lead.abs() * reach).round() as i32).max(1);
            let middle = Pixel::top_left(area).moved(column.into(), area.height.into());
            if lead >= 0.0 {
                canvas.fill(middle.moved(0, -depth), 1, depth, theme::seat(Seat::First));
            } else {
                canvas.fill(middle, 1, depth, theme::seat(Seat::Second));
            }
        }
    }

    /// `share` runs from 0, before the first move, to 1, after the last.
    fn chance_at(&self, share: f64) -> f64 {
        let swings = &self.review.swings;
        let moves = share * swings.len() as f64;
        let Some(swing) = swings.get(moves as usize) else { return self.review.result };
        swing.percent - swing.change * (1.0 - moves.fract())
    }

    /// The picked mistake has its place first, and then the costliest that still fit.
    fn mark(&self, row: Rect, buf: &mut Buffer) {
        let mut taken: Vec<Rect> = Vec::new();
        for index in [self.selected].into_iter().chain(0..self.mistakes.len()) {
            let Some(mistake) = self.mistakes.get(index) else { continue };
            let style =
                if index == self.selected { theme::SELECTED } else { theme::BOLD.fg(theme::GOLD) };
            let mark = Span::styled(format!("▲{}", index + 1), style);
            let width = mark.width() as u16;
            let column =
                (mistake.index + 1) * usize::from(row.width - 1) / self.review.swings.len();
            let anchor = Rect::new(row.x + (column as u16).min(row.width - width), row.y, width, 1);
            if !taken.iter().any(|other| other.intersects(anchor)) {
                mark.render(anchor, buf);
                taken.push(anchor);
            }
        }
    }
}
