//! What each action does on each screen, and the ways from one screen to another.

use super::{App, Screen};
use crate::dice::OutOfDice;
use crate::game::Rules;
use crate::record::Record;
use crate::stats::History;
use crate::table::Table;
use crate::tui::history::HistoryScreen;
use crate::tui::keys::Action;
use crate::tui::menu::{self, Entry};
use crate::tui::offer::Offer;
use crate::tui::play::Play;
use crate::tui::review::ReviewScreen;
use crate::tui::{Message, help};

impl App {
    /// Starts a game, asking first if that would replace an unfinished one.
    pub fn start(&mut self, table: Table) {
        let (record, shared) = (table.record(), &self.shared);
        let unfinished = match record.is_practice() {
            true => None,
            false => self.lobby.take_replaced(record.game().kind(), shared),
        };
        let new = Play::new(table, None, shared.now);
        self.screens.push(match unfinished {
            Some(unfinished) => Screen::Offer(Offer { unfinished, new }),
            None => Screen::Play(new),
        });
    }

    pub fn replay(&mut self, record: &Record) {
        self.screens.push(Screen::Play(Play::replay(record, &self.shared)));
    }

    pub(super) fn act(&mut self, action: Action) -> Result<(), OutOfDice> {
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
                let speed = shared.settings.speed.shifted(step);
                shared.change(move |settings| settings.speed = speed);
                self.hint = Some(format!("Speed: {}", speed.name()));
            }
            (Action::Odds, _) => {
                let odds = !shared.settings.odds;
                shared.change(move |settings| settings.odds = odds);
            }
            (Action::Review, Some(Screen::Play(play))) => {
                let review = ReviewScreen::new(play.record().clone());
                self.screens.push(Screen::Review(review));
            }
            (_, Some(Screen::History(history))) => match (action, history.picked().cloned()) {
                (Action::Accept, Some(record)) => self.replay(&record),
                (Action::Review, Some(record)) => {
                    self.screens.push(Screen::Review(ReviewScreen::new(record)))
                }
                _ => history.act(action),
            },
            (_, Some(Screen::Play(play))) => play.act(action, shared)?,
            (_, Some(Screen::Review(review))) => review.act(action),
            (Action::Move(motion), Some(Screen::Help(page))) => page.scroll(motion),
            (_, Some(Screen::Help(_))) => {}
            (_, Some(Screen::Offer(_))) => self.answer_offer(action),
            (_, None) => self.act_in_menu(action),
        }
        Ok(())
    }

    fn act_in_menu(&mut self, action: Action) {
        let shared = &mut self.shared;
        match (action, self.menu.entry()) {
            (Action::Move(motion), _) => self.menu.go(motion),
            (_, Entry::Opponent(kind)) => {
                let step = if action == Action::Sideways(-1) { -1 } else { 1 };
                let opponent = menu::next_opponent(kind, shared.settings.opponent(kind), step);
                shared.change(move |settings| settings.set_opponent(kind, opponent));
            }
            (_, Entry::Continue(index)) => match self.lobby.take(index, shared) {
                Ok(play) => self.screens.push(Screen::Play(play)),
                Err(problem) => {
                    self.hint = Some(format!("That game is no longer free: {}", problem.1));
                    self.open_menu();
                }
            },
            (_, Entry::Play(kind)) => {
                let opponent = shared.settings.opponent(kind);
                let record = Record::new(Rules::standard(kind), opponent, shared.pig_starter);
                // Another copy may have left a game since the menu opened.
                self.lobby.refresh(shared);
                self.start(Table::real(record));
            }
            (_, Entry::History) => {
                let folder = shared.store.folder.clone();
                shared.in_background(move || Message::History(History::new(folder.finished())));
                self.screens.push(Screen::History(HistoryScreen::default()));
            }
            (_, Entry::Rules) => self.screens.push(Screen::Help(help::page(None))),
            (_, Entry::Quit) => self.quit = true,
        }
    }

    fn answer_offer(&mut self, action: Action) {
        let Some(Screen::Offer(offer)) = self.screens.pop() else { return };
        if action == Action::Accept {
            return self.screens.push(Screen::Play(offer.unfinished));
        }
        offer.unfinished.give_up(&self.shared.store);
        self.screens.push(Screen::Play(offer.new));
    }

    fn back(&mut self) {
        match self.screens.pop() {
            Some(Screen::Play(play)) if !play.is_over() && !play.is_replay() => {
                self.lobby.leave(play)
            }
            Some(Screen::Offer(offer)) => self.lobby.leave(offer.unfinished),
            Some(Screen::Play(_)) if self.screens.is_empty() => {}
            _ => return,
        }
        self.open_menu();
    }
}
