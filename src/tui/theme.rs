//! Colours and styles. Text and figures keep a contrast of 3:1 on both dark and light backgrounds.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Style};

use crate::engine::rules::Seat;
use crate::engine::transcript::Tone;

pub const PINK: Color = Color::Indexed(168);
pub const BLUE: Color = Color::Indexed(32);
pub const GOLD: Color = Color::Indexed(136);
pub const GRAY: Color = Color::Indexed(244);
// These are too dark for text on many backgrounds, so they are used only to fill badges.
pub const RED: Color = Color::Indexed(160);
pub const GREEN: Color = Color::Indexed(28);
// These are drawn only on top of other colours, never directly on the terminal's background.
pub const WHITE: Color = Color::Indexed(231);
pub const PALE: Color = Color::Indexed(254);
pub const ROSE: Color = Color::Indexed(211);
pub const BLUSH: Color = Color::Indexed(218);
pub const PLUM: Color = Color::Indexed(53);
pub const YELLOW: Color = Color::Indexed(220);

pub const ONE: Style = Style::new().fg(RED).bg(PALE).bold();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().fg(GRAY);
pub const SELECTED: Style = filled(PINK);

/// Returns the style of a badge: bold white text on `color`.
pub const fn filled(color: Color) -> Style {
    Style::new().fg(WHITE).bg(color).bold()
}

/// Returns a player's colour.
pub fn seat(seat: Seat) -> Color {
    match seat {
        Seat::First => PINK,
        Seat::Second => BLUE,
    }
}

/// Returns the style of a passage in the exact transcript.
pub fn tone(tone: Tone) -> Style {
    match tone {
        Tone::Turn(Seat::First) => Style::new(),
        Tone::Turn(Seat::Second) => Style::new().fg(BLUE).italic(),
        Tone::BadNews => BOLD.underlined(),
        Tone::Scores => BOLD,
    }
}

/// One terminal cell seen as two square pixels. `Color::Reset` is the terminal's own background.
#[derive(Clone, Copy, Default)]
pub struct Pixels {
    pub upper: Color,
    pub lower: Color,
}

impl Pixels {
    /// Reads a cell's pixels. Returns `None` if the cell holds text.
    pub fn of(cell: &Cell) -> Option<Pixels> {
        match cell.symbol() {
            "█" => Some(Pixels { upper: cell.fg, lower: cell.fg }),
            "▀" => Some(Pixels { upper: cell.fg, lower: cell.bg }),
            "▄" => Some(Pixels { upper: cell.bg, lower: cell.fg }),
            _ => None,
        }
    }

    pub fn paint(self, cell: &mut Cell) {
        let Pixels { upper, lower } = self;
        cell.reset();
        match (upper, lower) {
            (Color::Reset, Color::Reset) => cell,
            // The background is set too, because some fonts leave seams between blocks.
            _ if upper == lower => cell.set_char('█').set_fg(upper).set_bg(upper),
            (_, Color::Reset) => cell.set_char('▀').set_fg(upper),
            _ => cell.set_char('▄').set_fg(lower).set_bg(upper),
        };
    }
}
