//! One side's name, score and way to the goal.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Flex;
use ratatui::prelude::*;

use super::Board;
use crate::engine::rules::Seat;
use crate::tui::capabilities::Glyphs;
use crate::tui::theme;
use crate::tui::widgets::big_text::BigText;
use crate::tui::widgets::panel::{self, Centered};
use crate::tui::widgets::score_bar::ScoreBar;

/// A panel, or in a small window a single row.
pub struct SideView<'a> {
    pub board: &'a Board,
    pub seat: Seat,
}

impl Widget for SideView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.height > 1 { self.render_panel(area, buf) } else { self.render_row(area, buf) }
    }
}

impl SideView<'_> {
    pub fn score_area(&self, area: Rect) -> Rect {
        if area.height > 1 { self.panel_layout(area)[0] } else { row_layout(area)[1] }
    }

    /// The score, the bar, and the words below it.
    fn panel_layout(&self, area: Rect) -> [Rect; 3] {
        let inside = panel::plain().inner(area);
        // ASCII has no half blocks, and needs a row more.
        let min_height = if self.board.glyphs == Glyphs::Ascii { 5 } else { 0 };
        let score = Length((inside.height * 2 / 5).max(min_height));
        let padding = Length(inside.height / 10);
        let [score, _, bar, words] = inside
            .layout(&Layout::vertical([score, padding, Length(1), Length(3)]).flex(Flex::Center));
        let margin = inside.width / 20;
        [
            score.inner(Margin::new((2 * margin).max(1), 0)),
            bar.inner(Margin::new(1 + margin, 0)),
            words,
        ]
    }

    fn render_panel(&self, area: Rect, buf: &mut Buffer) {
        let SideView { board, seat } = *self;
        let side = &board.sides[seat];
        let color = theme::seat(seat);
        let is_highlighted = board.highlighted == Some(seat);
        let title = if is_highlighted {
            format!(" ▸ {} ", side.name)
        } else {
            format!(" {} ", side.name)
        };
        let frame = panel::plain().title(Line::from(vec!["─".into(), title.fg(color).bold()]));
        frame.border_style(if is_highlighted { color } else { theme::GRAY }).render(area, buf);

        let [score, progress, words] = self.panel_layout(area);
        let highest = board.sides.first.score.max(board.sides.second.score);
        let digits = highest.to_string().len().max(2);
        BigText::number(side.score, digits, color, board.glyphs).render(score, buf);
        bar(board, seat).render(progress, buf);
        let to_go = Line::styled(to_go(board, seat), theme::DIM);
        Centered(vec![to_go, Line::default(), side.remark.clone().into()]).render(words, buf);
    }

    fn render_row(&self, area: Rect, buf: &mut Buffer) {
        let SideView { board, seat } = *self;
        let side = &board.sides[seat];
        let mark = if board.highlighted == Some(seat) { '▸' } else { ' ' };
        let [name, score, progress, _] = row_layout(area);
        format!("{mark} {}", side.name).fg(theme::seat(seat)).bold().render(name, buf);
        format!("{:3}", side.score).bold().render(score, buf);
        bar(board, seat).render(progress, buf);
    }
}

/// The name, the score, the bar and a margin.
fn row_layout(area: Rect) -> [Rect; 4] {
    area.layout(&Layout::horizontal([Length(11), Length(4), Fill(1), Length(1)]))
}

fn bar(board: &Board, seat: Seat) -> ScoreBar {
    let game = &board.game;
    let score = board.sides[seat].score;
    let stake = if seat == game.turn() { game.stake() } else { 0 };
    let share = |points: u32| f64::from(points) / f64::from(game.goal());
    ScoreBar {
        filled: share(score),
        pending: share(score + stake),
        color: theme::seat(seat),
        rest: theme::GRAY,
    }
}

fn to_go(board: &Board, seat: Seat) -> String {
    let goal = board.game.goal();
    let score = board.sides[seat].score;
    let other_score = board.game.score(seat.other());
    if score >= goal {
        "goal reached".into()
    } else if other_score >= goal && !board.game.is_over() {
        format!("{} to tie", other_score - score)
    } else {
        format!("{} to go", goal - score)
    }
}
