//! What surrounds every screen: the key bar, and the notices above it.

use ratatui::prelude::*;

use super::{pager, place};
use crate::tui::input::controls::Control;
use crate::tui::input::key::Key;
use crate::tui::theme;

const SMALLEST: Size = Size::new(40, 12);
/// Past this a screen is centred, since more room would only be emptier.
const LARGEST: Size = Size::new(200, 58);

pub struct Chrome {
    pub controls: Vec<Control>,
    /// A key that has been heard, and has yet to take effect.
    pub pressed: Option<Key>,
    pub notices: Vec<Line<'static>>,
}

pub fn fits(window: Size) -> bool {
    window.width >= SMALLEST.width && window.height >= SMALLEST.height
}

pub fn is_compact(window: Size) -> bool {
    window.width < 80 || window.height < 20
}

pub fn notice_width(window: Size) -> u16 {
    window.width.min(LARGEST.width) - 2
}

pub fn ask_for_room(buffer: &mut Buffer) {
    let text = format!("Needs {}x{}. Window too small. Q quits.", SMALLEST.width, SMALLEST.height);
    place::say(&text, buffer.area, buffer);
}

impl Chrome {
    /// Returns the room that is left for the screen.
    pub fn draw(self, buffer: &mut Buffer) -> Rect {
        let window = buffer.area;
        let mut notices = Text::default();
        for notice in &self.notices {
            let width = notice_width(window.as_size());
            if notice.width() <= width.into() {
                notices.push_line(notice.clone());
            } else {
                let text = notice.to_string();
                notices.extend(pager::wrap(&text, width).map(|row| row.style(notice.style)));
            }
        }
        // Where there is room a line is set aside, so that a hint does not move the screen.
        let set_aside = u16::from(!is_compact(window.as_size()));
        let height = (notices.height() as u16).clamp(set_aside, window.height / 3);
        let [above, bar] = place::cut_foot(window, 1);
        let [body, notice] = place::cut_foot(above, height);
        let margin = Margin::new(1 + window.width.saturating_sub(LARGEST.width) / 2, 0);
        notices.render(notice.inner(margin), buffer);
        let mut bar = bar.inner(margin);
        bar.width += 1;
        self.fitted_key_bar(bar.width).render(bar, buffer);
        place::middle(body, LARGEST.width, LARGEST.height)
    }

    fn fitted_key_bar(mut self, width: u16) -> Line<'static> {
        loop {
            let bar = self.key_bar();
            let places = 0..self.controls.len();
            match places.max_by_key(|&place| self.controls[place].rank) {
                Some(least_needed) if bar.width() > width.into() => {
                    self.controls.remove(least_needed);
                }
                Some(_) | None => return bar,
            }
        }
    }

    fn key_bar(&self) -> Line<'static> {
        let mut bar = Line::default();
        for control in &self.controls {
            if !bar.spans.is_empty() {
                bar.push_span("  ");
            }
            let is_pressed = self.pressed.is_some_and(|key| control.takes(key));
            let style = if is_pressed { theme::SELECTED } else { theme::STRONG };
            bar.push_span(Span::styled(control.label, style));
            bar.push_span(Span::styled(format!(" {}", control.verb), theme::FAINT));
        }
        bar
    }
}
