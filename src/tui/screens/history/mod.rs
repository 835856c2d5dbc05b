//! The History screen: a dashboard on one tab, and the list of games on the other.

mod dashboard;

use std::time::Instant;

use ratatui::prelude::*;
use ratatui::widgets::TableState;

use crate::analysis::grade::Accuracy;
use crate::analysis::numbers::scores;
use crate::analysis::stats::{History, NO_GAMES, ReviewedGame};
use crate::engine::players::{Opponent, PlayerName};
use crate::engine::record::Record;
use crate::engine::rules::Outcome;
use crate::engine::solver::Solution;
use crate::store::error::LoadError;
use crate::tui::breakpoints::WIDE_GAME_LIST;
use crate::tui::keyboard::motion::{Motion, NavDirection};
use crate::tui::keyboard::shortcuts::{self, Binding, ENTER, REVIEW};
use crate::tui::screen::{Actions, Destination, DrawContext, Nav, Screen};
use crate::tui::session::Session;
use crate::tui::theme;
use crate::tui::widgets::panel::{self, Centered, Column, TabBar};
use dashboard::Dashboard;

/// A tab of the History screen.
#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Progress,
    Games,
}

/// Something that the player can do on the History screen.
#[derive(Clone, Copy)]
pub enum Action {
    Turn(NavDirection),
    Move(Motion),
    Replay,
    Review,
}

/// The screen that shows statistics and the list of finished games.
pub struct HistoryScreen {
    history: History,
    errors: Vec<LoadError>,
    tab: Tab,
    /// The index of the selected game, counted from the newest.
    selected: usize,
    /// The number of games that fit in the window.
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

    /// Draws the list of games. Only the visible rows are built, since there may be thousands.
    fn draw_games(&mut self, frame: &mut Frame, area: Rect, time: u64) {
        self.page = area.height.saturating_sub(1).max(1).into();
        let newest_first = self.history.games.iter().rev();
        let first_on_page = self.selected / self.page * self.page;
        let games = newest_first.skip(first_on_page).take(self.page);
        let table = panel::selectable_table(games, &columns(area.width, time));
        let mut state = TableState::new().with_selected(self.selected % self.page);
        frame.render_stateful_widget(table, area, &mut state);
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
            (Tab::Games, Some(_)) => self.draw_games(frame, body, session.time.millis),
            (Tab::Progress, selected) if selected.is_some() || !days.is_empty() => {
                frame.render_widget(
                    Dashboard { history: &self.history, days, today: session.time.today },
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
            Tab::Games if self.history.games.iter().any(|game| game.record().advised) => {
                vec![Line::styled("* marks a game played with advice.", theme::DIM)]
            }
            Tab::Games => Vec::new(),
        }
    }
}

/// Returns the columns of the list of games. `now` is in milliseconds since 1970.
fn columns(width: u16, now: u64) -> Vec<Column<'static, ReviewedGame>> {
    let is_wide = width >= WIDE_GAME_LIST;
    let mut columns: Vec<Column<ReviewedGame>> = vec![
        Column::new("game", 12, |game: &ReviewedGame| game.record().rules().to_string()),
        Column::new("result", 7, |game: &ReviewedGame| result(game.record())),
        Column::new("score", 9, |game: &ReviewedGame| scores(&game.record().game())),
    ];
    let accuracy_width = if is_wide { 16 } else { 8 };
    columns.push(Column::new("accuracy", accuracy_width, move |game: &ReviewedGame| {
        accuracy(game, is_wide)
    }));
    if is_wide {
        columns.push(Column::new("opponent", 13, |game: &ReviewedGame| {
            opponent(game.record().opponent)
        }));
        columns.push(Column::new("played", 14, move |game: &ReviewedGame| {
            age(now.saturating_sub(game.on_disk.game.played_at))
        }));
    }
    columns
}

fn result(record: &Record) -> Span<'static> {
    let text = match record.game().outcome() {
        Some(Outcome::Won(winner)) => match record.opponent.name(winner) {
            PlayerName::You => "won",
            PlayerName::Computer => "lost",
            PlayerName::PlayerOne => "1 won",
            PlayerName::PlayerTwo => "2 won",
        },
        Some(Outcome::Tie) | None => "tied",
    };
    if text == "won" { text.bold() } else { text.into() }
}

fn opponent(opponent: Opponent) -> String {
    if opponent.is_human() { opponent.title() } else { opponent.to_string() }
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
