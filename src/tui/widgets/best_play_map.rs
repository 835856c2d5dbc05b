//! The map of best play: the stake to hold or bank from, for each range of the two scores.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Flex;
use ratatui::prelude::*;

use super::pager;
use crate::analysis::grade::Decision;
use crate::analysis::lesson;
use crate::engine::players::Opponent;
use crate::engine::rules::{BySeat, Game, GameKind, Seat};
use crate::engine::solver::Solution;
use crate::tui::breakpoints::{SPACED_PAGE, WIDE_MAP_LEGEND};
use crate::tui::theme;

const CELL_WIDTH: usize = 4;
/// The width of a row's label, such as "100–104".
const LABEL_WIDTH: usize = 7;
/// The rows above the grid: whose score it is, and where each column's range starts and ends.
const HEADER_HEIGHT: u16 = 3;
const ROUND_STEPS: [u32; 7] = [1, 2, 5, 10, 25, 50, 100];

/// A widget that shows best play as a grid of figures, shaded so that its shape stands out.
pub struct BestPlayMap {
    pub seat: Seat,
    solution: Solution,
    opponent: Opponent,
    /// This seat's mistakes, costliest first.
    mistakes: Vec<Decision>,
    lesson: String,
    /// For each seat, the score above which best play no longer changes.
    ends: BySeat<u32>,
}

/// The scores that one row or column stands for. The last range of an axis has no end.
#[derive(Clone, Copy)]
struct ScoreRange {
    first: u32,
    last: Option<u32>,
}

impl ScoreRange {
    fn contains(self, score: u32) -> bool {
        self.first <= score && self.last.is_none_or(|last| score <= last)
    }

    fn label(self) -> String {
        match self.last {
            Some(last) if last == self.first => last.to_string(),
            Some(last) => format!("{}–{last}", self.first),
            None => format!("{}+", self.first),
        }
    }
}

impl BestPlayMap {
    pub fn new(
        solution: &Solution,
        seat: Seat,
        opponent: Opponent,
        mistakes: &[Decision],
    ) -> BestPlayMap {
        let goal = solution.rules().goal();
        let mut ends = BySeat { first: goal, second: goal };
        if solution.rules().kind() == GameKind::Pig {
            let holding = lesson::end_of_holding(solution).unwrap_or(ends);
            ends[seat] = holding.first;
            ends[seat.other()] = holding.second;
        }
        let mistakes = mistakes.iter().filter(|mistake| mistake.seat() == seat).copied().collect();
        let lesson = lesson::sentence(solution, seat);
        BestPlayMap { seat, solution: solution.clone(), opponent, mistakes, lesson, ends }
    }

    /// Returns at most `count` ranges for one axis. In Bank, best play changes most near the goal,
    /// so the earlier ranges are wide.
    fn axis(&self, seat: Seat, count: usize) -> Vec<ScoreRange> {
        let rules = self.solution.rules();
        let late = match rules.kind() {
            GameKind::Pig => 0,
            GameKind::Bank => rules.goal() * 2 / 3,
        };
        let occurs = |first: u32| Game::at(rules, BySeat { first, second: 0 }, Seat::First).is_ok();
        let starts = |step: u32| -> Vec<u32> {
            let is_shown = |&score: &u32| (score >= late || score % 50 == 0) && occurs(score);
            (0..self.ends[seat] + step).step_by(step as usize).filter(is_shown).collect()
        };
        let fitting = ROUND_STEPS.into_iter().map(starts).find(|starts| starts.len() <= count);
        let starts = fitting.unwrap_or(vec![0]);
        let range = |index: usize| ScoreRange {
            first: starts[index],
            last: starts.get(index + 1).map(|next| next - 1),
        };
        (0..starts.len()).map(range).collect()
    }

    /// Returns one cell of the grid. The darker it is, the longer best play goes on rolling. Its
    /// figure is for the scores of its mistake if it has one, and otherwise for its lowest scores.
    fn cell(&self, row: ScoreRange, column: ScoreRange) -> Span<'static> {
        let mistake = self.mistakes.iter().find(|Decision { game, .. }| {
            row.contains(game.score(self.seat)) && column.contains(game.score(self.seat.other()))
        });
        let mut lowest = BySeat::default();
        lowest[self.seat] = row.first;
        lowest[self.seat.other()] = column.first;
        let scores = mistake.map_or(lowest, |mistake| mistake.game.scores());
        let threshold = self.solution.min_stake_to_keep(scores, self.seat);
        let steps = match self.solution.rules().kind() {
            GameKind::Pig => [17, 21, 25],
            GameKind::Bank => [8, 9, 12],
        };
        let shade = threshold.map(|stake| steps.iter().filter(|&&step| stake >= step).count());
        let style = match shade {
            _ if mistake.is_some() => theme::filled(theme::BLUE),
            None => theme::DIM,
            Some(0) => Style::new().fg(theme::PLUM).bg(theme::PALE),
            Some(1) => Style::new().fg(theme::PLUM).bg(theme::BLUSH),
            Some(2) => Style::new().fg(theme::PLUM).bg(theme::ROSE),
            Some(_) => Style::new().fg(theme::WHITE).bg(theme::PINK),
        };
        let figure = threshold.map_or("·".into(), |threshold| threshold.to_string());
        Span::styled(format!("{figure:>3}{}", if mistake.is_some() { '▲' } else { ' ' }), style)
    }

    fn header(&self, columns: &[ScoreRange]) -> Text<'static> {
        let seat = self.seat.other();
        let mut firsts = format!("{:>LABEL_WIDTH$} ", "from");
        let mut lasts = format!("{:>LABEL_WIDTH$} ", "to");
        for column in columns {
            firsts += &format!("{:3} ", column.first);
            lasts += &column.last.map_or("end ".into(), |last| format!("{last:3} "));
        }
        let title = format!("{:LABEL_WIDTH$} {} score", "", self.opponent.name(seat).possessive());
        Text::from_iter([title, firsts, lasts].map(|words| words.fg(theme::seat(seat)).bold()))
    }

    fn grid(&self, rows: &[ScoreRange], columns: &[ScoreRange]) -> Text<'static> {
        let mut text = self.header(columns);
        for &row in rows {
            let label = format!("{:>LABEL_WIDTH$} ", row.label());
            let mut line = Line::from(label.fg(theme::seat(self.seat)).bold());
            line.extend(columns.iter().map(|&column| self.cell(row, column)));
            text.push_line(line);
        }
        text
    }

    fn legend(&self, is_wide: bool) -> &'static str {
        match (self.solution.rules().kind(), is_wide) {
            (GameKind::Pig, true) => {
                "A cell is the pot to hold from at its lowest scores. A dot means never hold.\n\
                 ▲ marks a mistake, and its figure is for that mistake's scores."
            }
            (GameKind::Bank, true) => {
                "A cell is the sum to bank from at its lowest scores.\n\
                 ▲ marks a mistake, and its figure is for that mistake's scores."
            }
            (GameKind::Pig, false) => "The pot to hold from:",
            (GameKind::Bank, false) => "The sum to bank from:",
        }
    }
}

impl Widget for &BestPlayMap {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut words = Text::from_iter(pager::wrap(&self.lesson, area.width).map(Line::bold));
        let legend = self.legend(area.width >= WIDE_MAP_LEGEND);
        words.extend(legend.lines().map(|line| Line::styled(line, theme::DIM)));
        let parts = Layout::vertical([Length(words.height() as u16), Fill(1)]);
        let [top, body] = area.layout(&parts.spacing(u16::from(area.height >= SPACED_PAGE)));
        words.render(top, buf);

        let name = Text::from(format!("{}\nscore", self.opponent.name(self.seat).possessive()));
        let cells_width = usize::from(body.width).saturating_sub(name.width() + LABEL_WIDTH + 2);
        let rows = self.axis(self.seat, body.height.saturating_sub(HEADER_HEIGHT).into());
        let columns = self.axis(self.seat.other(), cells_width / CELL_WIDTH);
        let grid = self.grid(&rows, &columns);
        let widths = [name.width() as u16 + 1, grid.width() as u16];
        let body = body.centered_vertically(Length(grid.height() as u16));
        let [left, right] = body.layout(&Layout::horizontal(widths).flex(Flex::Center));
        let [_, left] = left.layout(&Layout::vertical([Length(HEADER_HEIGHT), Fill(1)]));
        name.fg(theme::seat(self.seat)).bold().render(left, buf);
        grid.render(right, buf);
    }
}
