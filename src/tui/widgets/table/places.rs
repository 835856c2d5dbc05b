//! How a screen with a table shares out its room.

use ratatui::prelude::*;

use crate::tui::widgets::{panel, place};

/// The room that the table needs to show the sides as panels.
pub const PANELS: Size = Size::new(80, 13);
const WIDEST_LOG: u16 = 120;

pub struct Places {
    pub heading: Rect,
    pub table: Rect,
    /// For the transcript, or whatever else is told under the table.
    pub log: Rect,
}

impl Places {
    pub fn shared(area: Rect) -> Places {
        let [heading, body] = place::cut(area, 1);
        let height = if body.width >= PANELS.width && body.height >= PANELS.height + 4 {
            PANELS.height.max(body.height * 2 / 3 - 1)
        } else {
            (body.height * 2 / 3).clamp(8, PANELS.height - 1)
        };
        let [table, log] = place::cut(body, height);
        Places { heading, table, log: place::middle(log, WIDEST_LOG, log.height) }
    }

    /// In a small window, a result takes the log's rows too.
    pub fn for_result(area: Rect) -> Places {
        let places = Places::shared(area);
        if places.table.height >= PANELS.height - 1 {
            return places;
        }
        let [heading, body] = place::cut(area, 1);
        let [table, log] = place::cut(body, PANELS.height - 1);
        Places { heading, table, log }
    }

    pub fn is_log_framed(&self) -> bool {
        self.log.height >= 5
    }

    pub fn log_room(&self) -> Rect {
        if self.is_log_framed() {
            return panel::pager_room(self.log);
        }
        let [_, room] = place::cut_left(self.log, 1);
        room
    }
}
