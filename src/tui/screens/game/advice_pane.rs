//! The pane under the board that shows advice on the present choice.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::Clear;

use crate::analysis::explanation::Explanation;
use crate::engine::players::PlayerName;
use crate::engine::rules::Game;
use crate::engine::solver::Solution;
use crate::tui::theme;
use crate::tui::widgets::board::{BoardLayout, CAPTION_HEIGHT, MIN_FRAMED_HEIGHT};
use crate::tui::widgets::explanation;
use crate::tui::widgets::panel::{self, Centered};

/// The rows for the frame and the whole explanation.
const FULL_HEIGHT: u16 = 2 + explanation::FULL_HEIGHT;
/// The rows for the frame and two sentences.
const MIN_HEIGHT: u16 = 4;

/// A widget that shows the coach's explanation of the present choice.
pub struct AdvicePane<'a> {
    pub game: &'a Game,
    pub solution: &'a Solution,
    pub mover: PlayerName,
    /// The line of the board's caption that the pane covers, if it covers the caption.
    pub footer: Option<Line<'static>>,
}

/// Returns true if the window is so low that the pane also needs the rows of the board's caption.
pub fn covers_caption(layout: &BoardLayout) -> bool {
    layout.lower.height < MIN_HEIGHT
}

/// Returns the pane's area, and leaves what remains for the transcript in `layout`.
pub fn take_area(layout: &mut BoardLayout) -> Rect {
    let lower = layout.lower;
    if lower.height >= FULL_HEIGHT + MIN_FRAMED_HEIGHT {
        let [advice, rest] = lower.layout(&Layout::vertical([Length(FULL_HEIGHT), Fill(1)]));
        layout.lower = rest;
        return advice;
    }
    let covered = if covers_caption(layout) { CAPTION_HEIGHT } else { 0 };
    layout.lower = Rect::ZERO;
    Rect { y: lower.y - covered, height: lower.height + covered, ..lower }
}

impl Widget for AdvicePane<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let inside = panel::plain().inner(area);
        let mut title = match self.mover {
            PlayerName::You => String::from("Best play"),
            mover => format!("Best play for {}", mover.in_sentence()),
        };
        let mut lines = vec![Line::styled("There is no choice to make.", theme::DIM)];
        if let Some(explanation) = Explanation::new(self.game, self.solution, self.mover) {
            lines = explanation::lines(&explanation, inside.as_size());
            // A narrow pane may have no room for the verdict beside the rule.
            let verdict = explanation.full_verdict();
            if !lines.iter().any(|line| line.to_string().starts_with(&verdict)) {
                title = format!("{title}: {}", explanation.verdict);
            }
        }
        let mut frame = panel::titled(&title).border_style(theme::GOLD);
        if let Some(mut footer) = self.footer {
            footer.spans.insert(0, " ".into());
            footer.push_span(" ");
            frame = frame.title_bottom(footer.centered());
        }
        Clear.render(area, buf);
        frame.render(area, buf);
        Centered(lines).render(inside, buf);
    }
}
