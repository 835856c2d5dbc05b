//! The piggy bank.

use ratatui::prelude::*;

use super::canvas::{Canvas, Point};
use super::place;
use crate::tui::look::Glyphs;
use crate::tui::theme;

/// Each letter is a pixel of one colour.
const PIXELS: &str = include_str!("../../../assets/piggy.txt");
const ASCII: &str = include_str!("../../../assets/piggy-ascii.txt");

/// In cells, at its smallest.
pub const SIZE: Size = Size::new(32, 12);

/// Draws it in the middle of `area`, as large as it fits.
pub fn draw(area: Rect, glyphs: Glyphs, buffer: &mut Buffer) {
    let scale = (area.width / SIZE.width).min(area.height / SIZE.height);
    // At an even scale every pixel is whole cells, and ASCII can show it too.
    if glyphs == Glyphs::Ascii && scale % 2 == 1 {
        let room = place::middle(area, SIZE.width, SIZE.height);
        Text::raw(ASCII).fg(theme::PINK).bold().render(room, buffer);
        return;
    }
    let corner = Point::top_left(place::middle(area, SIZE.width * scale, SIZE.height * scale));
    let scale = i32::from(scale);
    let mut canvas = Canvas { buffer, area, glyphs };
    for (y, row) in (0..).zip(PIXELS.lines()) {
        for (x, letter) in (0..).zip(row.chars()) {
            if let Some(colour) = colour(letter) {
                canvas.fill(corner.moved(x * scale, y * scale), scale, scale, colour);
            }
        }
    }
}

fn colour(letter: char) -> Option<Color> {
    match letter {
        'r' => Some(theme::PINK),
        'p' => Some(theme::ROSE),
        's' => Some(theme::BLUSH),
        'd' => Some(theme::PLUM),
        'g' => Some(theme::GOLD),
        'y' => Some(theme::YELLOW),
        'w' => Some(theme::WHITE),
        _ => None,
    }
}
