//! The score panel: bars towards the goal, and the figures beside them.

use ratatui::prelude::*;

use super::{Play, Stage};
use crate::game::{Choice, Effect, Kind, Outcome, Player};
use crate::odds;
use crate::tui::shared::Shared;
use crate::tui::theme;

/// Columns before a bar: mark, name, figure and change.
const LABEL_WIDTH: u16 = 20;

impl Play {
    pub(super) fn bars(&self, shared: &Shared, width: u16) -> Vec<Line<'static>> {
        let width = width.saturating_sub(LABEL_WIDTH);
        let scores = Player::BOTH.map(|player| self.score_bar(player, shared, width));
        scores
            .into_iter()
            .chain(shared.settings.odds.then(|| self.odds_bar(shared, width)))
            .collect()
    }

    fn odds_bar(&self, shared: &Shared, width: u16) -> Line<'static> {
        let chance =
            shared.solution(self.shown.rules()).map(|solution| solution.chance(&self.shown));
        let figure = format!("{:>6} ", chance.map_or("...".into(), odds::percent));
        let filled = (chance.unwrap_or(0.0), Style::new());
        let label = [Span::raw("  Win chance"), Span::styled(figure, theme::STRONG)];
        label.into_iter().chain(bar(filled, filled, width)).collect()
    }

    fn score_bar(&self, player: Player, shared: &Shared, width: u16) -> Line<'static> {
        let settled = self.shown.score(player);
        let news = self.news.filter(|_| !self.is_tumbling());
        let earlier = news.map_or(settled, |news| news.before.score(player));
        let score = between(earlier, settled, self.points_moved(shared));
        let style = theme::player(player);
        // Beyond the score lies what is at stake, or else what was just won or lost.
        let (reach, change) = match i64::from(settled) - i64::from(earlier) {
            0 if player == self.shown.turn() => (settled + self.shown.stake(), Span::raw("     ")),
            0 => (settled, Span::raw("     ")),
            gain @ 1.. => (settled, Span::styled(format!(" +{gain:<3}"), style.bold())),
            loss => (earlier, Span::styled(format!(" −{:<3}", -loss), theme::BAD)),
        };
        let mark = if player == self.actor() && !self.is_over() { '▸' } else { ' ' };
        let mut spans = vec![
            Span::styled(format!("{mark} {:9}", player.pick("You", "Computer")), style),
            Span::styled(format!("{score:3}"), theme::STRONG),
            change,
        ];
        let share = |points: u32| f64::from(points) / f64::from(self.shown.goal());
        let beyond = if settled < earlier { theme::BAD } else { style };
        spans.extend(bar((share(score), style), (share(reach), beyond), width));
        spans.into()
    }

    /// Names with their figures, and a remark for where there is room.
    pub(super) fn facts(&self, shared: &Shared) -> Vec<(&'static str, String, String)> {
        let (game, kind) = (&self.shown, self.shown.kind());
        let draining = match self.news.map(|news| (news.effect, news.before.stake())) {
            Some((Effect::Scored(points), _) | (Effect::Bust, points)) => {
                between(points, 0, self.points_moved(shared))
            }
            _ => 0,
        };
        let remark = match game.stake() {
            0 => String::new(),
            stake => {
                format!("{} for {}", Choice::Keep.verb(kind), game.score(game.turn()) + stake)
            }
        };
        let stake = self.shown.stake() + draining;
        let mut facts = vec![(kind.pick("Pot", "Sum"), format!("{stake:3}"), remark)];
        if kind == Kind::Bank {
            let read = self.news.filter(|_| self.stage == Stage::Showing);
            let round = read.map_or(game.round(), |news| news.before.round());
            facts.push(("Round", format!("{round:3}"), String::new()));
        }
        let [won, lost] = Player::BOTH.map(|player| shared.games(kind, Outcome::Won(player)));
        let ties = match shared.games(kind, Outcome::Tie) {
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
