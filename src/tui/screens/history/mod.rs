//! The history on screen: progress and statistics on one tab, and the games on the other.

mod games;
mod statistics;

use std::time::Instant;

use ratatui::prelude::*;

use crate::analysis::stats::{History, NO_GAMES};
use crate::engine::solver::Solution;
use crate::store::folder::Folder;
use crate::tui::input::controls::{self, Binding, ENTER, REVIEW};
use crate::tui::input::motion::{Direction, Motion};
use crate::tui::screen::{Actions, Context, Destination, Nav, Screen};
use crate::tui::session::Session;
use crate::tui::widgets::pager::{Pager, PagerState};
use crate::tui::widgets::panel::{self, Centered, TabBar};
use games::Games;
use statistics::Part;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Statistics,
    Games,
}

#[derive(Clone, Copy)]
pub enum Action {
    Turn(Direction),
    Move(Motion),
    Replay,
    Review,
}

pub struct HistoryScreen {
    tab: Tab,
    statistics: Vec<Part>,
    statistics_state: PagerState,
    games: Games,
}

impl HistoryScreen {
    pub fn new(folder: &Folder) -> HistoryScreen {
        let listing = folder.finished();
        let history = History::new(listing.games);
        HistoryScreen {
            tab: Tab::Statistics,
            statistics: statistics::page(&history, &listing.problems),
            statistics_state: PagerState::default(),
            games: Games::new(history.games),
        }
    }
}

impl Actions for HistoryScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let turn = controls::sideways(Action::Turn);
        let scroll = controls::scroll(Action::Move);
        match self.tab {
            Tab::Statistics => vec![turn.to("games"), scroll],
            Tab::Games if self.games.picked().is_none() => vec![turn.to("statistics")],
            Tab::Games => vec![
                ENTER.to("replay").does(Action::Replay),
                REVIEW.does(Action::Review),
                turn.to("statistics").ranked(4),
                scroll.to("move"),
            ],
        }
    }

    fn act(&mut self, action: Action, _: &mut Session, _: Instant) -> Nav {
        match (action, self.games.picked().cloned()) {
            (Action::Replay, Some(record)) => return Nav::Open(Destination::Replay(record)),
            (Action::Review, Some(record)) => {
                let solution = Solution::new(record.rules());
                return Nav::Open(Destination::Review(record, solution));
            }
            (Action::Replay | Action::Review, None) => {}
            (Action::Turn(direction), _) => {
                self.tab = direction.around(&[Tab::Statistics, Tab::Games], self.tab);
            }
            (Action::Move(motion), _) => match self.tab {
                Tab::Statistics => self.statistics_state.scroll(motion),
                Tab::Games => self.games.go(motion),
            },
        }
        Nav::Stay
    }
}

impl Screen for HistoryScreen {
    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &Context) {
        let [tabs, body] = panel::tabbed_page(area);
        let remark = match self.tab {
            Tab::Statistics => String::new(),
            Tab::Games => self.games.position(),
        };
        let names = &["Statistics", "Games"];
        frame.render_widget(TabBar { names, selected: self.tab as usize, remark: &remark }, tabs);
        match self.tab {
            Tab::Statistics => frame.render_stateful_widget(
                Pager(&self.statistics),
                Rect { width: body.width + 1, ..body },
                &mut self.statistics_state,
            ),
            Tab::Games if self.games.picked().is_none() => {
                frame.render_widget(Centered::wrapped(NO_GAMES, body.width), body)
            }
            Tab::Games => self.games.draw(frame, body, context.session.time),
        }
    }
}
