//! Styles by role.

use ratatui::style::Style;

use crate::engine::rules::Seat;
use crate::engine::transcript::Tone;

// Named colours that read on dark and on light, over the terminal's own background.
pub const HUMAN: Style = Style::new().green();
pub const COMPUTER: Style = Style::new().magenta();
pub const BAD: Style = Style::new().red().bold();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dim();
pub const SELECTED: Style = Style::new().reversed().bold();

pub fn seat(seat: Seat) -> Style {
    match seat {
        Seat::First => HUMAN,
        Seat::Second => COMPUTER,
    }
}

pub fn tone(tone: Tone) -> Style {
    match tone {
        Tone::Turn(Seat::First) => Style::new(),
        Tone::Turn(Seat::Second) => COMPUTER.italic(),
        Tone::BadNews => BAD.underlined(),
        Tone::Standing => STRONG,
    }
}
