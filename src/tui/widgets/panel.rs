//! The common parts of a page: frames, headings, tabs and tables.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, HighlightSpacing, Padding, Paragraph, Row, Table, Tabs};

use super::pager;
use crate::tui::breakpoints::SPACED_PAGE;
use crate::tui::theme;

/// The largest page that is comfortable to read.
const MAX_PAGE: Size = Size::new(100, 42);

/// A widget that centres lines both horizontally and vertically.
pub struct Centered<'a>(pub Vec<Line<'a>>);

/// A screen's top line. The remark at its right is left out where it would not fit.
pub struct Heading<'a> {
    pub title: Line<'static>,
    pub remark: &'a str,
}

/// A row of tabs, with a remark at its right.
pub struct TabBar<'a> {
    pub names: &'a [&'a str],
    pub selected: usize,
    pub remark: &'a str,
}

/// Returns a frame with no title.
pub fn plain() -> Block<'static> {
    Block::bordered().border_type(BorderType::Rounded).border_style(theme::DIM)
}

/// Returns a frame with a bold title.
pub fn titled(title: &str) -> Block<'static> {
    plain().title(Line::from(vec!["─".into(), format!(" {title} ").fg(Color::Reset).bold()]))
}

/// A column of a [`selectable_table`].
pub struct Column<'a, T> {
    title: &'static str,
    width: u16,
    text: Box<dyn Fn(&T) -> Span<'static> + 'a>,
}

impl<'a, T> Column<'a, T> {
    /// `text` returns this column's cell for one item.
    pub fn new<S>(title: &'static str, width: u16, text: impl Fn(&T) -> S + 'a) -> Self
    where
        S: Into<Span<'static>>,
    {
        Column { title, width, text: Box::new(move |item| text(item).into()) }
    }
}

/// Returns a table with a row for each item, in which the selected row is marked.
pub fn selectable_table<'a, T: 'a>(
    items: impl IntoIterator<Item = &'a T>,
    columns: &[Column<T>],
) -> Table<'static> {
    let row = |item: &T| Row::new(columns.iter().map(|column| (column.text)(item)));
    Table::new(items.into_iter().map(row), columns.iter().map(|column| column.width))
        .header(Row::new(columns.iter().map(|column| column.title)).style(theme::DIM))
        .column_spacing(0)
        .highlight_symbol("▸ ")
        .highlight_spacing(HighlightSpacing::Always)
        .row_highlight_style(theme::SELECTED)
}

/// Returns the centre of `area`, limited to a size that is comfortable to read.
pub fn page(area: Rect) -> Rect {
    area.centered(Length(MAX_PAGE.width), Length(MAX_PAGE.height))
}

/// Splits a page into its row of tabs and its body.
pub fn tabbed_page(area: Rect) -> [Rect; 2] {
    let gap = u16::from(area.height >= SPACED_PAGE);
    let [tabs, body] = page(area).layout(&Layout::vertical([Length(1), Fill(1)]).spacing(gap));
    [tabs, body.inner(Margin::new(1, 0))]
}

/// Returns the area for a pager inside a frame. The scrollbar replaces the right border.
pub fn pager_area(area: Rect) -> Rect {
    Block::new().padding(Padding::new(2, 0, 1, 1)).inner(area)
}

impl Centered<'_> {
    pub fn wrapped(text: &str, width: u16) -> Centered<'static> {
        Centered(pager::wrap(text, width).collect())
    }
}

impl Widget for Centered<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = area.centered_vertically(Length(self.0.len() as u16));
        Paragraph::new(self.0).centered().render(area, buf);
    }
}

impl Heading<'_> {
    /// Returns true if the title, the remark, a gap and both margins fit in `width`.
    pub fn fits(&self, width: u16) -> bool {
        self.title.width() + Span::raw(self.remark).width() + 3 <= width.into()
    }
}

impl Widget for Heading<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let inside = area.inner(Margin::new(1, 0));
        if self.fits(area.width) {
            Line::from(Span::styled(self.remark, theme::DIM)).right_aligned().render(inside, buf);
        }
        self.title.render(inside, buf);
    }
}

impl Widget for TabBar<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let titles: Vec<String> = self.names.iter().map(|name| format!(" {name} ")).collect();
        Heading { title: titles.join(" ").into(), remark: self.remark }.render(area, buf);
        let tabs = Tabs::new(titles).select(self.selected).highlight_style(theme::SELECTED);
        tabs.padding("", "").divider(" ").render(area.inner(Margin::new(1, 0)), buf);
    }
}
