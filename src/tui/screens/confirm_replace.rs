//! The question before a new game replaces an unfinished one.

use std::time::Instant;

use ratatui::layout::Constraint::Length;
use ratatui::prelude::*;

use crate::engine::live_game::LiveGame;
use crate::tui::keyboard::guard::{KeyPolicy, Readiness};
use crate::tui::keyboard::shortcuts::{Binding, ENTER, GIVE_UP};
use crate::tui::screen::{Actions, Context, Destination, Nav, Screen};
use crate::tui::session::Session;
use crate::tui::theme;
use crate::tui::unfinished;
use crate::tui::widgets::panel::{self, Centered};

pub struct ConfirmReplace {
    unfinished: LiveGame,
    new: LiveGame,
}

#[derive(Clone, Copy)]
pub enum Action {
    Continue,
    GiveUp,
}

impl ConfirmReplace {
    pub fn new(unfinished: LiveGame, new: LiveGame) -> ConfirmReplace {
        ConfirmReplace { unfinished, new }
    }
}

impl Actions for ConfirmReplace {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        vec![ENTER.does(Action::Continue), GIVE_UP.does(Action::GiveUp)]
    }

    fn act(&mut self, action: Action, session: &mut Session, _: Instant) -> Nav {
        match action {
            Action::Continue => Nav::Swap(Destination::Game(self.unfinished.clone())),
            Action::GiveUp => match session.store.games.give_up(&self.unfinished) {
                Ok(()) => Nav::Swap(Destination::Game(self.new.clone())),
                Err(why) => Nav::Say(format!("The game could not be removed: {why}")),
            },
        }
    }
}

impl Screen for ConfirmReplace {
    fn draw(&mut self, frame: &mut Frame, area: Rect, _: &Context) {
        let record = self.unfinished.record();
        let area = area.centered(Length(50), Length(10));
        frame.render_widget(panel::titled("A game is waiting"), area);
        let lines = vec![
            Line::styled(unfinished::summary(record), theme::STRONG),
            format!("to {}, {}", record.rules().goal(), record.opponent.title()).into(),
            Line::default(),
            "Enter continues it.".into(),
            "G gives it up and starts anew;".into(),
            "it counts as neither won nor lost.".into(),
        ];
        frame.render_widget(Centered(lines), area);
    }

    fn readiness(&self) -> Readiness {
        KeyPolicy::Warning.waiting()
    }

    fn back(&mut self, session: &mut Session, _: Instant) -> Nav {
        session.unfinished.leave(self.unfinished.clone());
        Nav::Back
    }
}
