//! A scrolling view of wrapped text, for the transcript and for pages of reading. `Paragraph` is
//! not used because it would wrap a whole long game again for every frame, and cannot follow new
//! lines.

use ratatui::prelude::*;
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState};

use crate::tui::keyboard::motion::Motion;
use crate::tui::theme;

/// An entry of a [`Pager`], which can be wrapped to a width.
pub trait WrapText {
    fn rows(&self, width: u16) -> Vec<Line<'static>>;
}

/// A line of text in one style.
impl WrapText for Span<'static> {
    fn rows(&self, width: u16) -> Vec<Line<'static>> {
        wrap(&self.content, width).map(|row| row.style(self.style)).collect()
    }
}

/// A widget that shows a scrolling list of entries, with a scrollbar in its last column. Between
/// frames, entries may be added and only the last one may change.
pub struct Pager<'a, T>(pub &'a [T]);

/// The scroll position of a [`Pager`], and its cache of wrapped rows.
#[derive(Default)]
pub struct PagerState {
    /// The entries as wrapped for `size`. They are cached so that a frame costs the same however
    /// many there are.
    rows: Vec<WrappedRow>,
    size: Size,
    top: usize,
    /// Whether the view stays at the end as entries are added.
    is_following: bool,
}

/// One row of the view, and the index of the entry that it came from.
struct WrappedRow {
    entry: usize,
    line: Line<'static>,
}

impl PagerState {
    /// Returns a state that starts at the end and follows new entries.
    pub fn following() -> PagerState {
        PagerState { is_following: true, ..PagerState::default() }
    }

    pub fn scroll(&mut self, motion: Motion) {
        let page = self.size.height.saturating_sub(1).max(1).into();
        self.top = motion.apply(self.first_in_view(), self.last_top(), page);
        self.is_following = self.top == self.last_top();
    }

    pub fn is_following(&self) -> bool {
        self.is_following
    }

    fn rewrap(&mut self, entries: &[impl WrapText], size: Size) {
        // The last cached entry may have grown, so it is wrapped again.
        let last_wrapped = self.rows.last().filter(|_| size.width == self.size.width);
        let from = last_wrapped.map_or(0, |row| row.entry);
        self.size = size;
        self.rows.truncate(self.rows.partition_point(|row| row.entry < from));
        for (entry, text) in entries.iter().enumerate().skip(from) {
            let lines = text.rows(size.width);
            self.rows.extend(lines.into_iter().map(|line| WrappedRow { entry, line }));
        }
    }

    fn first_in_view(&self) -> usize {
        if self.is_following { self.last_top() } else { self.top.min(self.last_top()) }
    }

    fn last_top(&self) -> usize {
        self.rows.len().saturating_sub(self.size.height.into())
    }
}

impl<T: WrapText> StatefulWidget for Pager<'_, T> {
    type State = PagerState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut PagerState) {
        state.rewrap(self.0, Size::new(area.width.saturating_sub(2), area.height));
        let last = state.last_top();
        let top = state.first_in_view();
        for (WrappedRow { line, .. }, row) in state.rows[top..].iter().zip(area.rows()) {
            buf.set_line(row.x, row.y, line, state.size.width);
        }
        if last > 0 && !area.is_empty() {
            scrollbar().render(area, buf, &mut ScrollbarState::new(last + 1).position(top));
        }
    }
}

pub fn scrollbar() -> Scrollbar<'static> {
    Scrollbar::new(ScrollbarOrientation::VerticalRight)
        .begin_symbol(None)
        .end_symbol(None)
        .track_symbol(Some("│"))
        .thumb_symbol("┃")
        .style(theme::DIM)
}

/// Splits text into entries for a pager. A paragraph's first line becomes a bold heading, unless it
/// is indented or ends with a full stop.
pub fn paragraphs(text: &str) -> Vec<Span<'static>> {
    let mut lines = Vec::new();
    let mut is_first = true;
    for line in text.lines() {
        let is_heading = is_first && !line.starts_with(' ') && !line.ends_with('.');
        let style = if is_heading { theme::BOLD } else { Style::new() };
        lines.push(Span::styled(line.to_owned(), style));
        is_first = line.is_empty();
    }
    lines
}

/// Wraps a line to `width`. If the line is part of a table, its continuation is indented.
pub fn wrap(line: &str, width: u16) -> impl Iterator<Item = Line<'static>> + use<'_> {
    let indent = if line.contains("  ") { "    " } else { "" };
    let options = textwrap::Options::new(width.into())
        .subsequent_indent(indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(line, options).into_iter().map(|row| Line::raw(row.into_owned()))
}

/// Puts paragraphs one below the other, with a blank row between them if all that fits in `height`.
pub fn stack(paragraphs: Vec<Text<'static>>, height: usize) -> Text<'static> {
    let rows: Vec<Vec<Line>> = paragraphs.into_iter().map(|text| text.lines).collect();
    let spaced = rows.join(&Line::default());
    if spaced.len() <= height { spaced.into() } else { rows.concat().into() }
}
