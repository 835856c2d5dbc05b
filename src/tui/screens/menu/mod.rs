//! The title menu.

mod entry;
pub mod opponents;
mod view;

use std::time::Instant;

use ratatui::prelude::*;

use crate::engine::dice;
use crate::engine::players::Opponent;
use crate::engine::record::Record;
use crate::engine::rules::{Kind, Rules};
use crate::engine::table::Table;
use crate::store::settings::Setting;
use crate::tui::input::controls::{self, Binding, ENTER};
use crate::tui::input::motion::{Direction, Motion};
use crate::tui::lobby::Waiting;
use crate::tui::screen::{Actions, Context, Destination, Nav, Screen};
use crate::tui::session::Session;
use entry::{Entry, Words};

#[derive(Clone, Copy)]
pub enum Action {
    Move(Motion),
    Change(Direction),
    Choose,
    Speed(Direction),
}

pub struct Menu {
    waiting: Vec<Waiting>,
    selected: Entry,
    /// The game that Train is set to.
    trained: Kind,
}

impl Menu {
    pub fn new(session: &mut Session) -> Menu {
        let mut menu =
            Menu { waiting: Vec::new(), selected: Entry::Play(Kind::Pig), trained: Kind::Pig };
        menu.uncover(session);
        menu
    }

    fn entries(&self) -> Vec<Entry> {
        let mut entries: Vec<Entry> = (0..self.waiting.len()).map(Entry::Continue).collect();
        for kind in Kind::ALL {
            entries.extend([Entry::Play(kind), Entry::Opponent(kind), Entry::Goal(kind)]);
        }
        entries.extend([Entry::Train, Entry::History, Entry::Rules, Entry::Quit]);
        entries
    }

    fn go(&mut self, motion: Motion) {
        let entries = self.entries();
        self.selected = match motion {
            Motion::Line(direction) => direction.around(&entries, self.selected),
            Motion::Page(Direction::Back) | Motion::Home => entries[0],
            Motion::Page(Direction::Forward) | Motion::End => Entry::Quit,
        };
    }

    fn change(&mut self, direction: Direction, session: &mut Session) {
        let settings = session.settings();
        let setting = match self.selected {
            Entry::Play(kind) | Entry::Opponent(kind) => {
                let offered = opponents::offered(kind);
                let ring: Vec<Opponent> = offered.iter().map(|offered| offered.opponent).collect();
                Setting::Opponent(kind, direction.around(&ring, settings.setup(kind).opponent))
            }
            Entry::Goal(kind) => {
                Setting::Goal(direction.around(&goals(kind), settings.setup(kind).rules))
            }
            Entry::Train => {
                self.trained = direction.around(&Kind::ALL, self.trained);
                return;
            }
            Entry::Continue(_) | Entry::History | Entry::Rules | Entry::Quit => return,
        };
        session.preferences.change(setting);
    }

    fn choose(&mut self, session: &mut Session) -> Nav {
        match self.selected {
            Entry::Continue(index) => match session.lobby.take(index, &mut session.store) {
                Ok(table) => Nav::Open(Destination::Game(table)),
                Err(why) => {
                    self.uncover(session);
                    Nav::Say(format!("That game is no longer free: {why}"))
                }
            },
            Entry::Play(kind) | Entry::Opponent(kind) | Entry::Goal(kind) => {
                let setup = session.settings().setup(kind);
                let starter = session.tally.pig_starter();
                let record = Record::new(setup.rules, setup.opponent, starter);
                // Another copy of the program may have left a game since the menu opened.
                session.lobby.refresh(&mut session.store);
                Nav::Open(Destination::NewGame(Table::real(record, dice::random_seed())))
            }
            Entry::Train => {
                let rules = session.settings().setup(self.trained).rules;
                Nav::Open(Destination::Train { rules, seed: dice::random_seed() })
            }
            Entry::History => Nav::Open(Destination::History),
            Entry::Rules => Nav::Open(Destination::Help(None)),
            Entry::Quit => Nav::Quit,
        }
    }
}

fn goals(kind: Kind) -> Vec<Rules> {
    let goals: &[u32] = match kind {
        Kind::Pig => &[50, 100],
        Kind::Bank => &[50, 100, 150],
    };
    goals.iter().flat_map(|&goal| Rules::new(kind, goal)).collect()
}

impl Actions for Menu {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let mut bindings = vec![controls::scroll(Action::Move).to("move").ranked(1)];
        match self.selected {
            Entry::Play(_) | Entry::Opponent(_) | Entry::Goal(_) | Entry::Train => {
                bindings.insert(0, ENTER.to("play").does(Action::Choose));
                bindings.push(controls::sideways(Action::Change).ranked(4));
            }
            Entry::Continue(_) | Entry::History | Entry::Rules | Entry::Quit => {
                bindings.insert(0, ENTER.to("choose").does(Action::Choose))
            }
        }
        bindings.push(controls::speed(Action::Speed));
        bindings
    }

    fn act(&mut self, action: Action, session: &mut Session, _: Instant) -> Nav {
        match action {
            Action::Move(motion) => self.go(motion),
            Action::Change(direction) => self.change(direction, session),
            Action::Choose => return self.choose(session),
            Action::Speed(direction) => return Nav::Say(session.shift_speed(direction)),
        }
        Nav::Stay
    }
}

impl Screen for Menu {
    fn draw(&self, context: &Context, area: Rect, buffer: &mut Buffer) {
        let entries = self.entries();
        let settings = context.session.settings();
        let words: Vec<Words> = entries
            .iter()
            .map(|entry| entry.words(&self.waiting, settings, self.trained))
            .collect();
        let selected = entries.iter().position(|&entry| entry == self.selected).unwrap_or(0);
        view::draw(&words, selected, context.glyphs, area, buffer);
    }

    fn notice(&self, context: &Context) -> Option<Line<'static>> {
        Some(Line::raw(context.session.warning()?).bold())
    }

    fn uncover(&mut self, session: &mut Session) {
        session.lobby.refresh(&mut session.store);
        let waiting = session.lobby.waiting();
        if waiting != self.waiting {
            self.waiting = waiting;
            self.selected = self.entries()[0];
        }
    }
}
