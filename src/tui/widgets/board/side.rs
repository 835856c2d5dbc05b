//! One player's name, score and progress towards the goal.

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

const NAME_WIDTH: u16 = 11;
const SCORE_WIDTH: u16 = 4;
const TEXT_HEIGHT: u16 = 3;
/// ASCII has no half blocks, so its large digits need an extra row.
const MIN_ASCII_SCORE_HEIGHT: u16 = 5;

/// A widget for one player: a panel, or a single row in a small window.
pub struct SideView<'a> {
    pub board: &'a Board,
    pub seat: Seat,
}

impl Widget for SideView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.height > 1 { self.render_panel(area, buf) } else { self.render_row(area, buf) }
    }
}

/// The areas within one player's panel or row.
pub struct SideLayout {
    pub score: Rect,
    bar: Rect,
    /// The area for the name in a row, or for the lines below the bar in a panel.
    text: Rect,
}

impl SideLayout {
    pub fn new(area: Rect, glyphs: Glyphs) -> SideLayout {
        if area.height <= 1 {
            let columns = [Length(NAME_WIDTH), Length(SCORE_WIDTH), Fill(1), Length(1)];
            let [text, score, bar, _] = area.layout(&Layout::horizontal(columns));
            return SideLayout { score, bar, text };
        }
        let inside = panel::plain().inner(area);
        let min_height = if glyphs == Glyphs::Ascii { MIN_ASCII_SCORE_HEIGHT } else { 0 };
        let score = Length((inside.height * 2 / 5).max(min_height));
        let padding = Length(inside.height / 10);
        let rows = Layout::vertical([score, padding, Length(1), Length(TEXT_HEIGHT)]);
        let [score, _, bar, text] = inside.layout(&rows.flex(Flex::Center));
        let margin = inside.width / 20;
        SideLayout {
            score: score.inner(Margin::new((2 * margin).max(1), 0)),
            bar: bar.inner(Margin::new(1 + margin, 0)),
            text,
        }
    }
}

impl SideView<'_> {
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

        let layout = SideLayout::new(area, board.glyphs);
        let highest = board.sides.first.score.max(board.sides.second.score);
        let digits = highest.to_string().len().max(2);
        BigText::number(side.score, digits, color, board.glyphs).render(layout.score, buf);
        bar(board, seat).render(layout.bar, buf);
        let to_go = Line::styled(to_go(board, seat), theme::DIM);
        Centered(vec![to_go, Line::default(), side.remark.clone().into()]).render(layout.text, buf);
    }

    fn render_row(&self, area: Rect, buf: &mut Buffer) {
        let SideView { board, seat } = *self;
        let side = &board.sides[seat];
        let mark = if board.highlighted == Some(seat) { '▸' } else { ' ' };
        let layout = SideLayout::new(area, board.glyphs);
        format!("{mark} {}", side.name).fg(theme::seat(seat)).bold().render(layout.text, buf);
        format!("{:3}", side.score).bold().render(layout.score, buf);
        bar(board, seat).render(layout.bar, buf);
    }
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
