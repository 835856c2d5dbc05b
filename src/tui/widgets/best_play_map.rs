//! The map of best play: the stake to hold or bank from, at each pair of scores.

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

const CELL_WIDTH: u16 = 4;
const ROUND_STEPS: [u32; 7] = [1, 2, 5, 10, 25, 50, 100];

/// A widget that shows best play as a grid of figures, shaded so that its shape stands out.
pub struct BestPlayMap {
    pub seat: Seat,
    solution: Solution,
    opponent: Opponent,
    mistakes: Vec<Decision>,
    lesson: String,
    /// For each seat, the score above which best play no longer changes.
    ends: BySeat<u32>,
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

    /// Returns at most `count` round scores for one axis, ending one step past where best play
    /// stops changing. In Bank it changes only near the goal, so few earlier scores are shown.
    fn axis(&self, seat: Seat, count: u16) -> Vec<u32> {
        let rules = self.solution.rules();
        let late = match rules.kind() {
            GameKind::Pig => 0,
            GameKind::Bank => rules.goal() * 2 / 3,
        };
        let occurs = |first: u32| Game::at(rules, BySeat { first, second: 0 }, Seat::First).is_ok();
        let scores = |step: u32| -> Vec<u32> {
            let is_shown = |&score: &u32| (score >= late || score % 50 == 0) && occurs(score);
            (0..self.ends[seat] + step).step_by(step as usize).filter(is_shown).collect()
        };
        ROUND_STEPS
            .into_iter()
            .map(scores)
            .find(|axis| axis.len() <= count.into())
            .unwrap_or(vec![0])
    }

    /// Returns one cell of the grid. The darker it is, the longer best play goes on rolling.
    fn cell(&self, own: u32, other_score: u32, has_mistake: bool) -> Span<'static> {
        let mut scores = BySeat::default();
        scores[self.seat] = own;
        scores[self.seat.other()] = other_score;
        let threshold = self.solution.min_stake_to_keep(scores, self.seat);
        let steps = match self.solution.rules().kind() {
            GameKind::Pig => [17, 21, 25],
            GameKind::Bank => [8, 9, 12],
        };
        let style = match threshold
            .map(|threshold| steps.iter().filter(|&&step| threshold >= step).count())
        {
            _ if has_mistake => theme::filled(theme::BLUE),
            None => theme::DIM,
            Some(0) => Style::new().fg(theme::PLUM).bg(theme::PALE),
            Some(1) => Style::new().fg(theme::PLUM).bg(theme::BLUSH),
            Some(2) => Style::new().fg(theme::PLUM).bg(theme::ROSE),
            Some(_) => Style::new().fg(theme::WHITE).bg(theme::PINK),
        };
        let figure = threshold.map_or("·".into(), |threshold| threshold.to_string());
        Span::styled(format!("{figure:>3}{}", if has_mistake { '▲' } else { ' ' }), style)
    }

    fn grid(&self, own_scores: &[u32], other_scores: &[u32]) -> Text<'static> {
        let other_seat = self.seat.other();
        let head: String = other_scores.iter().map(|score| format!("{score:3} ")).collect();
        let title = format!("{} score", self.opponent.name(other_seat).possessive());
        let mut text = Text::from_iter(
            [title, head].map(|words| format!("    {words}").fg(theme::seat(other_seat)).bold()),
        );
        for &own in own_scores {
            let has_mistake = |other_score: u32| {
                self.mistakes.iter().any(|Decision { game, .. }| {
                    nearest(own_scores, game.score(self.seat)) == own
                        && nearest(other_scores, game.score(other_seat)) == other_score
                })
            };
            let mut line = Line::from(format!("{own:3} ").fg(theme::seat(self.seat)).bold());
            line.extend(
                other_scores
                    .iter()
                    .map(|&other_score| self.cell(own, other_score, has_mistake(other_score))),
            );
            text.push_line(line);
        }
        text
    }

    fn legend(&self, is_wide: bool) -> &'static str {
        match (self.solution.rules().kind(), is_wide) {
            (GameKind::Pig, true) => {
                "Each cell is the pot to hold from. A dot means never hold; ▲ marks a mistake."
            }
            (GameKind::Bank, true) => "Each cell is the sum to bank from. ▲ marks a mistake.",
            (GameKind::Pig, false) => "The pot to hold from:",
            (GameKind::Bank, false) => "The sum to bank from:",
        }
    }
}

impl Widget for &BestPlayMap {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut words = Text::from_iter(pager::wrap(&self.lesson, area.width).map(Line::bold));
        words.push_line(Line::styled(self.legend(area.width >= WIDE_MAP_LEGEND), theme::DIM));
        let rows = Layout::vertical([Length(words.height() as u16), Fill(1)]);
        let [top, body] = area.layout(&rows.spacing(u16::from(area.height >= SPACED_PAGE)));
        words.render(top, buf);

        let name = Text::from(format!("{}\nscore", self.opponent.name(self.seat).possessive()));
        let name_width = name.width() as u16 + 1;
        let own_scores = self.axis(self.seat, body.height.saturating_sub(2));
        let other_scores = self.axis(self.seat.other(), (body.width - name_width) / CELL_WIDTH - 1);
        let grid = self.grid(&own_scores, &other_scores);
        let columns = Layout::horizontal([name_width, grid.width() as u16]).flex(Flex::Center);
        let [left, right] = body.centered_vertically(Length(grid.height() as u16)).layout(&columns);
        let [_, left] = left.layout(&Layout::vertical([Length(2), Fill(1)]));
        name.fg(theme::seat(self.seat)).bold().render(left, buf);
        grid.render(right, buf);
    }
}

fn nearest(axis: &[u32], score: u32) -> u32 {
    axis.iter().copied().min_by_key(|step| step.abs_diff(score)).unwrap_or(0)
}
