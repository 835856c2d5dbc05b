//! The score panel: bars towards the goal, and the figures beside them.

use ratatui::prelude::*;

use super::View;
use crate::analysis::figures::percent;
use crate::engine::rules::{Choice, Effect, Kind, Outcome, Seat};
use crate::tui::screens::game::timeline::Stage;
use crate::tui::theme;

/// Columns before a bar: mark, name, figure and change.
const LABEL_WIDTH: u16 = 20;

impl View<'_> {
    pub(super) fn bars(&self, width: u16) -> Vec<Line<'static>> {
        let width = width.saturating_sub(LABEL_WIDTH);
        let scores = Seat::BOTH.map(|player| self.score_bar(player, width));
        scores
            .into_iter()
            .chain(self.session.settings().odds.then(|| self.odds_bar(width)))
            .collect()
    }

    fn odds_bar(&self, width: u16) -> Line<'static> {
        let chance = self.driver.solution().chance(&self.timeline.shown, Seat::First);
        let figure = format!("{:>6} ", percent(chance));
        let filled = (chance, Style::new());
        let label = [Span::raw("  Win chance"), Span::styled(figure, theme::STRONG)];
        label.into_iter().chain(bar(filled, filled, width)).collect()
    }

    fn score_bar(&self, player: Seat, width: u16) -> Line<'static> {
        let settled = self.timeline.shown.score(player);
        let news = self.timeline.news().filter(|_| !self.timeline.is_tumbling());
        let earlier = news.map_or(settled, |news| news.before.score(player));
        let score = between(earlier, settled, self.timeline.points_moved(self.clock));
        let style = theme::seat(player);
        // Beyond the score lies what is at stake, or else what was just won or lost.
        let (reach, change) = match i64::from(settled) - i64::from(earlier) {
            0 if player == self.timeline.shown.turn() => {
                (settled + self.timeline.shown.stake(), Span::raw("     "))
            }
            0 => (settled, Span::raw("     ")),
            gain @ 1.. => (settled, Span::styled(format!(" +{gain:<3}"), style.bold())),
            loss => (earlier, Span::styled(format!(" −{:<3}", -loss), theme::BAD)),
        };
        let mark = if player == self.timeline.actor() && !self.timeline.shown.is_over() {
            '▸'
        } else {
            ' '
        };
        let mut spans = vec![
            Span::styled(format!("{mark} {:9}", self.name(player)), style),
            Span::styled(format!("{score:3}"), theme::STRONG),
            change,
        ];
        let share = |points: u32| f64::from(points) / f64::from(self.timeline.shown.goal());
        let beyond = if settled < earlier { theme::BAD } else { style };
        spans.extend(bar((share(score), style), (share(reach), beyond), width));
        spans.into()
    }

    /// Names with their figures, and a remark for where there is room.
    pub(super) fn facts(&self) -> Vec<(&'static str, String, String)> {
        let (game, kind) = (&self.timeline.shown, self.timeline.shown.kind());
        let draining = match self.timeline.news().map(|news| (news.effect, news.before.stake())) {
            Some((Effect::Scored(points), _) | (Effect::Bust, points)) => {
                between(points, 0, self.timeline.points_moved(self.clock))
            }
            _ => 0,
        };
        let remark = match game.stake() {
            0 => String::new(),
            stake => {
                format!("{} for {}", Choice::Keep.verb(kind), game.score(game.turn()) + stake)
            }
        };
        let stake = self.timeline.shown.stake() + draining;
        let mut facts = vec![(
            match kind {
                Kind::Pig => "Pot",
                Kind::Bank => "Sum",
            },
            format!("{stake:3}"),
            remark,
        )];
        if kind == Kind::Bank {
            let read = self.timeline.news().filter(|_| self.timeline.stage == Stage::Showing);
            let round = read.map_or(game.round(), |news| news.before.round());
            facts.push(("Round", format!("{round:3}"), String::new()));
        }
        let [won, lost] =
            Seat::BOTH.map(|player| self.session.tally.games(kind, Outcome::Won(player)));
        let ties = match self.session.tally.games(kind, Outcome::Tie) {
            0 => String::new(),
            ties => format!("{ties} tied"),
        };
        facts.extend((!self.is_replay()).then(|| ("Games", format!("{won:3} – {lost}"), ties)));
        facts
    }
}

fn between(from: u32, to: u32, progress: f64) -> u32 {
    (f64::from(from) + (f64::from(to) - f64::from(from)) * progress).round() as u32
}

/// Solid up to one share of the width, shaded up to a second, then empty.
fn bar(solid: (f64, Style), shaded: (f64, Style), width: u16) -> [Span<'static>; 4] {
    // A bar is empty only at nothing, and full only at the goal.
    let cells = |share: f64| (share * f64::from(width.saturating_sub(1))).ceil() as usize;
    let width = usize::from(width);
    let [first, second] = [solid.0, shaded.0.max(solid.0)]
        .map(|share| if share >= 1.0 { width } else { cells(share) });
    [
        Span::raw(" "),
        Span::styled("█".repeat(first), solid.1),
        Span::styled("▒".repeat(second - first), shaded.1),
        Span::styled("░".repeat(width - second), theme::FAINT),
    ]
}
