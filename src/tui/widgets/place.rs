//! Placing things in an area.

use ratatui::prelude::*;

use super::pager;

/// No more room than is comfortable to read.
pub fn page(area: Rect) -> Rect {
    middle(area, 90, 42)
}

/// The first `height` rows, and the rest. `Layout` would add a tenth to the time of the first frame.
pub fn cut(area: Rect, height: u16) -> [Rect; 2] {
    let top = Rect { height: height.min(area.height), ..area };
    [top, Rect { y: top.bottom(), height: area.height - top.height, ..area }]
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
