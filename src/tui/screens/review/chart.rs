//! The first seat's chance through the game, filled in the colour of whoever leads.

use ratatui::prelude::*;

use super::overview::Overview;
use crate::engine::rules::Seat;
use crate::tui::theme;
use crate::tui::widgets::canvas::{Canvas, Point};
use crate::tui::widgets::place;

const AXIS_WIDTH: u16 = 5;

impl Overview<'_> {
    pub fn draw_chart(&self, area: Rect, buffer: &mut Buffer) {
        let [axis, rest] = place::cut_left(Rect { width: area.width - 1, ..area }, AXIS_WIDTH);
        // As many rows above the middle as below it, and one for the marks.
        let [plot, marks] = place::cut(rest, rest.height.saturating_sub(1) / 2 * 2);
        if plot.is_empty() {
            return;
        }
        let mut label = |words: &str, y: u16| buffer.set_string(axis.x, y, words, theme::FAINT);
        label("100%", plot.y);
        label("  0%", plot.bottom() - 1);
        if plot.height >= 6 {
            label(" 50%", plot.y + plot.height / 2);
        }
        self.fill(&mut Canvas { buffer, area: plot, glyphs: self.glyphs });
        self.mark(marks, buffer);
    }

    fn fill(&self, canvas: &mut Canvas) {
        let area = canvas.area;
        let reach = f64::from(area.height);
        for column in 0..area.width {
            let lead = self.chance_at(f64::from(column) / f64::from(area.width - 1)) / 50.0 - 1.0;
            // Never less than a pixel, so that an even game shows as a line.
            let depth = ((lead.abs() * reach).round() as i32).max(1);
            let middle = Point::top_left(area).moved(column.into(), area.height.into());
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
        swing.chance - swing.points * (1.0 - moves.fract())
    }

    /// The picked mistake has its place first, and then the costliest that still fit.
    fn mark(&self, row: Rect, buffer: &mut Buffer) {
        let mut taken: Vec<Rect> = Vec::new();
        for index in [self.picked].into_iter().chain(0..self.mistakes.len()) {
            let Some(mistake) = self.mistakes.get(index) else { continue };
            let style =
                if index == self.picked { theme::SELECTED } else { theme::STRONG.fg(theme::GOLD) };
            let mark = Span::styled(format!("▲{}", index + 1), style);
            let width = mark.width() as u16;
            let column =
                (mistake.index + 1) * usize::from(row.width - 1) / self.review.swings.len();
            let place = Rect::new(row.x + (column as u16).min(row.width - width), row.y, width, 1);
            if !taken.iter().any(|other| other.intersects(place)) {
                mark.render(place, buffer);
                taken.push(place);
            }
        }
    }
}
