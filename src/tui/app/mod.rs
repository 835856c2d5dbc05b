//! The state machine behind the screens. Messages and the time go in; a frame comes out.

mod actions;
mod press;

use std::io;
use std::time::Instant;

use crossterm::event::{KeyEvent, KeyEventKind};
use ratatui::prelude::*;

use super::history::HistoryScreen;
use super::keys::{self, Binding};
use super::lobby::Lobby;
use super::menu::Menu;
use super::offer::{self, Offer};
use super::pager::Pager;
use super::play::Play;
use super::repeats::Repeats;
use super::review::ReviewScreen;
use super::shared::Shared;
use super::theme::{self, Look};
use super::{Message, chrome};
use crate::dice::OutOfDice;
use crate::store::Report;
use crate::store::folder::Problem;

#[expect(clippy::large_enum_variant, reason = "no more than a few screens exist at once")]
enum Screen {
    Offer(Offer),
    Play(Play),
    Help(Pager),
    Review(ReviewScreen),
    History(HistoryScreen),
}

pub struct App {
    shared: Shared,
    look: Look,
    menu: Menu,
    lobby: Lobby,
    /// What lies over the menu. The last is in view, and only it feels time pass.
    screens: Vec<Screen>,
    repeats: Repeats,
    /// At instant speed, keys that came while the computer waited for the solver.
    typed_ahead: Vec<KeyEvent>,
    /// Shown until the next key.
    hint: Option<String>,
    /// Shown until saving works again.
    save_failure: Option<io::Error>,
    fits: bool,
    quit: bool,
}

impl App {
    pub fn new(shared: Shared, look: Look) -> App {
        let mut app = App {
            shared,
            look,
            menu: Menu::new(0),
            lobby: Lobby::default(),
            screens: Vec::new(),
            repeats: Repeats::default(),
            typed_ahead: Vec::new(),
            hint: None,
            save_failure: None,
            fits: true,
            quit: false,
        };
        app.open_menu();
        // The menu goes on saying this, but a game named on the command line skips the menu.
        app.hint = warning(&app.lobby.problems);
        app
    }

    pub fn has_quit(&self) -> bool {
        self.quit
    }

    /// Waits until every game is stored.
    pub fn close(self) -> io::Result<()> {
        self.shared.store.close()
    }

    pub fn tick(&mut self, now: Instant) -> Result<(), OutOfDice> {
        self.shared.now = now;
        match self.screens.last_mut() {
            Some(Screen::Play(play)) if self.fits => play.tick(&mut self.shared)?,
            Some(Screen::Review(review)) => review.tick(&mut self.shared),
            _ => {}
        }
        Ok(())
    }

    /// When there will be something new to draw. `None` is idle.
    pub fn next_frame(&self) -> Option<Instant> {
        match self.screens.last() {
            Some(Screen::Play(play)) if self.fits => play.next_frame(&self.shared),
            _ => None,
        }
    }

    pub fn update(&mut self, message: Message, now: Instant) -> Result<(), OutOfDice> {
        self.shared.now = now;
        match message {
            // Windows reports releases too.
            Message::Key(key) if key.kind != KeyEventKind::Release => self.press(key)?,
            Message::Solved(solution) => {
                self.shared.solved(solution);
                for key in std::mem::take(&mut self.typed_ahead) {
                    self.tick(now)?;
                    self.press(key)?;
                }
            }
            Message::History(history) => {
                if let Some(Screen::History(screen)) = self.screens.first_mut() {
                    screen.fill(history);
                }
            }
            Message::Stored(Report::Games(saved)) => self.save_failure = saved.err(),
            Message::Stored(Report::Failed(why)) => self.hint = Some(why),
            _ => {}
        }
        Ok(())
    }

    fn open_menu(&mut self) {
        self.lobby.refresh(&self.shared);
        self.menu = Menu::new(self.lobby.records().len());
    }

    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = match self.screens.last() {
            _ if !self.fits => return vec![keys::QUIT],
            None => self.menu.bindings(),
            Some(Screen::Offer(_)) => offer::BINDINGS.into(),
            Some(Screen::Play(play)) => play.bindings(),
            Some(Screen::Review(review)) => review.bindings(),
            Some(Screen::History(history)) => history.bindings(),
            Some(Screen::Help(_)) => vec![keys::SCROLL.ranked(1)],
        };
        let in_help = matches!(self.screens.last(), Some(Screen::Help(_)));
        bindings.push(if in_help { keys::HELP.to("close") } else { keys::HELP });
        match self.screens.len() {
            0 => {}
            1 => bindings.push(keys::BACK.to("menu")),
            _ => bindings.push(keys::BACK),
        }
        bindings.push(keys::QUIT);
        bindings
    }

    fn notices(&self) -> Vec<(Style, String)> {
        let usual = match self.screens.last() {
            None => warning(&self.lobby.problems),
            Some(Screen::Play(play)) => play.advice(&self.shared),
            _ => None,
        };
        let said = self.hint.clone().or(usual).map(|text| (theme::STRONG, text));
        let unsaved =
            self.save_failure.as_ref().map(|why| (theme::BAD, format!("Not saved: {why}")));
        unsaved.into_iter().chain(said).collect()
    }

    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        (self.fits, self.shared.compact) = (chrome::fits(area), chrome::is_compact(area));
        if !self.fits {
            return chrome::ask_for_room(area, buffer);
        }
        let area = chrome::draw(self.bindings(), &self.notices(), area, buffer);
        match self.screens.last_mut() {
            None => self.menu.draw(&self.lobby.records(), &self.shared, area, buffer),
            Some(Screen::Offer(offer)) => offer.draw(area, buffer),
            Some(Screen::Play(play)) => play.draw(&self.shared, area, buffer),
            Some(Screen::Review(review)) => review.draw(&self.shared, area, buffer),
            Some(Screen::History(history)) => history.draw(area, buffer),
            Some(Screen::Help(page)) => {
                chrome::paged(chrome::panel("Rules and keys"), page, chrome::page(area), buffer);
            }
        }
        self.look.apply(buffer);
    }
}

/// Names the first file briefly. The history has them all, with their paths.
fn warning(problems: &[Problem]) -> Option<String> {
    let Problem(path, why) = problems.first()?;
    let more = if problems.len() > 1 { " History lists more." } else { "" };
    Some(format!("Left {} as it is: {why}.{more}", path.file_name()?.display()))
}
