//! The review on screen: its text, the chart and the map, a tab each.

mod chart;
mod map;

use ratatui::prelude::*;

use super::chrome;
use super::keys::{self, Action, Binding};
use super::pager::Pager;
use super::shared::Shared;
use crate::record::Record;
use crate::review::Review;

const TABS: [&str; 3] = ["Review", "Chart", "Best play"];

pub struct ReviewScreen {
    record: Record,
    tab: usize,
    /// Waits for the solver.
    done: Option<(Review, Pager)>,
}

impl ReviewScreen {
    pub fn new(record: Record) -> ReviewScreen {
        ReviewScreen { record, tab: 0, done: None }
    }

    pub fn tick(&mut self, shared: &mut Shared) {
        if let (None, Some(solution)) = (&self.done, shared.solve(self.record.game().rules())) {
            let review = Review::new(&self.record, solution);
            let page = Pager::page(&review.text());
            self.done = Some((review, page));
        }
    }

    pub fn bindings(&self) -> Vec<Binding> {
        let scroll = (self.tab == 0).then_some(keys::SCROLL);
        [keys::SIDEWAYS.to("page")].into_iter().chain(scroll).collect()
    }

    pub fn act(&mut self, action: Action) {
        match (action, &mut self.done) {
            (Action::Sideways(step), _) => self.tab = keys::cycle(self.tab, step, TABS.len()),
            (Action::Move(motion), Some((_, page))) => page.scroll(motion),
            _ => {}
        }
    }

    pub fn draw(&mut self, shared: &Shared, area: Rect, buffer: &mut Buffer) {
        let area = if self.tab == 0 { chrome::page(area) } else { area };
        let panel = chrome::tabs(&TABS, self.tab);
        let inside = area.inner(Margin::new(2, 1));
        (&panel).render(area, buffer);
        match (&mut self.done, shared.solution(self.record.game().rules()), self.tab) {
            (Some((_, page)), _, 0) => chrome::paged(panel, page, area, buffer),
            (Some((review, _)), _, 1) => chart::draw(review, inside, buffer),
            (_, Some(solution), _) => map::draw(solution, inside, buffer),
            _ => chrome::say(chrome::WORKING, inside, buffer),
        }
    }
}
