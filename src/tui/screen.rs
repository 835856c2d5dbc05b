//! The traits that every screen implements, and navigation between screens.

use std::time::Instant;

use chrono::NaiveDate;
use ratatui::prelude::*;

use super::capabilities::Glyphs;
use super::keyboard::guard::KeyPolicy;
use super::keyboard::key::Key;
use super::keyboard::shortcuts::{Binding, Shortcut};
use super::session::Session;
use crate::engine::live_game::LiveGame;
use crate::engine::record::Record;
use crate::engine::rules::{GameKind, Rules};
use crate::engine::solver::Solution;

/// What a screen asks the application to do after a key or a step of its animation.
pub enum Nav {
    Stay,
    /// Stay on this screen, and show a message until the next key.
    ShowHint(String),
    Open(Destination),
    /// Open another screen in place of this one.
    Replace(Destination),
    Back,
    Quit,
    OutOfDice,
}

/// A description of a screen to open. Screens refer to each other only through this type, so they
/// never import each other.
pub enum Destination {
    /// A new game. If it would replace an unfinished game, the player is asked first.
    NewGame(LiveGame),
    Game(LiveGame),
    Replay(Record),
    /// A replay, paused at the choice that has `index` moves before it.
    Mistake {
        record: Record,
        solution: Solution,
        index: usize,
    },
    Train {
        rules: Rules,
        seed: u64,
    },
    /// The daily round of a date. A past date is practice.
    Daily(NaiveDate),
    Review(Record, Solution),
    /// The map of best play.
    Map(Rules),
    History,
    Help(HelpTopic),
}

/// What the help describes first.
#[derive(Clone, Copy)]
pub enum HelpTopic {
    General,
    Game(Rules),
    Train(Rules),
    Daily,
}

/// Everything outside a screen that the screen may read while it draws.
pub struct DrawContext<'a> {
    pub session: &'a Session,
    pub now: Instant,
    pub window: Size,
    pub glyphs: Glyphs,
    /// Whether the screen may ask for a key. A prompt is withheld until its key counts.
    pub shows_prompt: bool,
}

/// A screen's own actions, and the keys that are bound to them at the moment.
pub trait Actions {
    type Action: Copy;

    fn bindings(&self) -> Vec<Binding<Self::Action>>;

    fn act(&mut self, action: Self::Action, session: &mut Session, now: Instant) -> Nav;
}

/// [`Actions`] with the action type erased, so that all screens fit in one stack.
pub trait KeyHandler {
    fn shortcuts(&self) -> Vec<Shortcut>;

    /// Handles a key. Returns `None` if the key is not bound.
    fn press(&mut self, key: Key, session: &mut Session, now: Instant) -> Option<Nav>;
}

impl<T: Actions> KeyHandler for T {
    fn shortcuts(&self) -> Vec<Shortcut> {
        self.bindings().iter().map(|binding| binding.shortcut).collect()
    }

    fn press(&mut self, key: Key, session: &mut Session, now: Instant) -> Option<Nav> {
        let action = self.bindings().iter().find_map(|binding| binding.action(key))?;
        Some(self.act(action, session, now))
    }
}

/// One screen of the application, such as the menu or a game.
pub trait Screen: KeyHandler {
    /// Draws the screen. This may change only how its text is wrapped and scrolled.
    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &DrawContext);

    /// Returns the lines to show between the screen and the key bar.
    fn notices(&self, _context: &DrawContext) -> Vec<Line<'static>> {
        Vec::new()
    }

    /// Returns the game whose choice the player is being asked to make, so that a wrong key can get
    /// that game's hint.
    fn asked_choice(&self) -> Option<GameKind> {
        None
    }

    fn key_policy(&self) -> KeyPolicy {
        KeyPolicy::Free
    }

    /// Shortens the animation that has just started, because the player is tapping quickly.
    fn shorten_animation(&mut self) {}

    /// Ends the running animation, so that the next question is asked.
    fn skip_animation(&mut self, _session: &mut Session, _now: Instant) -> Nav {
        Nav::Stay
    }

    /// Moves the screen's animations on to `now`. Only the visible screen is advanced.
    fn advance(&mut self, _session: &mut Session, _now: Instant) -> Nav {
        Nav::Stay
    }

    /// Returns when the next frame is due, or `None` if nothing is moving.
    fn next_frame(&self, _context: &DrawContext) -> Option<Instant> {
        None
    }

    /// Handles Esc.
    fn back(&mut self, _session: &mut Session, _now: Instant) -> Nav {
        Nav::Back
    }

    /// Called when the screen above this one has closed.
    fn on_resume(&mut self, _session: &mut Session) {}
}
