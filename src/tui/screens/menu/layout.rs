//! Where the parts of the menu go.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Flex;
use ratatui::prelude::*;

use crate::tui::breakpoints::{LARGE_MENU_ART, LARGE_MENU_TITLE, TALL_MENU, reaches};
use crate::tui::capabilities::Glyphs;
use crate::tui::widgets::piggy;

pub const LIST_WIDTH: u16 = 44;
const LARGE_TITLE_HEIGHT: u16 = 10;
const TITLE_HEIGHT: u16 = 6;
const DESCRIPTION_HEIGHT: u16 = 2;
/// The margins around the piggy bank, in columns. One scales with the picture, and the other is
/// added only if it fits.
const ART_MARGIN: u16 = 2;
const EXTRA_ART_MARGIN: u16 = 4;

/// The areas of the menu.
pub struct MenuLayout {
    pub title: Rect,
    /// The area of the piggy bank, which is empty in a small window.
    pub art: Rect,
    pub list: Rect,
    pub description: Rect,
}

impl MenuLayout {
    /// If the list does not fit in `list_height` rows, it shrinks and the title keeps its size.
    pub fn new(area: Rect, list_height: u16, glyphs: Glyphs) -> MenuLayout {
        let scale = if reaches(area, LARGE_MENU_ART) { 2 } else { 1 };
        let title_height = match area.height {
            _ if reaches(area, LARGE_MENU_TITLE) => LARGE_TITLE_HEIGHT,
            TALL_MENU.. => TITLE_HEIGHT,
            _ => 1,
        };
        let body_height = list_height.max(piggy::SIZE.height * scale) + 1;
        let height = title_height + body_height + DESCRIPTION_HEIGHT;
        let rows = Layout::vertical([Length(title_height), Fill(1), Length(DESCRIPTION_HEIGHT)]);
        let [title, body, description] =
            area.inner(Margin::new(1, 0)).centered_vertically(Length(height)).layout(&rows);

        let min_art_width = (piggy::SIZE.width + ART_MARGIN) * scale;
        let art_width = if reaches(body, Size::new(min_art_width + LIST_WIDTH, piggy::SIZE.height))
        {
            (min_art_width + EXTRA_ART_MARGIN).min(body.width - LIST_WIDTH)
        } else {
            0
        };
        let columns = Layout::horizontal([art_width, LIST_WIDTH.min(body.width)]);
        let [art, list] = body.layout(&columns.flex(Flex::Center));

        // ASCII letters are taller, and leave no rows for padding.
        let padding = u16::from(title.height > 1 && glyphs == Glyphs::Unicode);
        MenuLayout { title: title.inner(Margin::new(0, padding)), art, list, description }
    }
}
