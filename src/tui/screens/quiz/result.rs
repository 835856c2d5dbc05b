//! The last page of a quiz: the score, and a table of the questions.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Flex;
use ratatui::prelude::*;
use ratatui::widgets::TableState;

use super::progress_squares;
use crate::analysis::numbers::scores;
use crate::analysis::quiz::{Quiz, QuizKind};
use crate::analysis::training::{self, ROUND_LENGTH};
use crate::tui::breakpoints::{LARGE_QUIZ_RESULT, TALL_QUIZ_RESULT, WIDE_QUIZ_RESULT, reaches};
use crate::tui::keyboard::shortcuts::{NO, YES};
use crate::tui::screen::DrawContext;
use crate::tui::theme;
use crate::tui::widgets::big_text::BigText;
use crate::tui::widgets::panel::{self, Centered, Column, Heading};

/// The size of the table with its header and every question.
const TABLE_SIZE: Size = Size::new(34, 1 + ROUND_LENGTH as u16);
/// The size of the score in large digits. Beside the table, it grows with the window.
const FIGURE_SIZE: Size = Size::new(40, 5);
const COLUMN_GAP: u16 = 4;

/// A widget that shows the result of a finished quiz.
pub struct ResultPage<'a> {
    pub quiz: &'a Quiz,
    pub title: Line<'static>,
    /// The selected row of the table.
    pub selected: usize,
    pub context: &'a DrawContext<'a>,
}

/// The areas of the result page.
struct ResultLayout {
    heading: Rect,
    /// The score in large digits. This is empty in a small window.
    figure: Rect,
    squares: Rect,
    summary: Rect,
    table: Rect,
}

impl ResultLayout {
    fn new(area: Rect, summary_height: u16) -> ResultLayout {
        let is_tall = area.height >= TALL_QUIZ_RESULT;
        let gap = u16::from(is_tall);
        let [heading, body] = area.layout(&Layout::vertical([Length(1), Fill(1)]).spacing(gap));
        if reaches(area, WIDE_QUIZ_RESULT) {
            let scale = if reaches(area, LARGE_QUIZ_RESULT) { 2 } else { 1 };
            let columns = Layout::horizontal([FIGURE_SIZE.width * scale, TABLE_SIZE.width]);
            let [left, right] = body.layout(&columns.spacing(COLUMN_GAP).flex(Flex::Center));
            let rows = Layout::vertical([FIGURE_SIZE.height * scale, 1, summary_height]);
            let [figure, squares, summary] = left.layout(&rows.spacing(1).flex(Flex::Center));
            let table = right.centered_vertically(Length(TABLE_SIZE.height));
            return ResultLayout { heading, figure, squares, summary, table };
        }
        let figure_height = if is_tall { FIGURE_SIZE.height } else { 0 };
        let rows =
            Layout::vertical([Length(figure_height), Length(1), Length(summary_height), Fill(1)]);
        let [figure, squares, summary, table] = body.layout(&rows.spacing(gap));
        let table = table.centered_horizontally(Length(TABLE_SIZE.width));
        ResultLayout { heading, figure, squares, summary, table }
    }
}

impl Widget for ResultPage<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let summary = self.summary();
        let layout = ResultLayout::new(area, summary.len() as u16);
        let score = format!("{}/{ROUND_LENGTH}", training::count_right(&self.quiz.answers));
        if !layout.figure.is_empty() {
            BigText::new(&score, theme::GOLD, self.context.glyphs).render(layout.figure, buf);
        }
        progress_squares(&self.quiz.answers).centered().render(layout.squares, buf);
        Centered(summary).render(layout.summary, buf);

        let rows = row_order(self.quiz);
        let table = panel::selectable_table(&rows, &columns(self.quiz));
        let mut state = TableState::new().with_selected(self.selected);
        StatefulWidget::render(table, layout.table, buf, &mut state);
        Heading { title: self.title, remark: "" }.render(layout.heading, buf);
    }
}

impl ResultPage<'_> {
    fn summary(&self) -> Vec<Line<'static>> {
        let session = self.context.session;
        let mut lines: Vec<Line> = Vec::new();
        let sentences = self.quiz.summary(&session.store.training, session.time);
        for (index, sentence) in sentences.into_iter().enumerate() {
            lines.push(if index == 0 { sentence.bold().into() } else { sentence.into() });
        }
        lines.push(match self.quiz.kind {
            QuizKind::Train(_) if !self.context.shows_prompt => Line::default(),
            QuizKind::Train(_) => format!("Another round ({YES} or {NO})?").into(),
            QuizKind::Daily(_) | QuizKind::Practice(_) => {
                Line::styled("Quit to print a result to share.", theme::DIM)
            }
        });
        lines
    }
}

/// Returns the indices of the questions in the order of the table, which has the misses first.
pub fn row_order(quiz: &Quiz) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..quiz.answers.len()).collect();
    indices.sort_by_key(|&index| quiz.answers[index]);
    indices
}

/// Returns the columns of the table. Each row is the index of a question.
fn columns(quiz: &Quiz) -> Vec<Column<'_, usize>> {
    let kind = quiz.rules(0).kind();
    let game = |index: usize| &quiz.exercises[index].game;
    vec![
        Column::new(" #", 4, |index: &usize| format!("{:2}", index + 1)),
        Column::new("score", 9, move |&index: &usize| scores(game(index))),
        Column::new(kind.stake_name(), 5, move |&index: &usize| game(index).stake().to_string()),
        Column::new("better", 8, move |&index: &usize| {
            quiz.exercises[index].advice.best.verb(kind)
        }),
        Column::new(
            "you",
            6,
            |&index: &usize| {
                if quiz.answers[index] { "right".into() } else { "WRONG".bold() }
            },
        ),
    ]
}
