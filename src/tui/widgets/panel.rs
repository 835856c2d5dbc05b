//! Frames around things, and tabs above them.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Tabs};

use super::place;
use crate::tui::theme;

pub fn plain() -> Block<'static> {
    Block::bordered().border_type(BorderType::Rounded).border_style(theme::FAINT)
}

pub fn titled(title: &str) -> Block<'static> {
    plain().title(Line::from(vec!["─".into(), format!(" {title} ").fg(Color::Reset).bold()]))
}

/// Draws a row of tabs at the top of `area`, with a remark beside them if it fits.
pub fn tabs(names: &[&str], chosen: usize, remark: &str, area: Rect, buffer: &mut Buffer) {
    let titles: Vec<String> = names.iter().map(|name| format!(" {name} ")).collect();
    let [row, _] = place::cut(area, 1);
    place::heading(titles.join(" ").into(), remark, row, buffer);
    let tabs = Tabs::new(titles).select(chosen).highlight_style(theme::SELECTED);
    tabs.padding("", "").divider(" ").render(row.inner(Margin::new(1, 0)), buffer);
}

/// The room under the tabs, out to the last column, where a pager has its scrollbar.
pub fn under_tabs(area: Rect) -> Rect {
    let gap = u16::from(area.height >= 16);
    let [_, body] = place::cut(area, 1 + gap);
    let [_, body] = place::cut_left(body, 1);
    body
}

/// The room for a pager in the panel in `area`. Its scrollbar takes the place of the right border.
pub fn pager_room(area: Rect) -> Rect {
    let inside = area.inner(Margin::new(1, 1));
    Rect { x: inside.x + 1, ..inside }
}
