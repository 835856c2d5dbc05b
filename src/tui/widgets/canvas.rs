//! Drawing in square pixels, two to a cell. ratatui's own canvas is not used because it has no
//! ASCII mode, and cannot add to pixels that another widget drew.

use ratatui::prelude::*;

use crate::tui::capabilities::Glyphs;
use crate::tui::theme::Pixels;

/// A view of a buffer as a grid of pixels.
pub struct PixelCanvas<'a> {
    pub buffer: &'a mut Buffer,
    /// The area that drawing is clipped to.
    pub area: Rect,
    pub glyphs: Glyphs,
}

/// The position of a pixel: `x` counts the screen's columns, and `y` its half rows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pixel {
    pub x: i32,
    pub y: i32,
}

impl Pixel {
    pub fn top_left(area: Rect) -> Pixel {
        Pixel { x: area.x.into(), y: 2 * i32::from(area.y) }
    }

    pub fn center(area: Rect) -> Pixel {
        Pixel::top_left(area).moved(i32::from(area.width) / 2, area.height.into())
    }

    pub fn moved(self, right: i32, down: i32) -> Pixel {
        Pixel { x: self.x + right, y: self.y + down }
    }

    fn cell(self) -> Option<Position> {
        Some(Position::new(self.x.try_into().ok()?, u16::try_from(self.y).ok()? / 2))
    }
}

impl PixelCanvas<'_> {
    /// Colours one pixel. ASCII has no half blocks, so there a pixel fills its whole cell.
    pub fn set(&mut self, point: Pixel, color: Color) {
        let Some(position) = point.cell().filter(|&cell| self.area.contains(cell)) else { return };
        let cell = &mut self.buffer[position];
        let old = Pixels::of(cell).unwrap_or_default();
        let new = match self.glyphs {
            Glyphs::Ascii => Pixels { upper: color, lower: color },
            Glyphs::Unicode if point.y % 2 == 0 => Pixels { upper: color, ..old },
            Glyphs::Unicode => Pixels { lower: color, ..old },
        };
        new.paint(cell);
    }

    pub fn fill(&mut self, corner: Pixel, width: i32, height: i32, color: Color) {
        for down in 0..height {
            for right in 0..width {
                self.set(corner.moved(right, down), color);
            }
        }
    }

    /// Puts a character in the cell that holds `point`.
    pub fn write(&mut self, point: Pixel, character: char, style: Style) {
        let Some(position) = point.cell().filter(|&cell| self.area.contains(cell)) else { return };
        self.buffer[position].reset();
        self.buffer[position].set_char(character).set_style(style);
    }
}

/// A row of small pictures from `assets/`. The first line has each picture's name above its left
/// edge. Below that, `#` is a pixel that is set and `.` is one that is not.
pub struct SpriteSheet {
    names: &'static str,
    rows: Vec<&'static str>,
}

/// One picture of a [`SpriteSheet`].
pub struct Sprite<'a> {
    rows: &'a [&'static str],
    left: usize,
    pub width: i32,
}

impl SpriteSheet {
    pub fn new(text: &'static str) -> SpriteSheet {
        let mut lines = text.lines();
        SpriteSheet { names: lines.next().unwrap_or_default(), rows: lines.collect() }
    }

    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    /// Returns the picture with this name, or an empty one if the sheet has none.
    pub fn sprite(&self, name: char) -> Sprite<'_> {
        let Some(left) = self.names.find(name) else {
            return Sprite { rows: &[], left: 0, width: 0 };
        };
        let width = self.rows[0][left..].bytes().take_while(|&pixel| pixel != b' ').count();
        Sprite { rows: &self.rows, left, width: width as i32 }
    }
}

impl Sprite<'_> {
    pub fn is_set(&self, x: i32, y: i32) -> bool {
        let row = self.rows.get(y as usize).filter(|_| (0..self.width).contains(&x));
        row.is_some_and(|row| row.as_bytes()[self.left + x as usize] == b'#')
    }
}
