//! The history on screen: a dashboard on one tab, and the games on the other.

mod dashboard;

use std::time::Instant;

use ratatui::prelude::*;
use ratatui::widgets::{Row, Table, TableState};

use crate::analysis::grade::Accuracy;
use crate::analysis::numbers::{scores, signed};
use crate::analysis::stats::{History, NO_GAMES, ReviewedGame};
use crate::engine::players::{Opponent, PlayerName};
use crate::engine::record::Record;
use crate::engine::rules::Outcome;
use crate::engine::solver::Solution;
use crate::store::error::LoadError;
use crate::tui::keyboard::motion::{Motion, NavDirection};
use crate::tui::keyboard::shortcuts::{self, Binding, ENTER, REVIEW};
use crate::tui::screen::{Actions, Destination, DrawContext, Nav, Screen};
use crate::tui::session::Session;
use crate::tui::theme;
use crate::tui::widgets::panel::{self, Centered, TabBar};
use dashboard::Dashboard;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Progress,
    Games,
}

#[derive(Clone, Copy)]
pub enum Action {
    Turn(NavDirection),
    Move(Motion),
    Replay,
    Review,
}

pub struct HistoryScreen {
    history: History,
    errors: Vec<LoadError>,
    tab: Tab,
    /// Counted from the newest game.
    selected: usize,
    /// How many games fit in the window.
    page: usize,
}

impl HistoryScreen {
    pub fn new(session: &Session) -> HistoryScreen {
        let listing = session.store.games.data_dir().finished();
        HistoryScreen {
            history: History::new(listing.games),
            errors: listing.errors,
            tab: Tab::Progress,
            selected: 0,
            page: 1,
        }
    }

    fn selected(&self) -> Option<&Record> {
        self.history.games.iter().nth_back(self.selected).map(ReviewedGame::record)
    }

    /// Only the page in view is made into rows, since there may be thousands.
    fn draw_games(&mut self, frame: &mut Frame, area: Rect, time: u64) {
        self.page = area.height.saturating_sub(1).max(1).into();
        let is_wide = area.width >= 76;
        let widths = if is_wide { [13, 8, 9, 15, 12, 7, 12] } else { [12, 7, 9, 8, 0, 0, 0] };
        let head = Row::new(["game", "result", "score", "accuracy", "opponent", " luck", "played"]);
        let newest_first = self.history.games.iter().rev();
        let page = newest_first.skip(self.selected / self.page * self.page).take(self.page);
        let table = Table::new(page.map(|game| row(game, time, is_wide)), widths)
            .header(head.style(theme::DIM));
        let mut state = TableState::new().with_selected(self.selected % self.page);
        frame.render_stateful_widget(panel::selectable(table), area, &mut state);
    }
}

impl Actions for HistoryScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let turn = shortcuts::left_right(Action::Turn);
        match self.tab {
            Tab::Progress => vec![turn.with_verb("games")],
            Tab::Games if self.selected().is_none() => vec![turn.with_verb("progress")],
            Tab::Games => vec![
                ENTER.with_verb("replay").bind(Action::Replay),
                REVIEW.bind(Action::Review),
                turn.with_verb("progress").with_rank(4),
                shortcuts::scroll(Action::Move).with_verb("move"),
            ],
        }
    }

    fn act(&mut self, action: Action, _: &mut Session, _: Instant) -> Nav {
        match (action, self.selected().cloned()) {
            (Action::Replay, Some(record)) => return Nav::Open(Destination::Replay(record)),
            (Action::Review, Some(record)) => {
                let solution = Solution::new(record.rules());
                return Nav::Open(Destination::Review(record, solution));
            }
            (Action::Move(motion), Some(_)) => {
                self.selected =
                    motion.apply(self.selected, self.history.games.len() - 1, self.page);
            }
            (Action::Replay | Action::Review | Action::Move(_), None) => {}
            (Action::Turn(direction), _) => {
                self.tab = direction.cycle(&[Tab::Progress, Tab::Games], self.tab)
            }
        }
        Nav::Stay
    }
}

impl Screen for HistoryScreen {
    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &DrawContext) {
        let [tabs, body] = panel::tabbed_page(area);
        let session = context.session;
        let remark = match (self.tab, self.selected()) {
            (Tab::Games, Some(_)) => {
                format!("{} of {}", self.selected + 1, self.history.games.len())
            }
            (Tab::Games, None) | (Tab::Progress, _) => String::new(),
        };
        let names = &["Progress", "Games"];
        frame.render_widget(TabBar { names, selected: self.tab as usize, remark: &remark }, tabs);
        let days = &session.store.training.days;
        match (self.tab, self.selected()) {
            (Tab::Games, Some(_)) => self.draw_games(frame, body, session.time),
            (Tab::Progress, selected) if selected.is_some() || !days.is_empty() => {
                frame.render_widget(
                    Dashboard { history: &self.history, days, today: session.today() },
                    body,
                );
            }
            (Tab::Games | Tab::Progress, _) => {
                frame.render_widget(Centered::wrapped(NO_GAMES, body.width), body)
            }
        }
    }

    fn notices(&self, context: &DrawContext) -> Vec<Line<'static>> {
        match self.tab {
            Tab::Progress => {
                let errors = self.errors.iter().chain(context.session.store.load_errors());
                errors.map(|error| Line::raw(error.summary()).bold()).collect()
            }
            Tab::Games if self.selected().is_some_and(|record| record.advised) => {
                vec![Line::styled("* Advice was asked for.", theme::DIM)]
            }
            Tab::Games => Vec::new(),
        }
    }
}

fn row(played: &ReviewedGame, now: u64, is_wide: bool) -> Row<'static> {
    let record = played.record();
    let game = record.game();
    let result = match game.outcome() {
        Some(Outcome::Won(winner)) => match record.opponent.name(winner) {
            PlayerName::You => "won",
            PlayerName::Computer => "lost",
            PlayerName::PlayerOne => "1 won",
            PlayerName::PlayerTwo => "2 won",
        },
        Some(Outcome::Tie) | None => "tied",
    };
    let opponent = match record.opponent {
        Opponent::Computer(strategy) => strategy.to_string(),
        Opponent::Human => record.opponent.title(),
    };
    let is_win = result == "won";
    Row::new([
        game.rules().to_string(),
        result.into(),
        scores(&game),
        accuracy(played, is_wide),
        opponent,
        format!("{:>5}", signed(played.luck)),
        age(now.saturating_sub(played.on_disk.game.played_at)),
    ])
    .style(if is_win { theme::BOLD } else { Style::new() })
}

fn accuracy(played: &ReviewedGame, is_wide: bool) -> String {
    let figure = |accuracy: Option<Accuracy>| {
        accuracy.map_or("–".into(), |accuracy| accuracy.rounded().to_string())
    };
    let own = figure(played.accuracy.first);
    let mark = if played.record().advised { "*" } else { " " };
    if played.record().opponent.is_human() {
        return format!("{own:>3}/{}{mark}", figure(played.accuracy.second));
    }
    let grade =
        played.accuracy.first.filter(|_| is_wide).map(|accuracy| accuracy.grade.to_string());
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
