//! The review's first page: the grade, the statements, the chart and the mistakes.

use ratatui::prelude::*;
use ratatui::widgets::{Row, Table};

use crate::analysis::figures::scores;
use crate::analysis::grade::Decision;
use crate::analysis::review::Review;
use crate::engine::rules::Seat;
use crate::tui::look::Glyphs;
use crate::tui::theme;
use crate::tui::widgets::{lettering, pager, picker, place};

/// Below this, the page has the statements in brief and no large figures.
const ROOMY: Size = Size::new(70, 16);

pub struct Overview<'a> {
    pub review: &'a Review,
    pub mistakes: &'a [Decision],
    pub picked: usize,
    pub glyphs: Glyphs,
}

impl Overview<'_> {
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) {
        let is_roomy = area.width >= ROOMY.width && area.height >= ROOMY.height;
        let rest =
            if is_roomy { self.draw_grades(area, buffer) } else { self.draw_brief(area, buffer) };
        let wanted = self.mistakes.len() as u16 + 1;
        let [plot, list] = place::cut_foot(rest, wanted.min(rest.height * 2 / 5).max(2));
        self.draw_chart(plot, buffer);
        if self.mistakes.is_empty() {
            place::centred(vec!["No mistakes to go back to.".fg(theme::GREY).into()], list, buffer);
        } else {
            self.draw_mistakes(list, buffer);
        }
    }

    /// Returns the room that is left.
    fn draw_grades(&self, area: Rect, buffer: &mut Buffer) -> Rect {
        let graded = self.review.graded();
        let scale = if area.height >= 30 && graded.len() == 1 { 2 } else { 1 };
        let figure_width = 2 + 17 * scale;
        let figure_height = 2 + 3 * scale + u16::from(self.glyphs == Glyphs::Ascii);
        let [mut figures, words] = place::cut_left(area, figure_width * graded.len() as u16 + 1);
        let mut lines: Vec<Line> = Vec::new();
        for (index, statement) in self.statements(graded.len()).iter().enumerate() {
            let style = if index < graded.len() { theme::STRONG } else { Style::new() };
            lines.extend(pager::wrap(statement, words.width - 1).map(|line| line.style(style)));
        }
        let height = figure_height.max(lines.len() as u16);
        figures.height = figure_height;
        for seat in graded {
            let [figure, rest] = place::cut_left(figures, figure_width);
            self.draw_figure(seat, figure, buffer);
            figures = rest;
        }
        let [words, _] = place::cut(words, height);
        let words = place::middle(words, words.width, lines.len() as u16);
        Text::from(lines).render(words, buffer);
        let [_, rest] = place::cut(area, height + 1);
        rest
    }

    /// Beside two figures there is room only for the short forms.
    fn statements(&self, figures: usize) -> Vec<String> {
        if figures == 1 {
            return self.review.statements();
        }
        let mut statements = self.review.statements_in_brief();
        statements.extend(Seat::BOTH.into_iter().filter_map(|seat| self.review.leaning(seat)));
        statements
    }

    fn draw_figure(&self, seat: Seat, area: Rect, buffer: &mut Buffer) {
        let Some(accuracy) = self.review.accuracy(seat) else { return };
        let opponent = self.review.record.opponent;
        let colour = if opponent.is_human() { theme::seat(seat) } else { theme::GOLD };
        let [figure, label] = place::cut_foot(area, 1);
        lettering::figure(accuracy.shown(), 3, colour, figure, self.glyphs, buffer);
        let words =
            if opponent.is_human() { opponent.name(seat).to_string() } else { "% accuracy".into() };
        place::centred(vec![words.fg(colour).into()], label, buffer);
    }

    /// Returns the room that is left.
    fn draw_brief(&self, area: Rect, buffer: &mut Buffer) -> Rect {
        let statements = self.review.statements_in_brief();
        let [words, rest] = place::cut(area, statements.len() as u16);
        Text::from_iter(statements).bold().render(words, buffer);
        rest
    }

    fn draw_mistakes(&self, area: Rect, buffer: &mut Buffer) {
        let is_wide = area.width >= 60;
        let stake = self.review.record.rules().kind().stake_name();
        let head = Row::new(["#", "who", "score", stake, "chose", "best", "cost", ""]);
        let who = if is_wide && self.review.record.opponent.is_human() { 10 } else { 0 };
        let widths = if is_wide { [4, who, 10, 6, 8, 7, 7, 9] } else { [3, 0, 9, 5, 7, 6, 5, 0] };
        let rows = (1..).zip(self.mistakes).map(|(number, mistake)| self.row(number, mistake));
        let table = Table::new(rows, widths).header(head.style(theme::FAINT));
        picker::draw(table, self.picked, Rect { width: area.width - 1, ..area }, buffer);
    }

    fn row(&self, number: usize, mistake: &Decision) -> Row<'static> {
        let game = &mistake.game;
        Row::new([
            number.to_string(),
            self.review.record.opponent.name(mistake.seat()).to_string(),
            scores(game),
            game.stake().to_string(),
            mistake.chose.verb(game.kind()).into(),
            mistake.advice.best.verb(game.kind()).into(),
            format!("{:4.1}", mistake.cost()),
            mistake.severity().unwrap_or_default().into(),
        ])
    }
}
