//! The screens. Each implements the traits in `screen.rs`.

mod confirm_replace;
mod game;
mod help;
mod history;
mod map;
pub mod menu;
mod quiz;
mod review;

use std::time::Instant;

use super::screen::{Destination, Screen};
use super::session::Session;
use crate::engine::live_game::GameMode;
use confirm_replace::ConfirmReplace;
use game::GameScreen;
use help::Help;
use history::HistoryScreen;
use map::MapScreen;
use quiz::QuizScreen;
use review::ReviewScreen;

/// Creates the screen for a destination.
pub fn open(destination: Destination, session: &mut Session, now: Instant) -> Box<dyn Screen> {
    let speed = session.settings().speed;
    match destination {
        Destination::NewGame(new) => {
            let kind = new.game().kind();
            let replaced = match new.mode() {
                GameMode::Real { .. } => {
                    session.unfinished.take_replaced(kind, &mut session.store.games)
                }
                GameMode::Practice => None,
            };
            match replaced {
                Some(unfinished) => Box::new(ConfirmReplace::new(unfinished, new)),
                None => Box::new(GameScreen::live(new, speed, now)),
            }
        }
        Destination::Game(live_game) => Box::new(GameScreen::live(live_game, speed, now)),
        Destination::Replay(record) => Box::new(GameScreen::replay(record, speed, now)),
        Destination::Review(record, solution) => Box::new(ReviewScreen::new(&record, solution)),
        Destination::Mistake { record, solution, index } => {
            Box::new(GameScreen::mistake(record, solution, index, now))
        }
        Destination::Train { rules, seed } => Box::new(QuizScreen::train(rules, seed, session)),
        Destination::Daily(date) => Box::new(QuizScreen::daily(date, session)),
        Destination::Map(rules) => Box::new(MapScreen::new(rules)),
        Destination::History => Box::new(HistoryScreen::new(session)),
        Destination::Help(topic) => Box::new(Help::new(topic)),
    }
}
