//! The map of best play: the smallest stake to keep, at a grid of scores.
//!
//! A row or a column stands for one score, and never for a range of them. So every cell says
//! exactly what the advice would say at its two scores.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Flex;
use ratatui::prelude::*;

use super::pager;
use crate::analysis::grade::Decision;
use crate::analysis::threshold::Threshold;
use crate::analysis::{explanation, lesson};
use crate::engine::players::Opponent;
use crate::engine::rules::{BySeat, Choice, Game, GameKind, Seat};
use crate::engine::solver::Solution;
use crate::tui::breakpoints::{SPACED_PAGE, WIDE_MAP_LEGEND};
use crate::tui::theme;

const CELL_WIDTH: usize = 4;
/// The rows above the grid: whose score it is, and each column's score.
const HEADER_HEIGHT: u16 = 2;
const ROUND_STEPS: [u32; 7] = [1, 2, 5, 10, 25, 50, 100];
/// In Bank, a score of 0 is a special case, since it has nothing to lose. If there is room, this
/// score is shown beside it, so that the row for 0 is not taken to hold for all low scores.
const LOW_BANK_SCORE: u32 = 6;

/// A widget that shows best play as a grid of figures, shaded so that its shape stands out.
pub struct BestPlayMap {
    pub seat: Seat,
    solution: Solution,
    opponent: Opponent,
    /// The scores at this seat's mistakes, costliest first.
    mistakes: Vec<BySeat<u32>>,
    lesson: String,
    /// For each seat, the score above which best play no longer changes.
    ends: BySeat<u32>,
    /// Whether the game is Pig, and some pot should be held. A larger one may then be rolled on.
    has_holds: bool,
}

/// The scores that the map shows. The rows have the player's own, and the columns the opponent's.
struct Axes {
    rows: Vec<u32>,
    columns: Vec<u32>,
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
        let is_pig = solution.rules().kind() == GameKind::Pig;
        let holding = is_pig.then(|| lesson::end_of_holding(solution)).flatten();
        if let Some(holding) = holding {
            ends[seat] = holding.first;
            ends[seat.other()] = holding.second;
        }
        let own = mistakes.iter().filter(|mistake| mistake.seat() == seat);
        let mistakes = own.map(|mistake| mistake.game.scores()).collect();
        let lesson = lesson::sentence(solution, seat);
        let has_holds = holding.is_some();
        BestPlayMap {
            seat,
            solution: solution.clone(),
            opponent,
            mistakes,
            lesson,
            ends,
            has_holds,
        }
    }

    /// Returns the axes of a grid with at most this many cells each way. Each mistake adds its
    /// scores while they fit, the costliest first. They may replace half of the round scores.
    fn axes(&self, max_rows: usize, max_columns: usize) -> Axes {
        let round_rows = self.round_scores(self.seat, max_rows);
        let round_columns = self.round_scores(self.seat.other(), max_columns);
        let mut axes = Axes { rows: round_rows.clone(), columns: round_columns.clone() };
        let mut shown: Vec<BySeat<u32>> = Vec::new();
        for &mistake in &self.mistakes {
            let axis = |seat: Seat, round: &[u32], count: usize| {
                let required = Vec::from_iter(shown.iter().chain([&mistake]).map(|it| it[seat]));
                let axis = with_required(round.to_vec(), &required, count);
                let added = axis.iter().filter(|score| !round.contains(score)).count();
                let fits = axis.len() <= count && added <= count.saturating_sub(round.len() / 2);
                fits.then_some(axis)
            };
            if let Some(rows) = axis(self.seat, &round_rows, max_rows)
                && let Some(columns) = axis(self.seat.other(), &round_columns, max_columns)
            {
                axes = Axes { rows, columns };
                shown.push(mistake);
            }
        }
        axes
    }

    /// Returns at most `count` round scores for one axis. In Bank, best play changes most in the
    /// end game, so the scores before it are twice as far apart.
    fn round_scores(&self, seat: Seat, count: usize) -> Vec<u32> {
        let rules = self.solution.rules();
        let occurs = |first: u32| Game::at(rules, BySeat { first, second: 0 }, Seat::First).is_ok();
        let scores = |step: u32| -> Vec<u32> {
            let is_shown = |score: u32| match rules.kind() {
                GameKind::Pig => score.is_multiple_of(step),
                GameKind::Bank if score < lesson::start_of_end_game(rules.goal()) => {
                    score.is_multiple_of(2 * step)
                }
                GameKind::Bank => score.is_multiple_of(step),
            };
            (0..self.ends[seat] + step).filter(|&score| is_shown(score) && occurs(score)).collect()
        };
        let fitting = ROUND_STEPS.into_iter().map(scores).find(|scores| scores.len() <= count);
        let mut scores = fitting.unwrap_or(vec![0]);
        if rules.kind() == GameKind::Bank && scores.len() < count {
            scores = with_required(scores, &[LOW_BANK_SCORE], count);
        }
        scores
    }

    fn scores(&self, row: u32, column: u32) -> BySeat<u32> {
        let mut scores = BySeat::default();
        scores[self.seat] = row;
        scores[self.seat.other()] = column;
        scores
    }

    fn threshold(&self, row: u32, column: u32) -> Option<u32> {
        self.solution.min_stake_to_keep(self.scores(row, column), self.seat)
    }

    /// Returns one cell of the grid. The darker it is, the longer best play goes on rolling.
    fn cell(&self, row: u32, column: u32) -> Span<'static> {
        let is_mistake = self.mistakes.contains(&self.scores(row, column));
        let threshold = self.threshold(row, column);
        let steps = match self.solution.rules().kind() {
            GameKind::Pig => [17, 21, 25],
            GameKind::Bank => [7, 8, 10],
        };
        let shade = threshold.map(|stake| steps.iter().filter(|&&step| stake >= step).count());
        let style = match shade {
            _ if is_mistake => theme::filled(theme::BLUE),
            None => theme::DIM,
            Some(0) => Style::new().fg(theme::PLUM).bg(theme::PALE),
            Some(1) => Style::new().fg(theme::PLUM).bg(theme::BLUSH),
            Some(2) => Style::new().fg(theme::PLUM).bg(theme::ROSE),
            Some(_) => Style::new().fg(theme::WHITE).bg(theme::PINK),
        };
        let figure = threshold.map_or("·".into(), |threshold| threshold.to_string());
        Span::styled(format!("{figure:>3}{}", if is_mistake { '▲' } else { ' ' }), style)
    }

    fn grid(&self, axes: &Axes) -> Text<'static> {
        let other = self.seat.other();
        let indent = " ".repeat(CELL_WIDTH);
        let title = format!("{indent}{} score", self.opponent.name(other).possessive());
        let labels: String = axes.columns.iter().map(|score| format!("{score:3} ")).collect();
        let header = [title, indent + &labels];
        let mut text = Text::from_iter(header.map(|words| words.fg(theme::seat(other)).bold()));
        for &row in &axes.rows {
            let mut line = Line::from(format!("{row:3} ").fg(theme::seat(self.seat)).bold());
            line.extend(axes.columns.iter().map(|&column| self.cell(row, column)));
            text.push_line(line);
        }
        text
    }

    /// Returns words that read out one cell near the top left, such as "5 against 10, hold from
    /// 20".
    fn example(&self, axes: &Axes) -> String {
        let keep = Choice::Keep.verb(self.solution.rules().kind());
        let row = axes.rows.get(1).copied().unwrap_or(axes.rows[0]);
        // Two different scores show which of them is the row's.
        let mut others = axes.columns.iter().copied().filter(|&column| column != row);
        let column = others.nth(1).unwrap_or(axes.columns[0]);
        match self.threshold(row, column) {
            Some(stake) => format!("{row} against {column}, {keep} from {stake}"),
            None => format!("{row} against {column}, never {keep}"),
        }
    }

    /// Returns the coach's rule for a cell at which a larger pot should be rolled on again. The
    /// cell is near the goal, where that matters most.
    fn exception(&self, axes: &Axes) -> Option<String> {
        let rows = axes.rows.iter().rev().filter(|_| self.has_holds);
        let mut cells = rows.flat_map(|&row| axes.columns.iter().map(move |&column| (row, column)));
        cells.find_map(|(row, column)| self.range_to_hold(row, column))
    }

    /// Returns the coach's rule for a cell, if it has one range to hold with pots to roll above it.
    fn range_to_hold(&self, row: u32, column: u32) -> Option<String> {
        // This is much quicker than finding the bands, and rules out each cell with a dot.
        self.threshold(row, column)?;
        let game = Game::at(self.solution.rules(), self.scores(row, column), self.seat).ok()?;
        let threshold = Threshold::new(&game, &self.solution);
        let [_, hold, _] = &threshold.bands[..] else { return None };
        let is_range = hold.best == Choice::Keep && hold.stakes.start() < hold.stakes.end();
        is_range.then(|| explanation::keep_only(&threshold))
    }

    /// Returns the legend, which is shorter in a narrow window.
    fn legend(&self, axes: &Axes, is_wide: bool) -> Text<'static> {
        let example = self.example(axes);
        let kind = self.solution.rules().kind();
        let exception = self.exception(axes);
        if !is_wide {
            return Text::from_iter([format!("With {example}.")].into_iter().chain(exception));
        }
        let stake = kind.stake_name();
        let keep = Choice::Keep.verb(kind);
        let mut symbols: Vec<&str> = Vec::new();
        if kind == GameKind::Pig {
            symbols.push("A dot means never hold.");
        }
        if !self.mistakes.is_empty() {
            symbols.push("▲ marks a mistake in this game.");
        }
        let cells = format!("A cell is the smallest {stake} to {keep}: with {example}.");
        let exception =
            exception.map(|rule| format!("Some larger pots should be rolled on. {rule}"));
        Text::from_iter([cells].into_iter().chain(exception).chain([symbols.join(" ")]))
    }
}

/// Adds the required scores to an axis. If it has no room, each replaces the nearest other score.
fn with_required(mut axis: Vec<u32>, required: &[u32], max_length: usize) -> Vec<u32> {
    for &score in required {
        if axis.contains(&score) {
            continue;
        }
        let replaceable = axis.iter().copied().filter(|other| !required.contains(other));
        let nearest = replaceable.min_by_key(|other| other.abs_diff(score));
        if axis.len() >= max_length {
            axis.retain(|&other| Some(other) != nearest);
        }
        axis.push(score);
    }
    axis.sort_unstable();
    axis
}

impl Widget for &BestPlayMap {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let lesson = Text::from_iter(pager::wrap(&self.lesson, area.width).map(Line::bold));
        let is_wide = area.width >= WIDE_MAP_LEGEND;
        let legend_height = 1 + u16::from(is_wide) + u16::from(self.has_holds);
        let gap = u16::from(area.height >= SPACED_PAGE);
        let rows = [Length(lesson.height() as u16), Length(legend_height), Length(gap), Fill(1)];
        let [top, legend, _, body] = area.layout(&Layout::vertical(rows));
        lesson.render(top, buf);

        let name = Text::from(format!("{}\nscore", self.opponent.name(self.seat).possessive()));
        let cells_width = usize::from(body.width).saturating_sub(name.width() + 1 + CELL_WIDTH);
        let max_rows = body.height.saturating_sub(HEADER_HEIGHT);
        let axes = self.axes(max_rows.into(), cells_width / CELL_WIDTH);
        self.legend(&axes, is_wide).render(legend, buf);

        let grid = self.grid(&axes);
        let widths = [name.width() as u16 + 1, grid.width() as u16];
        let body = Rect { height: body.height.min(grid.height() as u16), ..body };
        let [left, right] = body.layout(&Layout::horizontal(widths).flex(Flex::Center));
        let [_, left] = left.layout(&Layout::vertical([Length(HEADER_HEIGHT), Fill(1)]));
        name.fg(theme::seat(self.seat)).bold().render(left, buf);
        grid.render(right, buf);
    }
}
