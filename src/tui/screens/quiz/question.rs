//! The page of a quiz that shows one position on the board, with the coach below it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::progress_squares;
use crate::analysis::quiz::{Feedback, Quiz};
use crate::analysis::training::{Exercise, ROUND_LENGTH, Source};
use crate::engine::players::{Opponent, PlayerName};
use crate::engine::rules::Choice;
use crate::tui::screen::DrawContext;
use crate::tui::theme;
use crate::tui::widgets::board::{Board, BoardLayout, caption};
use crate::tui::widgets::panel::{self, Centered, Heading};
use crate::tui::widgets::{explanation, pager};

/// A widget that shows one question of a quiz.
pub struct QuestionPage<'a> {
    pub quiz: &'a Quiz,
    pub title: Line<'static>,
    pub index: usize,
    /// This is `None` until the question has been answered.
    pub feedback: Option<Feedback>,
    pub context: &'a DrawContext<'a>,
}

impl Widget for QuestionPage<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let layout = BoardLayout::new(area);
        let mut board = Board::new(self.exercise().game, Opponent::CLASSIC, self.context.glyphs);
        board.set_rolls(&self.exercise().rolls);
        board.caption = self.caption();
        board.render(layout.board, buf);

        let mut coach_area = layout.lower;
        let mut title = self.title.clone();
        if layout.is_lower_framed() {
            let block = panel::titled(self.own_mistake_note().unwrap_or("Best play"));
            let [words, progress] =
                block.inner(layout.lower).layout(&Layout::vertical([Fill(1), Length(1)]));
            block.render(layout.lower, buf);
            progress_squares(&self.quiz.answers).centered().render(progress, buf);
            coach_area = words;
        } else if self.feedback.is_some() {
            // The explanation needs the caption's empty row, and the note takes the title's place.
            coach_area = Rect { y: coach_area.y - 1, height: coach_area.height + 1, ..coach_area };
            title = self.own_mistake_note().map_or(title, Line::from);
        }
        let coach_area = coach_area.inner(Margin::new(1, 0));
        Centered(self.coach(coach_area.as_size())).render(coach_area, buf);
        let remark = format!("{} of {ROUND_LENGTH}", self.index + 1);
        Heading { title, remark: &remark }.render(layout.heading, buf);
    }
}

impl QuestionPage<'_> {
    fn exercise(&self) -> &Exercise {
        &self.quiz.exercises[self.index]
    }

    /// Returns the lines under the dice: the question, or whether the answer was right.
    fn caption(&self) -> Vec<Line<'static>> {
        let exercise = self.exercise();
        let Exercise { game, advice, .. } = exercise;
        let chose = |choice: Choice| format!("You chose to {}", choice.verb(game.kind()));
        let result = match self.feedback {
            None if !self.context.shows_prompt => return Vec::new(),
            None => return vec![Line::default(), caption::question(game, PlayerName::You)],
            Some(Feedback::Right) => caption::badge("RIGHT", theme::GREEN, chose(advice.best)),
            Some(Feedback::Wrong) if exercise.is_close() => {
                caption::badge("WRONG", theme::RED, "But it was close".into())
            }
            Some(Feedback::Wrong) => {
                caption::badge("WRONG", theme::RED, chose(advice.best.other()))
            }
            Some(Feedback::AlreadyAnswered) => {
                caption::badge("ALREADY ANSWERED", theme::GOLD, "in another window".into())
            }
        };
        vec![result, Line::default()]
    }

    /// Returns as much of what the coach says as fits in `size`.
    fn coach(&self, size: Size) -> Vec<Line<'static>> {
        if self.feedback.is_none() {
            let words = if self.index == 0 { self.quiz.introduction() } else { String::new() };
            return pager::wrap(&words, size.width).collect();
        }
        explanation::lines(&self.exercise().explanation, size)
    }

    /// Returns the note that tells the player that this was one of their own mistakes.
    fn own_mistake_note(&self) -> Option<&'static str> {
        match (self.exercise().source, self.feedback?) {
            (Source::Generated, _) => None,
            (Source::OwnMistake { .. }, Feedback::Right) => Some("Your mistake in a past game"),
            (Source::OwnMistake { .. }, _) => Some("A past game's mistake, again"),
        }
    }
}
