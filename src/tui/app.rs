//! The state machine behind the screens. Keys and the time go in; a frame comes out.

use std::time::Instant;

use crossterm::event::{KeyEvent, KeyEventKind};
use ratatui::prelude::*;

use super::keys::{self, Action, Binding};
use super::menu::{self, Entry, Menu};
use super::offer::{self, Offer};
use super::pager::Pager;
use super::play::Play;
use super::repeats::{Press, Repeats};
use super::review::ReviewScreen;
use super::shared::Shared;
use super::theme::{self, Look};
use super::{Message, chrome, help};
use crate::dice::{self, Dice, OutOfDice};
use crate::game::{Kind, Rules};
use crate::record::Record;
use crate::settings::Speed;
use crate::table::Table;

enum Screen {
    Offer(Offer),
    Play(Play),
    Help(Pager),
    Review(ReviewScreen),
}

pub struct App {
    shared: Shared,
    look: Look,
    menu: Menu,
    /// What lies over the menu. The last is in view, and only it feels time pass.
    screens: Vec<Screen>,
    /// Unfinished games, the latest first.
    waiting: Vec<Play>,
    repeats: Repeats,
    /// At instant speed, keys that came while the computer waited for the solver.
    typed_ahead: Vec<KeyEvent>,
    /// Shown until the next key.
    hint: Option<String>,
    fits: bool,
    quit: bool,
}

impl App {
    pub fn new(shared: Shared, look: Look) -> App {
        App {
            shared,
            look,
            menu: Menu::new(0),
            screens: Vec::new(),
            waiting: Vec::new(),
            repeats: Repeats::default(),
            typed_ahead: Vec::new(),
            hint: None,
            fits: true,
            quit: false,
        }
    }

    pub fn has_quit(&self) -> bool {
        self.quit
    }

    /// Starts a game, asking first if that would replace an unfinished one.
    pub fn start(&mut self, table: Table, practice: bool) {
        let kind = table.game().kind();
        let new = Play::new(table, practice, self.shared.now);
        let same_kind = |play: &Play| play.record().game().kind() == kind;
        self.waiting.retain(|play| !same_kind(play) || !play.record().moves().is_empty());
        self.screens.push(match self.waiting.iter().position(same_kind) {
            Some(unfinished) => Screen::Offer(Offer { unfinished, new }),
            None => Screen::Play(new),
        });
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
            _ => {}
        }
        Ok(())
    }

    fn bindings(&self) -> Vec<Binding> {
        let (mut bindings, back) = match self.screens.last() {
            _ if !self.fits => return vec![keys::QUIT],
            None => (self.menu.bindings(), None),
            Some(Screen::Offer(_)) => (offer::BINDINGS.into(), Some(keys::BACK.to("menu"))),
            Some(Screen::Play(play)) => (play.bindings(), Some(keys::BACK.to("menu"))),
            Some(Screen::Review(review)) => (review.bindings(), Some(keys::BACK.foremost())),
            Some(Screen::Help(_)) => {
                return vec![
                    keys::SCROLL.foremost(),
                    keys::HELP.to("close"),
                    keys::BACK,
                    keys::QUIT,
                ];
            }
        };
        bindings.extend([Some(keys::HELP), back, Some(keys::QUIT)].into_iter().flatten());
        bindings
    }

    fn press(&mut self, key: KeyEvent) -> Result<(), OutOfDice> {
        self.hint = None;
        let bindings = self.bindings();
        let action = keys::action(&bindings, key);
        let guarded = keys::is_move(key) && self.shared.settings.speed != Speed::Instant;
        let press =
            if guarded { self.repeats.judge(key.code, self.shared.now) } else { Press::Fresh };
        if let (Some(Screen::Play(play)), true) = (self.screens.last_mut(), self.fits) {
            let in_line = play.is_thinking()
                && !guarded
                && (keys::is_move(key) || !self.typed_ahead.is_empty());
            match (press, action) {
                _ if in_line && action != Some(Action::Quit) => {
                    self.typed_ahead.push(key);
                    return Ok(());
                }
                (Press::Held, _) => {
                    play.withdraw();
                    return Ok(());
                }
                (Press::Doubtful, Some(Action::Choose(choice))) => {
                    play.choose_unless_held(choice, self.shared.now);
                    return Ok(());
                }
                _ if play.is_busy() && (guarded || action.is_none()) => {
                    if guarded {
                        self.repeats.mute();
                    }
                    return play.skip(&mut self.shared);
                }
                _ if play.is_tumbling() => {
                    play.skip(&mut self.shared)?;
                    // Leaving now would hide the result that this very key uncovered.
                    if play.is_over() && action == Some(Action::Back) {
                        return Ok(());
                    }
                }
                _ => {}
            }
        }
        match action {
            Some(action) => return self.act(action),
            None => self.hint = Some(keys::hint(&bindings, key)),
        }
        Ok(())
    }

    fn act(&mut self, action: Action) -> Result<(), OutOfDice> {
        let shared = &mut self.shared;
        match (action, self.screens.last_mut()) {
            (Action::Quit, _) => self.quit = true,
            (Action::Back, _) | (Action::Help, Some(Screen::Help(_))) => self.back(),
            (Action::Help, Some(Screen::Play(play))) => {
                let page = help::page(Some(play.record().game().rules()));
                self.screens.push(Screen::Help(page));
            }
            (Action::Help, _) => self.screens.push(Screen::Help(help::page(None))),
            (Action::Speed(step), _) => {
                shared.settings.speed = shared.settings.speed.shifted(step);
                self.hint = Some(format!("Speed: {}", shared.settings.speed.name()));
            }
            (Action::Odds, _) => shared.settings.odds = !shared.settings.odds,
            (_, None) => self.act_in_menu(action),
            (Action::Move(motion), Some(Screen::Help(page))) => page.scroll(motion),
            (Action::Move(motion), Some(Screen::Play(play))) => play.log.scroll(motion),
            (Action::Choose(choice), Some(Screen::Play(play))) => play.choose(choice, shared),
            (Action::Accept, Some(Screen::Play(play))) => play.skip(shared)?,
            (Action::NewGame, Some(Screen::Play(play))) => play.rematch(shared.now),
            (Action::Advice, Some(Screen::Play(play))) => play.advised = !play.advised,
            (Action::Review, Some(Screen::Play(play))) => {
                let review = ReviewScreen::new(play.record().clone());
                self.screens.push(Screen::Review(review));
            }
            (_, Some(Screen::Review(review))) => review.act(action),
            (_, Some(Screen::Offer(_))) => self.answer_offer(action),
            _ => {}
        }
        Ok(())
    }

    fn act_in_menu(&mut self, action: Action) {
        let settings = &mut self.shared.settings;
        match (action, self.menu.entry()) {
            (Action::Move(motion), _) => self.menu.go(motion),
            (_, Entry::Opponent(kind)) => {
                let step = if action == Action::Sideways(-1) { -1 } else { 1 };
                settings
                    .set_opponent(kind, menu::next_opponent(kind, settings.opponent(kind), step));
            }
            (_, Entry::Continue(index)) => self.resume(index),
            (_, Entry::Play(kind)) => self.start(self.usual_table(kind), false),
            (_, Entry::Rules) => self.screens.push(Screen::Help(help::page(None))),
            (_, Entry::Quit) => self.quit = true,
        }
    }

    fn usual_table(&self, kind: Kind) -> Table {
        let opponent = self.shared.settings.opponent(kind);
        let record = Record::new(Rules::standard(kind), opponent, self.shared.pig_starter);
        Table::new(record, Dice::seeded(dice::random_seed()))
    }

    fn answer_offer(&mut self, action: Action) {
        let Some(Screen::Offer(offer)) = self.screens.pop() else { return };
        if action == Action::NewGame {
            self.waiting.remove(offer.unfinished);
            self.screens.push(Screen::Play(offer.new));
        } else {
            self.resume(offer.unfinished);
        }
    }

    fn resume(&mut self, index: usize) {
        self.screens.push(Screen::Play(self.waiting.remove(index)));
    }

    fn back(&mut self) {
        match self.screens.pop() {
            Some(Screen::Play(play)) if !play.is_over() => self.waiting.insert(0, play),
            Some(Screen::Help(_) | Screen::Review(_)) => return,
            _ => {}
        }
        self.menu = Menu::new(self.waiting.len());
    }

    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        (self.fits, self.shared.compact) = (chrome::fits(area), chrome::is_compact(area));
        if !self.fits {
            return chrome::ask_for_room(area, buffer);
        }
        let advice = match self.screens.last() {
            Some(Screen::Play(play)) => play.advice(&self.shared),
            _ => None,
        };
        let notices: Vec<(Style, String)> =
            self.hint.clone().or(advice).map(|text| (theme::STRONG, text)).into_iter().collect();
        let area = chrome::draw(self.bindings(), &notices, area, buffer);
        let waiting: Vec<&Record> = self.waiting.iter().map(Play::record).collect();
        match self.screens.last_mut() {
            None => self.menu.draw(&waiting, &self.shared, area, buffer),
            Some(Screen::Offer(offer)) => offer::draw(waiting[offer.unfinished], area, buffer),
            Some(Screen::Play(play)) => play.draw(&self.shared, area, buffer),
            Some(Screen::Review(review)) => review.draw(&self.shared, area, buffer),
            Some(Screen::Help(page)) => {
                let area = chrome::page(area);
                chrome::paged(chrome::panel("Rules and keys"), page, area, buffer);
            }
        }
        self.look.apply(buffer);
    }
}
