//! The review's chart of the chance to win, with the mistakes marked below it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

use crate::analysis::grade::Decision;
use crate::analysis::review::Review;
use crate::engine::rules::Seat;
use crate::tui::capabilities::Glyphs;
use crate::tui::theme;

/// The columns that the labels and the line of the y-axis take.
const AXIS_WIDTH: u16 = 5;
const EVEN_PERCENT: f64 = 50.0;
/// Each move is drawn in several steps, so that the two colours meet where the lead changes.
const STEPS_PER_MOVE: u32 = 8;

/// A chart of the first seat's chance through a game, filled in the colour of whoever leads.
pub struct WinChart<'a> {
    pub review: &'a Review,
    pub mistakes: &'a [Decision],
    /// The index of the mistake to highlight.
    pub selected: usize,
    pub glyphs: Glyphs,
}

impl Widget for WinChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [title, plot, marks] = area.layout(&Layout::vertical([Length(1), Fill(1), Length(1)]));
        let whose = self.review.record.opponent.name(Seat::First).possessive();
        Line::styled(format!("{whose} chance to win, move by move"), theme::DIM).render(title, buf);

        let first_leads = self.points(f64::max);
        let second_leads = self.points(f64::min);
        let even = self.points(|_, even| even);
        let datasets = vec![
            self.dataset(&first_leads, theme::seat(Seat::First)),
            self.dataset(&second_leads, theme::seat(Seat::Second)),
            self.dataset(&even, theme::GRAY),
        ];
        let x_axis = Axis::default().bounds([0.0, self.review.swings.len() as f64]);
        let labels = ["  0%", " 50%", "100%"].map(|label| label.fg(theme::GRAY));
        let y_axis = Axis::default().bounds([0.0, 100.0]).labels(labels).style(theme::DIM);
        Chart::new(datasets).x_axis(x_axis).y_axis(y_axis).render(plot, buf);

        let [_, marks] = marks.layout(&Layout::horizontal([Length(AXIS_WIDTH), Fill(1)]));
        self.render_marks(marks, buf);
    }
}

impl WinChart<'_> {
    /// Returns the points that plot the chance. `clip` limits them to above or below the 50% line.
    fn points(&self, clip: fn(f64, f64) -> f64) -> Vec<(f64, f64)> {
        let mut points = Vec::new();
        for (moves, swing) in (1..).zip(&self.review.swings) {
            for step in (0..=STEPS_PER_MOVE).rev() {
                let remaining = f64::from(step) / f64::from(STEPS_PER_MOVE);
                let percent = swing.percent - remaining * swing.change;
                points.push((f64::from(moves) - remaining, clip(percent, EVEN_PERCENT)));
            }
        }
        points
    }

    fn dataset<'a>(&self, points: &'a [(f64, f64)], color: Color) -> Dataset<'a> {
        let marker = if self.glyphs == Glyphs::Ascii { Marker::Block } else { Marker::HalfBlock };
        let dataset = Dataset::default().data(points).marker(marker).style(color);
        dataset.graph_type(GraphType::Area).fill_to_y(EVEN_PERCENT)
    }

    /// Marks the selected mistake, and then the others in order of cost for as long as they fit.
    fn render_marks(&self, row: Rect, buf: &mut Buffer) {
        let mut taken: Vec<Rect> = Vec::new();
        for index in [self.selected].into_iter().chain(0..self.mistakes.len()) {
            let Some(mistake) = self.mistakes.get(index) else { continue };
            let style =
                if index == self.selected { theme::SELECTED } else { theme::BOLD.fg(theme::GOLD) };
            let mark = Span::styled(format!("▲{}", index + 1), style);
            let width = mark.width() as u16;
            let column =
                (mistake.index + 1) * usize::from(row.width - 1) / self.review.swings.len();
            let area = Rect::new(row.x + (column as u16).min(row.width - width), row.y, width, 1);
            if !taken.iter().any(|other| other.intersects(area)) {
                mark.render(area, buf);
                // A cell stays free on each side, so that two marks never touch.
                taken.push(area.outer(Margin::new(1, 0)));
            }
        }
    }
}
