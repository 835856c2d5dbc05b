//! Rows in columns under a header, with one of them picked.

use ratatui::prelude::*;
use ratatui::widgets::{HighlightSpacing, Table, TableState};

use crate::tui::theme;

pub fn draw(table: Table, picked: usize, area: Rect, buffer: &mut Buffer) {
    let table = table
        .column_spacing(0)
        .highlight_symbol("▸ ")
        .highlight_spacing(HighlightSpacing::Always)
        .row_highlight_style(theme::SELECTED);
    StatefulWidget::render(table, area, buffer, &mut TableState::new().with_selected(picked));
}
