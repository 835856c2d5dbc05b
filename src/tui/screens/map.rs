//! Best play over both scores. Figures carry the meaning, and the shading shows its shape.

use std::cell::OnceCell;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use crate::analysis::grade::Decision;
use crate::analysis::lesson;
use crate::engine::players::Opponent;
use crate::engine::rules::{BySeat, Game, Kind, Rules, Seat};
use crate::engine::solver::Solution;
use crate::tui::theme;
use crate::tui::widgets::pager;

const CELL_WIDTH: u16 = 4;

pub struct Map {
    solution: Solution,
    pub seat: Seat,
    /// Worked out when the map is first seen.
    lesson: OnceCell<String>,
}

impl Map {
    pub fn new(solution: Solution, seat: Seat) -> Map {
        Map { solution, seat, lesson: OnceCell::new() }
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, opponent: Opponent, mistakes: &[Decision]) {
        let lesson = self.lesson.get_or_init(|| lesson::sentence(&self.solution, self.seat));
        let mut words: Vec<Line> = pager::wrap(lesson, area.width).map(Line::bold).collect();
        let legend = self.legend(opponent, area.width >= 70);
        words.extend(pager::wrap(&legend, area.width).map(|line| line.style(theme::FAINT)));
        let rows = Layout::vertical([Length(words.len() as u16), Fill(1)]);
        let [top, grid] = area.layout(&rows.spacing(u16::from(area.height >= 16)));
        frame.render_widget(Text::from(words), top);

        let rules = self.solution.rules();
        let owns = scale(rules, grid.height.saturating_sub(1));
        let rivals = scale(rules, grid.width / CELL_WIDTH - 1);
        let head: String = rivals.iter().map(|score| format!("{score:3} ")).collect();
        let mut lines =
            vec![Line::from(format!("    {head}").fg(theme::seat(self.seat.other())).bold())];
        for &own in &owns {
            let mut line = Line::from(format!("{own:3} ").fg(theme::seat(self.seat)).bold());
            line.extend(rivals.iter().map(|&rival| self.cell(own, rival)));
            lines.push(line);
        }
        // The costliest last, so that it is the one left where two share a cell.
        for (index, mistake) in mistakes.iter().enumerate().rev() {
            let row = nearest(&owns, mistake.game.score(self.seat));
            let column = nearest(&rivals, mistake.game.score(self.seat.other()));
            if let Some(line) = lines.get_mut(row + 1).filter(|_| mistake.seat() == self.seat) {
                let mark = format!("{:>3} ", format!("▲{}", index + 1));
                line.spans[column + 1] = Span::styled(mark, theme::filled(theme::BLUE));
            }
        }
        frame.render_widget(Text::from(lines).centered(), grid);
    }

    fn legend(&self, opponent: Opponent, is_wide: bool) -> String {
        let what = match self.solution.rules().kind() {
            Kind::Pig => "First pot to hold",
            Kind::Bank => "Least sum to bank",
        };
        let own = opponent.name(self.seat);
        let rival = opponent.name(self.seat.other());
        if is_wide {
            format!("{what} (· never). ↓ {own}, → {rival}. ▲ marks a mistake.")
        } else {
            format!("{what}. ↓ {own}")
        }
    }

    /// The darker the cell, the longer best play goes on rolling.
    fn cell(&self, own: u32, rival: u32) -> Span<'static> {
        let mut scores = BySeat::default();
        scores[self.seat] = own;
        scores[self.seat.other()] = rival;
        let Some(least) = self.solution.least_kept(scores, self.seat) else {
            return "  · ".fg(theme::WHITE).bg(theme::PLUM);
        };
        let steps = match self.solution.rules().kind() {
            Kind::Pig => [17, 21, 25],
            Kind::Bank => [8, 9, 12],
        };
        let style = match steps.iter().filter(|&&step| least >= step).count() {
            0 => Style::new().fg(theme::PLUM).bg(theme::PALE),
            1 => Style::new().fg(theme::PLUM).bg(theme::BLUSH),
            2 => Style::new().fg(theme::PLUM).bg(theme::ROSE),
            _ => Style::new().fg(theme::WHITE).bg(theme::PINK),
        };
        Span::styled(format!("{least:3} "), style)
    }
}

/// At most `count` scores below the goal. Bank's crowd towards it, where its play gets interesting.
fn scale(rules: Rules, count: u16) -> Vec<u32> {
    let goal = rules.goal();
    let count = u32::from(count).clamp(1, goal);
    let mut scores: Vec<u32> = match rules.kind() {
        Kind::Pig => (0..goal).step_by(goal.div_ceil(count) as usize).collect(),
        Kind::Bank => {
            let last = (count - 1).max(1);
            let below_goal = |step: u32| step + (goal - count) * step.pow(2) / last.pow(2);
            (0..count).rev().map(|step| goal - 1 - below_goal(step)).collect()
        }
    };
    scores.retain(|&first| Game::at(rules, BySeat { first, second: 0 }, Seat::First).is_ok());
    scores
}

/// The index on the scale that is nearest to `score`.
fn nearest(scale: &[u32], score: u32) -> usize {
    (0..scale.len()).min_by_key(|&index| scale[index].abs_diff(score)).unwrap_or(0)
}
