//! The list of finished games.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Row, Table, TableState};

use crate::analysis::figures::{scores, signed};
use crate::analysis::grade::Accuracy;
use crate::analysis::stats::Played;
use crate::engine::players::{Name, Opponent};
use crate::engine::record::Record;
use crate::engine::rules::Outcome;
use crate::tui::input::motion::Motion;
use crate::tui::theme;
use crate::tui::widgets::panel;

pub struct Games {
    /// Newest first.
    games: Vec<Played>,
    picked: usize,
    /// How many fit in the window.
    page: usize,
}

impl Games {
    pub fn new(mut oldest_first: Vec<Played>) -> Games {
        oldest_first.reverse();
        Games { games: oldest_first, picked: 0, page: 1 }
    }

    pub fn picked(&self) -> Option<&Record> {
        self.games.get(self.picked).map(Played::record)
    }

    /// Such as "3 of 40".
    pub fn position(&self) -> String {
        let words = self.picked().map(|_| format!("{} of {}", self.picked + 1, self.games.len()));
        words.unwrap_or_default()
    }

    pub fn go(&mut self, motion: Motion) {
        self.picked = motion.from(self.picked, self.games.len().saturating_sub(1), self.page);
    }

    pub fn draw(&mut self, frame: &mut Frame, area: Rect, time: u64) {
        let [list, foot] = area.layout(&Layout::vertical([Fill(1), Length(3)]));
        self.page = list.height.saturating_sub(1).max(1).into();
        let is_wide = list.width >= 76;
        let widths = if is_wide { [13, 7, 9, 15, 12, 7, 13] } else { [12, 7, 9, 8, 0, 0, 0] };
        let head = Row::new(["game", "result", "score", "accuracy", "opponent", " luck", "played"]);
        let page = self.games.iter().skip(self.picked / self.page * self.page).take(self.page);
        let table = Table::new(page.map(|game| row(game, time, is_wide)), widths)
            .header(head.style(theme::FAINT));
        let mut state = TableState::new().with_selected(self.picked % self.page);
        frame.render_stateful_widget(panel::selectable(table), list, &mut state);

        let Some(picked) = self.games.get(self.picked) else { return };
        let mut lines = Text::default();
        if picked.record().advised {
            lines.push_line("* Advice was asked for.");
        }
        // Cut at the edge and not at spaces, so that the pieces join up to the path.
        let path: Vec<char> = picked.found.path.to_string_lossy().chars().collect();
        lines.extend(path.chunks(foot.width.into()).map(String::from_iter));
        frame.render_widget(lines.style(theme::FAINT), foot);
    }
}

fn row(played: &Played, now: u64, is_wide: bool) -> Row<'static> {
    let record = played.record();
    let game = record.game();
    let result = match game.outcome() {
        Some(Outcome::Won(winner)) => match record.opponent.name(winner) {
            Name::You => "won",
            Name::Computer => "lost",
            Name::PlayerOne => "1 won",
            Name::PlayerTwo => "2 won",
        },
        Some(Outcome::Tie) | None => "tied",
    };
    let opponent = match record.opponent {
        Opponent::Computer(strategy) => strategy.to_string(),
        Opponent::Human => record.opponent.title(),
    };
    Row::new([
        game.rules().to_string(),
        result.into(),
        scores(&game),
        accuracy(played, is_wide),
        opponent,
        format!("{:>5}", signed(played.luck)),
        age(now.saturating_sub(played.found.game.played_at)),
    ])
}

fn accuracy(played: &Played, is_wide: bool) -> String {
    let figure =
        |accuracy: Option<Accuracy>| accuracy.map_or("–".into(), |it| it.shown().to_string());
    let own = figure(played.accuracy.first);
    let mark = if played.record().advised { "*" } else { " " };
    if played.record().opponent.is_human() {
        return format!("{own:>3}/{}{mark}", figure(played.accuracy.second));
    }
    let grade = played.accuracy.first.filter(|_| is_wide).map(|it| it.grade.to_string());
    format!("{own:>3}{mark} {}", grade.unwrap_or_default())
}

fn age(millis: u64) -> String {
    let minutes = millis / 60_000;
    match minutes {
        0 => "just now".into(),
        1..60 => format!("{minutes} min ago"),
        60..2880 => format!("{} h ago", minutes / 60),
        2880.. => format!("{} days ago", minutes / 1440),
    }
}
