//! The review on screen: the grade with the mistakes, the account, and the map of best play.

mod chart;
mod map;
mod overview;

use std::time::Instant;

use ratatui::prelude::*;

use crate::analysis::grade::Decision;
use crate::analysis::review::Review;
use crate::engine::record::Record;
use crate::engine::rules::Seat;
use crate::engine::solver::Solution;
use crate::tui::input::controls::{self, Binding, ENTER};
use crate::tui::input::motion::{Direction, Motion};
use crate::tui::screen::{Actions, Context, Destination, Nav, Screen};
use crate::tui::session::Session;
use crate::tui::widgets::pager::Pager;
use crate::tui::widgets::{panel, place};
use map::Map;
use overview::Overview;

/// How far Page Up and Page Down move among the mistakes.
const PAGE: usize = 5;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Overview,
    Account,
    Map,
}

#[derive(Clone, Copy)]
pub enum Action {
    Turn(Direction),
    Move(Motion),
    GoToMistake,
}

pub struct ReviewScreen {
    review: Review,
    solution: Solution,
    /// The people's, costliest first.
    mistakes: Vec<Decision>,
    picked: usize,
    account: Pager,
    map: Map,
    tab: Tab,
}

impl ReviewScreen {
    pub fn new(record: &Record, solution: Solution) -> ReviewScreen {
        let review = Review::new(record, &solution);
        ReviewScreen {
            mistakes: review.mistakes(&review.graded()),
            picked: 0,
            account: Pager::page(&review.account()),
            map: Map::new(solution.clone(), Seat::First),
            review,
            solution,
            tab: Tab::Overview,
        }
    }
}

impl Actions for ReviewScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let turn = controls::sideways(Action::Turn).to("page");
        let scroll = controls::scroll(Action::Move);
        match self.tab {
            Tab::Overview if !self.mistakes.is_empty() => vec![
                ENTER.to("go there").does(Action::GoToMistake),
                scroll.to("pick").ranked(4),
                turn,
            ],
            Tab::Account => vec![turn, scroll],
            Tab::Map if self.review.record.opponent.is_human() => {
                vec![turn, scroll.to("player").ranked(2)]
            }
            Tab::Overview | Tab::Map => vec![turn],
        }
    }

    fn act(&mut self, action: Action, _: &mut Session, _: Instant) -> Nav {
        match action {
            Action::Turn(direction) => {
                self.tab = direction.around(&[Tab::Overview, Tab::Account, Tab::Map], self.tab);
            }
            Action::Move(motion) => match self.tab {
                Tab::Overview => {
                    self.picked = motion.from(self.picked, self.mistakes.len() - 1, PAGE)
                }
                Tab::Account => self.account.scroll(motion),
                Tab::Map => self.map = Map::new(self.solution.clone(), self.map.seat.other()),
            },
            Action::GoToMistake => {
                return Nav::Open(Destination::Mistake {
                    record: self.review.record.clone(),
                    solution: self.solution.clone(),
                    index: self.mistakes[self.picked].index,
                });
            }
        }
        Nav::Stay
    }
}

impl Screen for ReviewScreen {
    fn fit(&mut self, _: &Context, area: Rect) {
        self.account.fit(panel::under_tabs(place::page(area)));
    }

    fn draw(&self, context: &Context, area: Rect, buffer: &mut Buffer) {
        let area = place::page(area);
        let record = &self.review.record;
        let remark = format!("{} · {}", record.rules(), record.opponent.scores(&record.game()));
        panel::tabs(&["Review", "Account", "Best play"], self.tab as usize, &remark, area, buffer);
        let body = panel::under_tabs(area);
        match self.tab {
            Tab::Overview => {
                let overview = Overview {
                    review: &self.review,
                    mistakes: &self.mistakes,
                    picked: self.picked,
                    glyphs: context.glyphs,
                };
                overview.draw(body, buffer);
            }
            Tab::Account => self.account.draw(body, buffer),
            Tab::Map => self.map.draw(record.opponent, &self.mistakes, body, buffer),
        }
    }
}
