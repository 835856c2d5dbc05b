//! The application: a stack of screens that takes keys and the time, and draws frames.

use std::time::{Duration, Instant};

use ratatui::prelude::*;

use super::capabilities::Capabilities;
use super::keyboard::guard::{Guard, KeyPolicy, Tap};
use super::keyboard::key::{Key, Press};
use super::keyboard::prompt::Prompt;
use super::keyboard::shortcuts::{self, BACK, HELP, QUIT, SCROLL, SPACE, Shortcut};
use super::screen::{Destination, DrawContext, HelpTopic, Nav, Screen};
use super::screens::{self, menu::Menu};
use super::session::Session;
use super::theme;
use super::widgets::chrome::{self, KeyBar, WindowLayout};
use crate::analysis::daily::DailyResult;
use crate::engine::rules::GameKind;
use crate::input::clock::LocalTime;
use crate::store::error::SaveError;

/// Whether the application is still running and, if not, why it stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Running,
    Quit,
    OutOfDice,
}

/// The state of the whole full-screen front end. It never touches the terminal or reads a clock, so
/// tests can drive it directly.
pub struct App {
    session: Session,
    /// The open screens. The first is always the menu, and the last is the visible one.
    screens: Vec<Box<dyn Screen>>,
    guard: Guard,
    prompt: Prompt,
    capabilities: Capabilities,
    window: Size,
    now: Instant,
    /// A message that is shown until the next key.
    hint: Option<String>,
    /// Whether the screen may have changed its size or contents since it was last drawn.
    is_layout_stale: bool,
    status: Status,
}

impl App {
    /// Creates the application with the menu open, and with `first` on top of the menu.
    pub fn new(
        mut session: Session,
        first: Option<Destination>,
        capabilities: Capabilities,
        now: Instant,
    ) -> App {
        let menu = Menu::new(&mut session);
        let mut app = App {
            // The menu shows this warning too, but a game named on the command line hides the menu.
            hint: session.opening_notice.take().or(session.warning()),
            session,
            screens: vec![Box::new(menu)],
            guard: Guard::default(),
            prompt: Prompt::default(),
            capabilities,
            window: Size::ZERO,
            now,
            is_layout_stale: true,
            status: Status::Running,
        };
        app.navigate(first.map_or(Nav::Stay, Nav::Open));
        app
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// Makes a last attempt to save, and returns what is still unsaved.
    pub fn close(self) -> Vec<SaveError> {
        self.session.store.close()
    }

    /// Takes the daily result to print at exit, if the player has seen one.
    pub fn take_daily_result(&mut self) -> Option<DailyResult> {
        self.session.daily_result.take()
    }

    pub fn resize(&mut self, window: Size) {
        self.window = window;
        self.is_layout_stale = true;
    }

    pub fn set_time(&mut self, time: LocalTime) {
        self.session.time = time;
    }

    /// Moves the animations on to `now`, and dispatches the delayed tap if it is due.
    pub fn advance(&mut self, now: Instant) {
        self.now = now;
        if chrome::fits(self.window) {
            self.advance_screen();
            let due = self.guard.release_due(now);
            self.dispatch_tap(due);
        }
    }

    /// Returns when the next frame is due, or `None` if nothing is moving.
    pub fn next_frame(&self) -> Option<Instant> {
        let screen = self.screens.last().filter(|_| chrome::fits(self.window))?;
        let animation = screen.next_frame(&self.context());
        [animation, self.guard.deadline(self.now), self.prompt.deadline()]
            .into_iter()
            .flatten()
            .min()
    }

    /// Returns true if a frame must be drawn before this key is pressed. Keys that arrive together
    /// share a frame, but how far a key scrolls depends on the layout of the last frame.
    pub fn needs_frame_before(&self, key: Key) -> bool {
        self.is_layout_stale && SCROLL.matches(key)
    }

    /// Handles a key, which may have been pressed a little before `now`.
    pub fn press(&mut self, press: Press, now: Instant) {
        self.now = now;
        if chrome::fits(self.window) {
            self.advance_screen();
            let delayed = self.guard.release_before(press);
            self.dispatch_tap(delayed);
        }
        self.hint = None;
        if QUIT.matches(press.key) {
            self.status = Status::Quit;
        } else if chrome::fits(self.window) {
            self.land_dice_for(press.key);
            let had_prompt = self.prompt_delay().is_none() || self.prompt.was_shown_at(press.at);
            let speed = self.session.settings().speed;
            let tap = self.guard.admit(press, self.key_policy(), had_prompt, speed);
            self.dispatch_tap(tap);
        }
    }

    /// Saves whatever has changed since the last save.
    pub fn save(&mut self) {
        self.session.store.save_changes();
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        if !chrome::fits(self.window) {
            return frame.render_widget(chrome::too_small_message(self.window.width), frame.area());
        }
        let notices = chrome::wrap_notices(self.notices(), self.window);
        let layout = WindowLayout::new(frame.area(), &notices);
        frame.render_widget(notices, layout.notices);
        let keys = KeyBar {
            shortcuts: self.shortcuts(),
            pressed: self.guard.delayed_key(),
            counts: &|key| self.key_policy().accepts(key, self.shows_prompt()),
        };
        frame.render_widget(keys, layout.key_bar);
        let shows_prompt = self.shows_prompt();
        // The screen leaves the stack for a moment, because the context borrows the whole app.
        let mut screen = self.screens.pop().expect("the menu is never closed");
        screen.draw(frame, layout.screen, &DrawContext { shows_prompt, ..self.context() });
        self.screens.push(screen);
        self.is_layout_stale = false;
        self.capabilities.apply(frame.buffer_mut());
    }

    /// Records that the last frame drawn reached the terminal at `now`.
    pub fn on_frame(&mut self, now: Instant) {
        match self.prompt_delay() {
            None => self.prompt = Prompt::Absent,
            // The prompt may have been seen, and answered, before the rest of its frame was sent.
            Some(_) if self.shows_prompt() => self.prompt.on_shown(self.now),
            Some(delay) => self.prompt.on_withheld(now, delay),
        }
    }

    fn prompt_delay(&self) -> Option<Duration> {
        self.key_policy().prompt_delay(self.session.settings().speed)
    }

    fn shows_prompt(&self) -> bool {
        self.prompt_delay().is_none() || self.prompt.is_due(self.now)
    }

    fn key_policy(&self) -> KeyPolicy {
        let visible = self.screens.last().filter(|_| chrome::fits(self.window));
        visible.map(|screen| screen.key_policy()).unwrap_or_default()
    }

    fn advance_screen(&mut self) {
        let nav = top_screen(&mut self.screens).advance(&mut self.session, self.now);
        self.navigate(nav);
    }

    /// Lands the die at once if the player taps during their own roll, because its face decides
    /// whether the tap counts. The keys that skip an animation do that themselves.
    fn land_dice_for(&mut self, key: Key) {
        let is_tap = shortcuts::is_move(key) && !SPACE.matches(key);
        if is_tap && self.key_policy() == KeyPolicy::EveryTap {
            let nav = top_screen(&mut self.screens).skip_animation(&mut self.session, self.now);
            self.navigate(nav);
        }
    }

    fn dispatch_tap(&mut self, tap: Option<Tap>) {
        let Some(Tap { key, is_quick }) = tap else { return };
        self.dispatch(key);
        self.advance_screen();
        if is_quick && self.key_policy() == KeyPolicy::EveryTap {
            top_screen(&mut self.screens).shorten_animation();
        }
    }

    fn dispatch(&mut self, key: Key) {
        self.is_layout_stale |= !SCROLL.matches(key);
        let session = &mut self.session;
        let screen = top_screen(&mut self.screens);
        let nav = if let Some(nav) = screen.press(key, session, self.now) {
            if shortcuts::is_move(key) {
                self.prompt = Prompt::Absent;
            }
            nav
        } else if HELP.matches(key) {
            Nav::Open(Destination::Help(HelpTopic::General))
        } else if BACK.matches(key) {
            screen.back(session, self.now)
        } else {
            let choice = screen.asked_choice();
            self.hint_for(key, choice).map_or(Nav::Stay, Nav::ShowHint)
        };
        self.navigate(nav);
    }

    /// Returns the hint for a key that does nothing. A hint asks for a key as a prompt does, so
    /// there is none while the screen asks for nothing.
    fn hint_for(&self, key: Key, choice: Option<GameKind>) -> Option<String> {
        let is_asking = match self.key_policy() {
            KeyPolicy::Free | KeyPolicy::Question | KeyPolicy::Warning => self.shows_prompt(),
            KeyPolicy::EveryTap => choice.is_some(),
            KeyPolicy::SkipOnly | KeyPolicy::Blocked => false,
        };
        is_asking.then(|| shortcuts::hint(key, choice, &self.shortcuts()))
    }

    fn navigate(&mut self, nav: Nav) {
        match nav {
            Nav::Stay => {}
            Nav::ShowHint(hint) => self.hint = Some(hint),
            Nav::Open(destination) => {
                self.prompt = Prompt::Absent;
                self.screens.push(screens::open(destination, &mut self.session, self.now));
            }
            Nav::Replace(destination) => {
                self.screens.pop();
                self.navigate(Nav::Open(destination));
            }
            Nav::Back => {
                if self.screens.len() > 1 {
                    self.screens.pop();
                    top_screen(&mut self.screens).on_resume(&mut self.session);
                }
            }
            Nav::Quit => self.status = Status::Quit,
            Nav::OutOfDice => self.status = Status::OutOfDice,
        }
    }

    /// Returns the visible screen's shortcuts, followed by those that work on every screen.
    fn shortcuts(&self) -> Vec<Shortcut> {
        let mut shortcuts =
            self.screens.last().map(|screen| screen.shortcuts()).unwrap_or_default();
        let back = match self.screens.len() {
            ..=1 => None,
            2 => Some(BACK.with_verb("menu")),
            3.. => Some(BACK),
        };
        for general in [Some(HELP), back, Some(QUIT)].into_iter().flatten() {
            // A screen may have bound the same key to an action of its own.
            if shortcuts.iter().all(|own| own.to_string() != general.to_string()) {
                shortcuts.push(general);
            }
        }
        shortcuts
    }

    fn notices(&self) -> Vec<Line<'static>> {
        let unsaved = self.session.store.save_errors().iter().map(chrome::save_warning);
        let hint = self.hint.as_deref().or(self.guard.notice(self.now));
        let hint = hint.map(|hint| Line::styled(hint.to_owned(), theme::BOLD));
        let said = match (hint, self.screens.last()) {
            (None, Some(screen)) => screen.notices(&self.context()),
            (hint, _) => hint.into_iter().collect(),
        };
        unsaved.chain(said).collect()
    }

    fn context(&self) -> DrawContext<'_> {
        DrawContext {
            session: &self.session,
            now: self.now,
            window: self.window,
            glyphs: self.capabilities.glyphs,
            shows_prompt: self.shows_prompt(),
        }
    }
}

fn top_screen(screens: &mut [Box<dyn Screen>]) -> &mut dyn Screen {
    screens.last_mut().expect("the menu is never closed").as_mut()
}
