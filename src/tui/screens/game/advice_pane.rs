//! The pane under the board that shows advice on the present choice.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::Clear;

use crate::analysis::odds;
use crate::analysis::threshold::Threshold;
use crate::engine::players::PlayerName;
use crate::engine::rules::{Game, GameKind};
use crate::engine::solver::{Advice, Solution};
use crate::tui::theme;
use crate::tui::widgets::board::{BoardLayout, CAPTION_HEIGHT, MIN_FRAMED_HEIGHT};
use crate::tui::widgets::explanation;
use crate::tui::widgets::panel::{self, Centered};

/// The rows for the frame, the chances and the whole explanation.
const FULL_HEIGHT: u16 = 3 + explanation::FULL_HEIGHT;
/// The rows for the frame and two sentences.
const MIN_HEIGHT: u16 = 4;
const TITLE: &str = "The coach";

/// A widget that shows the chance after each option, and the threshold.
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
        let mut title = TITLE.to_owned();
        let mut lines: Vec<Line> = Vec::new();
        match self.solution.advice(self.game, self.game.turn()) {
            None => lines.push(Line::styled("There is no choice to make.", theme::DIM)),
            Some(advice) => {
                if inside.height >= explanation::FULL_HEIGHT {
                    lines.push(self.chances(&advice, inside.width).into());
                } else {
                    title = short_chances(&advice, self.game.kind());
                }
                let room = Size::new(inside.width, inside.height - lines.len() as u16);
                let threshold = Threshold::new(self.game, self.solution);
                lines.extend(explanation::lines(&threshold, self.mover, room));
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

impl AdvicePane<'_> {
    /// Returns the sentence that gives both chances, in a short form if `width` requires it.
    fn chances(&self, advice: &Advice, width: u16) -> String {
        let comparison = odds::compare(advice, self.game.kind());
        let long = format!("{} chance with best play: {comparison}", self.mover.possessive());
        if long.len() <= width.into() { long } else { short_chances(advice, self.game.kind()) }
    }
}

fn short_chances(advice: &Advice, kind: GameKind) -> String {
    format!("Best play: {}", odds::chances(advice, kind))
}
