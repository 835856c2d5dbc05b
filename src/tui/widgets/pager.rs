//! Things that wrap and scroll: the transcript, and every page of reading.

use ratatui::prelude::*;
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState};

use crate::tui::input::motion::Motion;
use crate::tui::theme;

pub trait Entry {
    fn rows(&self, width: u16) -> Vec<Line<'static>>;
}

/// A line of text in one style.
impl Entry for Span<'static> {
    fn rows(&self, width: u16) -> Vec<Line<'static>> {
        wrap(&self.content, width).map(|row| row.style(self.style)).collect()
    }
}

pub struct Pager<T = Span<'static>> {
    /// Entries may be added, and the last may be changed.
    pub entries: Vec<T>,
    /// The entries as wrapped for `size`, kept so that a frame costs the same however many there are.
    rows: Vec<Row>,
    size: Size,
    top: Top,
}

struct Row {
    entry: usize,
    line: Line<'static>,
}

#[derive(Clone, Copy, PartialEq)]
enum Top {
    Row(usize),
    FollowsEnd,
}

impl Pager {
    pub fn page(text: &str) -> Pager {
        Pager::at_top(paragraphs(text))
    }
}

impl<T: Entry> Pager<T> {
    pub fn at_top(entries: Vec<T>) -> Pager<T> {
        Pager { entries, top: Top::Row(0), ..Pager::log() }
    }

    /// Empty, and following what is added.
    pub fn log() -> Pager<T> {
        Pager { entries: Vec::new(), rows: Vec::new(), size: Size::ZERO, top: Top::FollowsEnd }
    }

    pub fn scroll(&mut self, motion: Motion) {
        let last = self.last_top();
        let page = self.size.height.saturating_sub(1).max(1).into();
        let top = motion.from(self.first_in_view(), last, page);
        self.top = if top < last { Top::Row(top) } else { Top::FollowsEnd };
    }

    pub fn is_following(&self) -> bool {
        self.top == Top::FollowsEnd
    }

    /// Wraps for `area`, whose last column is the scrollbar's.
    pub fn fit(&mut self, area: Rect) {
        let size = Size::new(area.width.saturating_sub(2), area.height);
        // The last entry wrapped may have grown since.
        let last_wrapped = self.rows.last().filter(|_| size.width == self.size.width);
        let from = last_wrapped.map_or(0, |row| row.entry);
        self.size = size;
        self.rows.truncate(self.rows.partition_point(|row| row.entry < from));
        for entry in from..self.entries.len() {
            let lines = self.entries[entry].rows(size.width);
            self.rows.extend(lines.into_iter().map(|line| Row { entry, line }));
        }
    }

    pub fn draw(&self, area: Rect, buffer: &mut Buffer) {
        let last = self.last_top();
        let top = self.first_in_view();
        for (Row { line, .. }, place) in self.rows[top..].iter().zip(area.rows()) {
            let width = self.size.width.min(line.width() as u16);
            line.render(Rect { width, ..place }, buffer);
        }
        if last > 0 && !area.is_empty() {
            Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .begin_symbol(None)
                .end_symbol(None)
                .track_symbol(Some("│"))
                .thumb_symbol("┃")
                .style(theme::FAINT)
                .render(area, buffer, &mut ScrollbarState::new(last + 1).position(top));
        }
    }

    fn first_in_view(&self) -> usize {
        match self.top {
            Top::Row(row) => row.min(self.last_top()),
            Top::FollowsEnd => self.last_top(),
        }
    }

    fn last_top(&self) -> usize {
        self.rows.len().saturating_sub(self.size.height.into())
    }
}

/// A paragraph's first line is a heading, unless it is indented or ends a sentence.
pub fn paragraphs(text: &str) -> Vec<Span<'static>> {
    let mut lines = Vec::new();
    let mut is_first = true;
    for line in text.lines() {
        let is_heading = is_first && !line.starts_with(' ') && !line.ends_with('.');
        let style = if is_heading { theme::STRONG } else { Style::new() };
        lines.push(Span::styled(line.to_owned(), style));
        is_first = line.is_empty();
    }
    lines
}

/// A line laid out in columns is continued further in, so that its table still reads.
pub fn wrap(line: &str, width: u16) -> impl Iterator<Item = Line<'static>> + use<'_> {
    let indent = if line.contains("  ") { "    " } else { "" };
    let options = textwrap::Options::new(width.into())
        .subsequent_indent(indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(line, options).into_iter().map(|row| Line::raw(row.into_owned()))
}
