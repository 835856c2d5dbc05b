//! Colours and styles by role. Text and figures keep a contrast of 3:1 on dark and on light.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Style};

use crate::engine::rules::Seat;
use crate::engine::transcript::Tone;

pub const PINK: Color = Color::Indexed(168);
pub const BLUE: Color = Color::Indexed(32);
pub const GOLD: Color = Color::Indexed(136);
pub const GRAY: Color = Color::Indexed(244);
// These are too dark for text on many backgrounds, and only fill badges.
pub const RED: Color = Color::Indexed(160);
pub const GREEN: Color = Color::Indexed(28);
// These lie only on or inside the others, never straight on the terminal's background.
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

pub const fn filled(color: Color) -> Style {
    Style::new().fg(WHITE).bg(color).bold()
}

pub fn seat(seat: Seat) -> Color {
    match seat {
        Seat::First => PINK,
        Seat::Second => BLUE,
    }
}

pub fn tone(tone: Tone) -> Style {
    match tone {
        Tone::Turn(Seat::First) => Style::new(),
        Tone::Turn(Seat::Second) => Style::new().fg(BLUE).italic(),
        Tone::BadNews => BOLD.underlined(),
        Tone::Scores => BOLD,
    }
}

/// A cell as two square pixels. `Color::Reset` is the terminal's own background.
#[derive(Clone, Copy, Default)]
pub struct Pixels {
    pub upper: Color,
    pub lower: Color,
}

impl Pixels {
    /// `None` for a cell of text.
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
            // The background too, since some fonts leave seams between blocks.
            _ if upper == lower => cell.set_char('█').set_fg(upper).set_bg(upper),
            (_, Color::Reset) => cell.set_char('▀').set_fg(upper),
            _ => cell.set_char('▄').set_fg(lower).set_bg(upper),
        };
    }
}
