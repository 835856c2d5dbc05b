//! Placing things in an area. `Layout` and `Rect::centered` run a constraint solver, which would
//! add a tenth to the time of the first frame.

use ratatui::prelude::*;

use super::pager;
use crate::tui::theme;

/// No more room than is comfortable to read.
pub fn page(area: Rect) -> Rect {
    middle(area, 100, 42)
}

/// The first `height` rows, and the rest.
pub fn cut(area: Rect, height: u16) -> [Rect; 2] {
    let top = Rect { height: height.min(area.height), ..area };
    [top, Rect { y: top.bottom(), height: area.height - top.height, ..area }]
}

/// All but the last `height` rows, and those.
pub fn cut_foot(area: Rect, height: u16) -> [Rect; 2] {
    cut(area, area.height.saturating_sub(height))
}

/// The first `width` columns, and the rest.
pub fn cut_left(area: Rect, width: u16) -> [Rect; 2] {
    let left = Rect { width: width.min(area.width), ..area };
    [left, Rect { x: left.right(), width: area.width - left.width, ..area }]
}

/// At most this much of the middle of `area`.
pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

pub fn say(text: &str, area: Rect, buffer: &mut Buffer) {
    centred(pager::wrap(text, area.width).collect(), area, buffer);
}

pub fn centred(lines: Vec<Line>, area: Rect, buffer: &mut Buffer) {
    let area = middle(area, area.width, lines.len() as u16);
    for (line, row) in lines.iter().zip(area.rows()) {
        line.render(middle(row, line.width() as u16, 1), buffer);
    }
}

/// A screen's top line. The remark at its right is left out where it would not fit.
pub fn heading(title: Line, remark: &str, row: Rect, buffer: &mut Buffer) {
    let row = row.inner(Margin::new(1, 0));
    let remark = Line::styled(remark, theme::FAINT).right_aligned();
    if title.width() + remark.width() < row.width.into() {
        let [_, right] = cut_left(row, title.width() as u16);
        remark.render(right, buffer);
    }
    title.render(row, buffer);
}
