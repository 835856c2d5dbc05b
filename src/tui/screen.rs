//! The shape that every screen has, and the ways from one screen to another.

use std::time::Instant;

use chrono::NaiveDate;
use ratatui::prelude::*;

use super::capabilities::Glyphs;
use super::keyboard::guard::Readiness;
use super::keyboard::key::Key;
use super::keyboard::shortcuts::{Binding, Shortcut};
use super::session::Session;
use crate::engine::live_game::LiveGame;
use crate::engine::record::Record;
use crate::engine::rules::Rules;
use crate::engine::solver::Solution;
use crate::engine::transcript::Question;

/// Where to go next.
pub enum Nav {
    Stay,
    /// Stay, with a line that is shown until the next key.
    ShowHint(String),
    Open(Destination),
    /// Open in place of this screen.
    Replace(Destination),
    Back,
    Quit,
    OutOfDice,
}

/// A screen yet to be made. Screens name each other only so, and need not import each other.
pub enum Destination {
    /// Asks first, if the game would replace an unfinished one.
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
    /// Any day but today is practice.
    Daily(NaiveDate),
    Review(Record, Solution),
    History,
    /// With the rules of the game in play, if there is one.
    Help(Option<Rules>),
}

/// What a screen may read, besides itself, to draw.
pub struct DrawContext<'a> {
    pub session: &'a Session,
    pub now: Instant,
    pub window: Size,
    pub glyphs: Glyphs,
    /// False while the keys have not yet paused after the end of a turn.
    pub can_start_turn: bool,
}

/// A screen's own actions, and the keys that lead to them just now.
pub trait Actions {
    type Action: Copy;

    fn bindings(&self) -> Vec<Binding<Self::Action>>;

    fn act(&mut self, action: Self::Action, session: &mut Session, now: Instant) -> Nav;
}

/// [`Actions`] without the type of action, so that all screens fit in one stack.
pub trait KeyHandler {
    fn shortcuts(&self) -> Vec<Shortcut>;

    /// `None` if the key is not bound.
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

pub trait Screen: KeyHandler {
    /// It changes nothing but how its text is wrapped and scrolled.
    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &DrawContext);

    /// Lines for under the screen.
    fn notices(&self, _context: &DrawContext) -> Vec<Line<'static>> {
        Vec::new()
    }

    /// What the assignment would be asking just now, for the hint after a wrong key.
    fn question(&self) -> Option<Question> {
        None
    }

    fn readiness(&self) -> Readiness {
        Readiness::default()
    }

    /// Ends the running animation, so that the next question is asked.
    fn skip_animation(&mut self, _session: &mut Session, _now: Instant) -> Nav {
        Nav::Stay
    }

    /// Lets time pass. Only the screen in view feels it.
    fn advance(&mut self, _session: &mut Session, _now: Instant) -> Nav {
        Nav::Stay
    }

    /// When there will be something new to draw. `None` is idle.
    fn next_frame(&self, _context: &DrawContext) -> Option<Instant> {
        None
    }

    /// Esc.
    fn back(&mut self, _session: &mut Session, _now: Instant) -> Nav {
        Nav::Back
    }

    /// The screen above this one has closed.
    fn on_resume(&mut self, _session: &mut Session) {}
}
