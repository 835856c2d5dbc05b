//! The review on screen: its text, the chart and the map, a tab each.

mod chart;
mod map;

use std::time::Instant;

use ratatui::prelude::*;

use crate::analysis::review::Review;
use crate::engine::record::Record;
use crate::engine::solver::Solution;
use crate::tui::input::controls::{self, Binding};
use crate::tui::input::motion::{Direction, Motion};
use crate::tui::screen::{Actions, Context, Nav, Screen};
use crate::tui::session::Session;
use crate::tui::widgets::pager::Pager;
use crate::tui::widgets::{panel, place};

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Text,
    Chart,
    Map,
}

#[derive(Clone, Copy)]
pub enum Action {
    Turn(Direction),
    Scroll(Motion),
}

pub struct ReviewScreen {
    review: Review,
    solution: Solution,
    text: Pager,
    tab: Tab,
}

impl ReviewScreen {
    pub fn new(record: &Record, solution: Solution) -> ReviewScreen {
        let review = Review::new(record, &solution);
        let text = Pager::page(&review.text());
        ReviewScreen { review, solution, text, tab: Tab::Text }
    }
}

impl Actions for ReviewScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let turn = controls::sideways(Action::Turn).to("page");
        match self.tab {
            Tab::Text => vec![turn, controls::scroll(Action::Scroll)],
            Tab::Chart | Tab::Map => vec![turn],
        }
    }

    fn act(&mut self, action: Action, _: &mut Session, _: Instant) -> Nav {
        match action {
            Action::Turn(direction) => {
                self.tab = direction.around(&[Tab::Text, Tab::Chart, Tab::Map], self.tab);
            }
            Action::Scroll(motion) => self.text.scroll(motion),
        }
        Nav::Stay
    }
}

impl Screen for ReviewScreen {
    fn fit(&mut self, _: &Context, area: Rect) {
        self.text.fit(panel::pager_room(place::page(area)));
    }

    fn draw(&self, _: &Context, area: Rect, buffer: &mut Buffer) {
        let area = if self.tab == Tab::Text { place::page(area) } else { area };
        let inside = area.inner(Margin::new(2, 1));
        panel::plain().render(area, buffer);
        panel::tabs(&["Review", "Chart", "Best play"], self.tab as usize, area, buffer);
        match self.tab {
            Tab::Text => self.text.draw(panel::pager_room(area), buffer),
            Tab::Chart => chart::draw(&self.review, inside, buffer),
            Tab::Map => map::draw(&self.solution, inside, buffer),
        }
    }
}
