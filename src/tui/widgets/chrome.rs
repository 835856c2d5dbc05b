//! What surrounds every screen: the key bar, and the notices above it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::board::caption;
use super::pager;
use super::panel::Centered;
use crate::store::error::SaveError;
use crate::tui::breakpoints::{FULL_WINDOW, PLAYABLE_WINDOW, reaches};
use crate::tui::keyboard::key::Key;
use crate::tui::keyboard::shortcuts::{QUIT, Shortcut};
use crate::tui::theme;

/// The largest size of a screen. In a larger window the screen is centred.
const MAX_SCREEN: Size = Size::new(200, 58);

/// The bottom row, which lists as many shortcuts as fit.
pub struct KeyBar<'a> {
    pub shortcuts: Vec<Shortcut>,
    /// A key that is queued and has not taken effect yet. Its shortcut is highlighted.
    pub pressed: Option<Key>,
    /// Says whether a key counts at the moment. One that does not is left blank.
    pub counts: &'a dyn Fn(Key) -> bool,
}

/// Returns true if the window is large enough to play in.
pub fn fits(window: Size) -> bool {
    reaches(window, PLAYABLE_WINDOW)
}

/// Returns true if the window is too small for the full layout.
pub fn is_compact(window: Size) -> bool {
    !reaches(window, FULL_WINDOW)
}

pub fn notice_width(window: Size) -> u16 {
    window.width.min(MAX_SCREEN.width) - 2
}

pub fn too_small_message(width: u16) -> Centered<'static> {
    let text = format!(
        "Needs {}x{}. Window too small. {QUIT} quits.",
        PLAYABLE_WINDOW.width, PLAYABLE_WINDOW.height
    );
    Centered::wrapped(&text, width)
}

/// Returns the notice that stays on screen for as long as something is unsaved.
pub fn save_warning(error: &SaveError) -> Line<'static> {
    caption::badge("Not saved", theme::RED, format!("{}: {}", error.data, error.cause))
}

/// Wraps the notices to the width of the window.
pub fn wrap_notices(notices: Vec<Line<'static>>, window: Size) -> Text<'static> {
    let width = notice_width(window);
    let mut text = Text::default();
    for notice in notices {
        if notice.width() <= width.into() {
            text.push_line(notice);
        } else {
            text.extend(pager::wrap(&notice.to_string(), width).map(|row| row.style(notice.style)));
        }
    }
    text
}

/// The areas into which the window is divided.
pub struct WindowLayout {
    pub screen: Rect,
    pub notices: Rect,
    pub key_bar: Rect,
}

impl WindowLayout {
    pub fn new(window: Rect, notices: &Text) -> WindowLayout {
        // A large window always reserves a row, so that a hint does not move the screen.
        let min_height = u16::from(!is_compact(window.as_size()));
        let height = (notices.height() as u16).clamp(min_height, window.height / 3);
        let [screen, notices, key_bar] = window
            .centered_horizontally(Length(MAX_SCREEN.width))
            .layout(&Layout::vertical([Fill(1), Length(height), Length(1)]));
        WindowLayout {
            screen: screen.centered_vertically(Length(MAX_SCREEN.height)),
            notices: notices.inner(Margin::new(1, 0)),
            key_bar,
        }
    }
}

impl Widget for KeyBar<'_> {
    fn render(mut self, area: Rect, buf: &mut Buffer) {
        while self.line().width() > area.width.into() {
            let lowest_priority =
                (0..self.shortcuts.len()).max_by_key(|&at| self.shortcuts[at].rank);
            let Some(lowest_priority) = lowest_priority else { break };
            self.shortcuts.remove(lowest_priority);
        }
        self.line().render(area, buf);
    }
}

impl KeyBar<'_> {
    fn line(&self) -> Line<'static> {
        let mut bar = Line::default();
        for shortcut in &self.shortcuts {
            bar.push_span(if bar.spans.is_empty() { " " } else { "  " });
            let is_pressed = self.pressed.is_some_and(|key| shortcut.matches(key));
            let style = if is_pressed { theme::SELECTED } else { theme::BOLD };
            let name = Span::styled(shortcut.to_string(), style);
            let verb = Span::styled(format!(" {}", shortcut.verb), theme::DIM);
            if (self.counts)(shortcut.main_key()) {
                bar.extend([name, verb]);
            } else {
                bar.push_span(" ".repeat(name.width() + verb.width()));
            }
        }
        bar
    }
}
