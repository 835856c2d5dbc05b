//! Best play over both scores. Figures carry the meaning, and colour only repeats it.

use ratatui::prelude::*;

use crate::engine::rules::bank::LEAST_SUM;
use crate::engine::rules::{BySeat, Game, Kind, Seat};
use crate::engine::solver::Solution;
use crate::tui::theme;
use crate::tui::widgets::{pager, place};

const CELL_WIDTH: u16 = 4;

pub fn draw(solution: &Solution, area: Rect, buffer: &mut Buffer) {
    let rules = solution.rules();
    let legend = match rules.kind() {
        Kind::Pig => "First pot to hold (· never hold), by own score ↓ and the other →",
        Kind::Bank => "Least sum to bank (· any), by own score ↓ and the other →",
    };
    let mut lines: Vec<Line> = pager::wrap(legend, area.width).collect();
    let rows = area.height.saturating_sub(lines.len() as u16 + 1);
    let columns = (area.width / CELL_WIDTH).saturating_sub(1);
    let [humans, computers] = [rows, columns].map(|count| {
        let occurs =
            |&score: &u32| Game::at(rules, BySeat { first: score, second: 0 }, Seat::First).is_ok();
        scale(rules.kind(), rules.goal(), count.into()).filter(occurs).collect::<Vec<u32>>()
    });
    let head = computers.iter().map(|score| format!("{score:4}")).collect::<String>();
    lines.push(Line::styled(
        format!("    {head}"),
        Style::new().fg(theme::BLUE).bold().underlined(),
    ));
    for human in humans {
        let cells = computers.iter().map(|&computer| {
            match (
                rules.kind(),
                solution.least_kept(BySeat { first: human, second: computer }, Seat::First),
            ) {
                (_, None) | (Kind::Bank, Some(LEAST_SUM)) => Span::styled("   ·", theme::FAINT),
                (_, Some(least)) => Span::raw(format!("{least:4}")),
            }
        });
        let label = Span::styled(format!("{human:3}│"), Style::new().fg(theme::PINK).bold());
        lines.push([label].into_iter().chain(cells).collect());
    }
    place::centred(lines, area, buffer);
}

/// At most `count` scores below the goal. Bank's crowd towards it, where its play gets interesting.
fn scale(kind: Kind, goal: u32, count: u32) -> impl Iterator<Item = u32> {
    let step = goal.div_ceil(count.max(1));
    let count = match kind {
        Kind::Pig => goal.div_ceil(step),
        Kind::Bank => count.min(goal),
    };
    (0..count).map(move |index| {
        let (left, last) = (count - 1 - index, (count - 1).max(1));
        match kind {
            Kind::Pig => index * step,
            Kind::Bank => goal - 1 - left - (goal - count) * left.pow(3) / last.pow(3),
        }
    })
}
