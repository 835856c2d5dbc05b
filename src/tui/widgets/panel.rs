//! Frames around things.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Tabs};

use crate::tui::theme;

pub fn plain() -> Block<'static> {
    Block::bordered().border_type(BorderType::Rounded).border_style(theme::FAINT)
}

pub fn titled(title: &str) -> Block<'static> {
    plain().title(Line::from(vec!["─".into(), format!(" {title} ").fg(Color::Reset).bold()]))
}

/// Draws a row of tabs over the top of the panel in `area`.
pub fn tabs(names: &[&str], chosen: usize, area: Rect, buffer: &mut Buffer) {
    let titles = names.iter().enumerate().map(|(index, name)| {
        if index == chosen { format!(" ▸ {name} ") } else { format!(" {name} ") }
    });
    let tabs = Tabs::new(titles).select(chosen).highlight_style(theme::SELECTED);
    tabs.padding("", "").divider("").render(area.inner(Margin::new(1, 0)), buffer);
}

/// The room for a pager in the panel in `area`. Its scrollbar takes the place of the right border.
pub fn pager_room(area: Rect) -> Rect {
    let inside = area.inner(Margin::new(1, 1));
    Rect { x: inside.x + 1, ..inside }
}
