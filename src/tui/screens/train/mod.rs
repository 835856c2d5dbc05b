//! A round of training: positions on the game's own table, each answered with its own keys.

mod view;

use std::time::Instant;

use ratatui::prelude::*;

use crate::analysis::training::{self, Exercise};
use crate::engine::dice;
use crate::engine::record::Record;
use crate::engine::rules::{Choice, Rules};
use crate::store::folder::Folder;
use crate::tui::input::controls::{self, Binding, ENTER, NO, YES};
use crate::tui::input::guard::Readiness;
use crate::tui::screen::{Actions, Context, Destination, Nav, Screen};
use crate::tui::session::Session;
use view::{Stage, View};

#[derive(Clone, Copy)]
pub enum Action {
    Answer(Choice),
    Next,
    Again,
    Leave,
}

pub struct Train {
    rules: Rules,
    exercises: Vec<Exercise>,
    answers: Vec<Choice>,
    stage: Stage,
    since: Instant,
}

impl Train {
    pub fn new(rules: Rules, seed: u64, folder: &Folder, now: Instant) -> Train {
        let history: Vec<Record> =
            folder.finished().games.into_iter().map(|found| found.game.record).collect();
        let exercises = training::round(rules, &history, seed);
        Train { rules, exercises, answers: Vec::new(), stage: Stage::Asking, since: now }
    }
}

impl Actions for Train {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        match self.stage {
            Stage::Asking => controls::choices(self.rules.kind(), Action::Answer),
            Stage::Answered => vec![ENTER.to("next").does(Action::Next)],
            Stage::Scored => vec![YES.does(Action::Again), NO.does(Action::Leave)],
        }
    }

    fn act(&mut self, action: Action, _: &mut Session, now: Instant) -> Nav {
        self.since = now;
        self.stage = match action {
            Action::Answer(choice) => {
                self.answers.push(choice);
                Stage::Answered
            }
            Action::Next if self.answers.len() < self.exercises.len() => Stage::Asking,
            Action::Next => Stage::Scored,
            Action::Again => {
                return Nav::Swap(Destination::Train {
                    rules: self.rules,
                    seed: dice::random_seed(),
                });
            }
            Action::Leave => return Nav::Back,
        };
        Nav::Stay
    }
}

impl Screen for Train {
    fn draw(&self, context: &Context, area: Rect, buffer: &mut Buffer) {
        let view = View { exercises: &self.exercises, answers: &self.answers, stage: self.stage };
        view.draw(context.glyphs, area, buffer);
    }

    fn readiness(&self) -> Readiness {
        Readiness::Asking { since: self.since }
    }
}
