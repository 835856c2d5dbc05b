//! Text that wraps and scrolls: the transcript, and every page of reading.

use ratatui::prelude::*;
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState};

use crate::tui::input::motion::Motion;
use crate::tui::theme;

#[derive(Default)]
pub struct Pager {
    lines: Vec<(Style, String)>,
    /// The last line has no end yet.
    open: bool,
    /// The lines as wrapped for `size`, each with the line it came from. They are kept so that a
    /// frame costs the same however long the text is.
    rows: Vec<(usize, Line<'static>)>,
    size: Size,
    /// The first row in view; `None` follows the end.
    top: Option<usize>,
}

impl Pager {
    /// Opens at the top. A paragraph's first line is a heading unless it is indented or ends a
    /// sentence.
    pub fn page(text: &str) -> Pager {
        let mut pager = Pager { top: Some(0), ..Pager::default() };
        let mut first = true;
        for line in text.lines() {
            let heading = first && !line.starts_with(' ') && !line.ends_with('.');
            pager.lines.push((if heading { theme::STRONG } else { Style::new() }, line.into()));
            first = line.is_empty();
        }
        pager
    }

    pub fn write(&mut self, style: Style, text: &str) {
        for piece in text.split_inclusive('\n') {
            let words = piece.trim_end_matches('\n');
            match self.lines.last_mut() {
                Some((_, line)) if self.open => line.push_str(words),
                _ => self.lines.push((style, words.into())),
            }
            self.open = words.len() == piece.len();
        }
    }

    pub fn scroll(&mut self, motion: Motion) {
        let last = self.last_top();
        let page = self.size.height.saturating_sub(1).max(1).into();
        let top = motion.from(self.first_in_view(), last, page);
        self.top = (top < last).then_some(top);
    }

    pub fn is_following(&self) -> bool {
        self.top.is_none()
    }

    /// The last column of `area` is the scrollbar's.
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) {
        let text = Rect { width: self.size.width, ..area };
        let last = self.last_top();
        let top = self.first_in_view();
        for ((_, row), place) in self.rows[top..].iter().zip(text.rows()) {
            let width = place.width.min(row.width() as u16);
            row.render(Rect { width, ..place }, buffer);
        }
        if last > 0 && !area.is_empty() {
            Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .begin_symbol(None)
                .end_symbol(None)
                .track_symbol(Some("│"))
                .render(area, buffer, &mut ScrollbarState::new(last + 1).position(top));
        }
    }

    fn first_in_view(&self) -> usize {
        self.top.unwrap_or(usize::MAX).min(self.last_top())
    }

    fn last_top(&self) -> usize {
        self.rows.len().saturating_sub(self.size.height.into())
    }

    pub fn fit(&mut self, area: Rect) {
        let size = Size::new(area.width.saturating_sub(2), area.height);
        // The last line wrapped may have grown since.
        let from = match self.rows.last() {
            Some((line, _)) if size.width == self.size.width => *line,
            _ => 0,
        };
        self.size = size;
        self.rows.truncate(self.rows.partition_point(|(line, _)| *line < from));
        for (index, (style, line)) in self.lines.iter().enumerate().skip(from) {
            self.rows.extend(wrap(line, size.width).map(|row| (index, row.style(*style))));
        }
    }
}

/// A line laid out in columns is continued further in, so that its table still reads.
pub fn wrap(line: &str, width: u16) -> impl Iterator<Item = Line<'static>> {
    let indent = if line.contains("  ") { "    " } else { "" };
    let options = textwrap::Options::new(width.into())
        .subsequent_indent(indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(line, options).into_iter().map(|row| Line::raw(row.into_owned()))
}
