//! The screen that shows the map of best play on its own.

use std::convert::Infallible;
use std::time::Instant;

use ratatui::prelude::*;

use crate::engine::players::Opponent;
use crate::engine::rules::{Rules, Seat};
use crate::engine::solver::Solution;
use crate::tui::keyboard::shortcuts::Binding;
use crate::tui::screen::{Actions, DrawContext, Nav, Screen};
use crate::tui::session::Session;
use crate::tui::widgets::best_play_map::BestPlayMap;
use crate::tui::widgets::panel::{self, Heading};

/// The screen that shows best play for one game and goal.
pub struct MapScreen {
    rules: Rules,
    map: BestPlayMap,
}

impl MapScreen {
    pub fn new(rules: Rules) -> MapScreen {
        let map = BestPlayMap::new(&Solution::new(rules), Seat::First, Opponent::CLASSIC, &[]);
        MapScreen { rules, map }
    }
}

/// The map has no keys but those that work on every screen.
impl Actions for MapScreen {
    type Action = Infallible;

    fn bindings(&self) -> Vec<Binding<Infallible>> {
        Vec::new()
    }

    fn act(&mut self, action: Infallible, _: &mut Session, _: Instant) -> Nav {
        match action {}
    }
}

impl Screen for MapScreen {
    fn draw(&mut self, frame: &mut Frame, area: Rect, _: &DrawContext) {
        let [heading, body] = panel::tabbed_page(area);
        let title = format!("Best play in {}", self.rules).bold().into();
        frame.render_widget(Heading { title, remark: "" }, heading);
        frame.render_widget(&self.map, body);
    }
}
