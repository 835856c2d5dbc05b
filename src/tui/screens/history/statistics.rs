//! The history's first page: a chart of accuracy for each game, and the statistics under them.

use ratatui::prelude::*;

use crate::analysis::stats::{self, History};
use crate::analysis::summary;
use crate::engine::rules::Kind;
use crate::store::folder::Problem;
use crate::tui::theme;
use crate::tui::widgets::pager::{self, Wrap};

const CHART_HEIGHT: usize = 6;
const AXIS_WIDTH: usize = 5;
const WIDEST_BAR: usize = 4;
const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

pub enum Part {
    Text(Span<'static>),
    /// Accuracies, oldest first.
    Chart(Vec<f64>),
}

pub fn page(history: &History, problems: &[Problem]) -> Vec<Part> {
    let text = |text: &str| pager::paragraphs(text).into_iter().map(Part::Text);
    let mut parts = Vec::new();
    for problem in problems {
        parts.extend(text(&format!("Warning: {problem}.\n\n")));
    }
    for kind in Kind::ALL {
        let accuracies = history.accuracies(kind);
        if !accuracies.is_empty() {
            let sentence = stats::progress(&accuracies);
            parts.extend(text(&format!("Accuracy in {kind}, oldest game first")));
            parts.push(Part::Chart(accuracies));
            parts.extend(text(&format!("{sentence}\n\n")));
        }
    }
    parts.extend(text(&history.text()));
    parts
}

impl Wrap for Part {
    fn rows(&self, width: u16) -> Vec<Line<'static>> {
        match self {
            Part::Text(text) => text.rows(width),
            Part::Chart(accuracies) => chart(accuracies, usize::from(width) - AXIS_WIDTH),
        }
    }
}

/// A bar for each game, or for each stretch of games where there are more than columns.
fn chart(accuracies: &[f64], columns: usize) -> Vec<Line<'static>> {
    let bars = summary::stretches(accuracies, columns);
    let pitch = (columns / bars.len()).min(WIDEST_BAR);
    let gap = usize::from(pitch > 1);
    // Tossing a coin gives 50, so most charts can start there.
    let floor = if bars.iter().all(|&bar| bar > 50.0) { 50.0 } else { 0.0 };
    let eighths =
        |bar: f64| ((bar - floor) / (100.0 - floor) * (8 * CHART_HEIGHT) as f64).round() as usize;
    let row = |level: usize| {
        let label = match level {
            0 => format!("{floor}%"),
            _ if level == CHART_HEIGHT - 1 => "100%".into(),
            _ => String::new(),
        };
        let piece = |&bar: &f64| {
            let filled = eighths(bar).max(1).saturating_sub(8 * level).min(8);
            EIGHTHS[filled].repeat(pitch - gap) + &" ".repeat(gap)
        };
        let pieces: String = bars.iter().map(piece).collect();
        Line::from(vec![Span::styled(format!("{label:>4} "), theme::FAINT), pieces.fg(theme::PINK)])
    };
    (0..CHART_HEIGHT).rev().map(row).collect()
}
