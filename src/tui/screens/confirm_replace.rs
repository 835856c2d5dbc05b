//! The screen that asks before a new game replaces an unfinished one.

use std::time::Instant;

use ratatui::layout::Constraint::Length;
use ratatui::prelude::*;

use crate::engine::live_game::LiveGame;
use crate::tui::keyboard::guard::KeyPolicy;
use crate::tui::keyboard::shortcuts::{Binding, ENTER, GIVE_UP};
use crate::tui::screen::{Actions, Destination, DrawContext, Nav, Screen};
use crate::tui::session::Session;
use crate::tui::theme;
use crate::tui::unfinished;
use crate::tui::widgets::panel::{self, Centered};

/// The screen that offers to continue an unfinished game, or to give it up for a new one.
pub struct ConfirmReplace {
    unfinished: LiveGame,
    new: LiveGame,
}

/// The player's answer.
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
        vec![ENTER.bind(Action::Continue), GIVE_UP.bind(Action::GiveUp)]
    }

    fn act(&mut self, action: Action, session: &mut Session, _: Instant) -> Nav {
        match action {
            Action::Continue => Nav::Replace(Destination::Game(self.unfinished.clone())),
            Action::GiveUp => match session.store.games.give_up(&self.unfinished) {
                Ok(()) => Nav::Replace(Destination::Game(self.new.clone())),
                Err(error) => Nav::ShowHint(format!("The game could not be removed: {error}")),
            },
        }
    }
}

impl Screen for ConfirmReplace {
    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &DrawContext) {
        let record = self.unfinished.record();
        let area = area.centered(Length(50), Length(10));
        frame.render_widget(panel::titled("A game is waiting"), area);
        let mut lines = vec![
            Line::styled(unfinished::summary(record), theme::BOLD),
            format!("to {}, {}", record.rules().goal(), record.opponent.title()).into(),
            Line::default(),
            format!("{ENTER} continues it.").into(),
        ];
        let offer: [Line; 2] = [
            format!("{GIVE_UP} gives it up and starts anew;").into(),
            "it counts as neither won nor lost.".into(),
        ];
        lines.extend(if context.shows_prompt { offer } else { Default::default() });
        frame.render_widget(Centered(lines), area);
    }

    fn key_policy(&self) -> KeyPolicy {
        KeyPolicy::Warning
    }

    fn back(&mut self, session: &mut Session, _: Instant) -> Nav {
        session.unfinished.leave(self.unfinished.clone());
        Nav::Back
    }
}
