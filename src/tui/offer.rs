//! The question before a new game replaces an unfinished one.

use ratatui::prelude::*;

use super::keys::{self, Binding};
use super::play::Play;
use super::{chrome, menu, theme};

pub const BINDINGS: [Binding; 2] = [keys::ENTER, keys::YES.to("start anew")];

pub struct Offer {
    pub unfinished: Play,
    pub new: Play,
}

impl Offer {
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) {
        let unfinished = self.unfinished.record();
        let area = chrome::middle(area, 50, 10);
        chrome::panel("A game is waiting").render(area, buffer);
        let (goal, opponent) = (unfinished.game().goal(), unfinished.opponent);
        let lines = vec![
            Line::styled(menu::summary(unfinished), theme::STRONG),
            format!("to {goal}, against {opponent}").into(),
            Line::default(),
            "Enter continues it.".into(),
            "Y gives it up and starts anew;".into(),
            "it counts as neither won nor lost.".into(),
        ];
        chrome::centred(lines, area, buffer);
    }
}
