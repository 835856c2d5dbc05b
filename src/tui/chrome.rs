//! What surrounds every screen: the key bar, the notice above it, and panels.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Padding};

use super::keys::Binding;
use super::{pager, theme};

pub const WORKING: &str = "Working it out...";
const SMALLEST: Size = Size::new(40, 12);
/// Past this a screen is centred, since more room would only be emptier.
const LARGEST: Size = Size::new(200, 58);

pub fn fits(area: Rect) -> bool {
    area.width >= SMALLEST.width && area.height >= SMALLEST.height
}

pub fn is_compact(area: Rect) -> bool {
    area.width < 80 || area.height < 20
}

pub fn ask_for_room(area: Rect, buffer: &mut Buffer) {
    let text = format!("Needs {}x{}. Window too small. Q quits.", SMALLEST.width, SMALLEST.height);
    say(&text, area, buffer);
}

/// Draws the bottom lines, and returns the room that is left for the screen.
pub fn draw(
    bindings: Vec<Binding>,
    notices: &[(Style, String)],
    area: Rect,
    buffer: &mut Buffer,
) -> Rect {
    let notices: Vec<Line> = notices
        .iter()
        .flat_map(|(style, text)| pager::wrap(text, area.width - 2).map(|row| row.style(*style)))
        .collect();
    // Where there is room a line is set aside, so that a hint does not move the screen.
    let height = (notices.len() as u16).clamp(u16::from(!is_compact(area)), area.height / 3);
    let [above, bar] = cut(area, area.height - 1);
    let [body, notice] = cut(above, above.height - height);
    let margin = Margin::new(1 + area.width.saturating_sub(LARGEST.width) / 2, 0);
    Text::from(notices).render(notice.inner(margin), buffer);
    let bar = bar.inner(margin);
    let bar = Rect { width: bar.width + 1, ..bar };
    key_bar(bindings, bar.width).render(bar, buffer);
    middle(body, LARGEST.width, LARGEST.height)
}

fn key_bar(mut bindings: Vec<Binding>, width: u16) -> Line<'static> {
    loop {
        let spans = bindings.iter().flat_map(|binding| {
            let verb = format!(" {}", binding.verb);
            [Span::raw("  "), Span::styled(binding.label, theme::STRONG), Span::raw(verb)]
        });
        let bar: Line = spans.skip(1).collect();
        match (0..bindings.len()).max_by_key(|&index| bindings[index].rank) {
            Some(least_needed) if bar.width() > width.into() => bindings.remove(least_needed),
            _ => return bar,
        };
    }
}

pub fn panel(title: &str) -> Block<'static> {
    Block::bordered().border_type(BorderType::Rounded).title(format!(" {title} ").bold())
}

/// A panel whose title is a row of tabs.
pub fn tabs(names: &[&str], chosen: usize) -> Block<'static> {
    let tabs = names.iter().enumerate().map(|(index, name)| match index == chosen {
        true => Span::styled(format!(" ▸ {name} "), theme::SELECTED),
        false => Span::raw(format!(" {name} ")),
    });
    Block::bordered().border_type(BorderType::Rounded).title(Line::from_iter(tabs))
}

/// No more room than is comfortable to read.
pub fn page(area: Rect) -> Rect {
    middle(area, 90, 42)
}

/// Draws a panel around a pager, whose scrollbar takes the place of the right border.
pub fn paged(panel: Block, pager: &mut pager::Pager, area: Rect, buffer: &mut Buffer) {
    let inside = panel.clone().padding(Padding::left(1)).inner(area);
    panel.render(area, buffer);
    pager.draw(Rect { width: inside.width + 1, ..inside }, buffer);
}

/// The first `height` rows, and the rest. `Layout` would add a tenth to the time of the first frame.
pub fn cut(area: Rect, height: u16) -> [Rect; 2] {
    let top = Rect { height: height.min(area.height), ..area };
    [top, Rect { y: top.bottom(), height: area.height - top.height, ..area }]
}

/// At most this much of the middle of `area`.
pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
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
