//! The picture of the piggy bank on the menu.

use ratatui::layout::Constraint::Length;
use ratatui::prelude::*;

use super::canvas::{Pixel, PixelCanvas};
use crate::tui::capabilities::Glyphs;
use crate::tui::theme;

/// The picture, with one letter for the colour of each pixel.
const PIXELS: &str = include_str!("../../../assets/piggy.txt");
const ASCII: &str = include_str!("../../../assets/piggy-ascii.txt");

/// The smallest size of the picture, in cells.
pub const SIZE: Size = Size::new(32, 12);

/// A widget that draws the piggy bank centred and as large as it fits.
pub struct Piggy(pub Glyphs);

impl Widget for Piggy {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Piggy(glyphs) = self;
        let scale = (area.width / SIZE.width).min(area.height / SIZE.height);
        // ASCII can show the pixels only at an even scale, where each covers whole cells.
        if glyphs == Glyphs::Ascii && scale % 2 == 1 {
            let space = area.centered(Length(SIZE.width), Length(SIZE.height));
            Text::raw(ASCII).fg(theme::PINK).bold().render(space, buf);
            return;
        }
        let corner =
            Pixel::top_left(area.centered(Length(SIZE.width * scale), Length(SIZE.height * scale)));
        let scale = i32::from(scale);
        let mut canvas = PixelCanvas { buffer: buf, area, glyphs };
        for (y, row) in (0..).zip(PIXELS.lines()) {
            for (x, letter) in (0..).zip(row.chars()) {
                if let Some(color) = color(letter) {
                    canvas.fill(corner.moved(x * scale, y * scale), scale, scale, color);
                }
            }
        }
    }
}

fn color(letter: char) -> Option<Color> {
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
