//! The human's chance through the game.

use ratatui::prelude::*;

use crate::analysis::review::{Review, Swing};
use crate::tui::theme;
use crate::tui::widgets::place;
use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

pub fn draw(review: &Review, area: Rect, buffer: &mut Buffer) {
    let mut points = vec![(0.0, review.start)];
    let (mut rolls, mut chance) = (0.0, review.start);
    // Only rolls move along, so a costly choice is a sheer drop.
    for Swing { event, points: swing } in &review.swings {
        (rolls, chance) = (rolls + f64::from(event.roll().is_some()), chance + swing);
        points.push((rolls, chance.clamp(0.0, 100.0)));
    }
    // Half blocks are in every terminal font; braille dots are not.
    let even = [(0.0, 50.0), (rolls, 50.0)];
    let lines = [
        (&even[..], Marker::Dot, theme::FAINT),
        (&points, Marker::HalfBlock, Style::new().fg(theme::PINK)),
    ]
    .map(|(data, marker, style)| {
        let line = Dataset::default().graph_type(GraphType::Line);
        line.marker(marker).style(style).data(data)
    });
    let [title, plot] = place::cut(area, 1);
    Line::styled("The chance to win, roll by roll", theme::STRONG).render(title, buffer);
    Chart::new(lines.into())
        .x_axis(
            Axis::default().bounds([0.0, rolls]).labels(["start".into(), format!("roll {rolls}")]),
        )
        .y_axis(Axis::default().bounds([0.0, 100.0]).labels(["0%", "50%", "100%"]))
        .render(plot, buffer);
}
