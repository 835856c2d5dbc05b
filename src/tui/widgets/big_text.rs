//! Large figures and words. The fonts are our own, because none of tui-big-text's fits a panel's
//! four rows or scales with the window.

use ratatui::prelude::*;

use super::canvas::{Pixel, PixelCanvas, Sprite, SpriteSheet};
use super::panel::Centered;
use crate::tui::capabilities::Glyphs;

const BOLD: &str = include_str!("../../../assets/font-bold.txt");
const SMALL: &str = include_str!("../../../assets/font-small.txt");
const MAX_SCALE: i32 = 5;

/// A font at one size.
#[derive(Clone, Copy)]
struct ScaledFont<'a> {
    font: &'a SpriteSheet,
    /// The width of each of the font's dots, in pixels. `scale_y` is their height.
    scale_x: i32,
    scale_y: i32,
}

/// A widget that draws text centred and as large as it fits. It joins its lines if they fit no
/// other way.
pub struct BigText {
    text: String,
    /// The text from which the size is chosen. It is the real text, or the widest text that may
    /// replace it.
    size_template: String,
    color: Color,
    glyphs: Glyphs,
}

impl BigText {
    pub fn new(text: &str, color: Color, glyphs: Glyphs) -> BigText {
        BigText { text: text.into(), size_template: text.into(), color, glyphs }
    }

    /// Creates a number that is sized for `digits` digits, so that it keeps its size as it changes.
    pub fn number(number: u32, digits: usize, color: Color, glyphs: Glyphs) -> BigText {
        BigText {
            text: number.to_string(),
            size_template: format!("{number:0digits$}"),
            color,
            glyphs,
        }
    }
}

impl Widget for BigText {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let BigText { text, size_template, color, glyphs } = self;
        let bold = SpriteSheet::new(BOLD);
        let small = SpriteSheet::new(SMALL);
        let bold_sizes = (1..=MAX_SCALE).map(|scale| ScaledFont::new(&bold, scale, glyphs));
        let small_sizes = (1..=2).map(|scale| ScaledFont::new(&small, scale, glyphs));
        let fitting = bold_sizes.chain(small_sizes).filter(|size| size.fits(&size_template, area));
        match fitting.max_by_key(|size| size.font.height() * size.scale_x) {
            Some(size) => size.draw(&text, color, &mut PixelCanvas { buffer: buf, area, glyphs }),
            None if text.contains('\n') => {
                BigText::new(&text.replace('\n', " "), color, glyphs).render(area, buf)
            }
            None => Centered(vec![text.fg(color).bold().into()]).render(area, buf),
        }
    }
}

impl<'a> ScaledFont<'a> {
    fn new(font: &'a SpriteSheet, scale: i32, glyphs: Glyphs) -> ScaledFont<'a> {
        let scale_y = match glyphs {
            Glyphs::Unicode => scale,
            // ASCII has no half blocks, so a dot must be a whole number of rows.
            Glyphs::Ascii => scale + scale % 2,
        };
        ScaledFont { font, scale_x: scale, scale_y }
    }

    fn fits(self, text: &str, area: Rect) -> bool {
        let is_narrow = |line: &str| self.width(line) <= area.width.into();
        self.height(text) <= 2 * i32::from(area.height) && text.lines().all(is_narrow)
    }

    fn letters(self, line: &str) -> impl Iterator<Item = Sprite<'a>> {
        line.chars().map(move |letter| self.font.sprite(if letter == ' ' { '_' } else { letter }))
    }

    fn width(self, line: &str) -> i32 {
        let dots: i32 = self.letters(line).map(|letter| letter.width + 1).sum();
        (dots - 1) * self.scale_x
    }

    fn height(self, text: &str) -> i32 {
        (text.lines().count() as i32 * (self.font.height() + 1) - 1) * self.scale_y
    }

    fn draw(self, text: &str, color: Color, canvas: &mut PixelCanvas) {
        let area = canvas.area;
        let spare_rows = (2 * i32::from(area.height) - self.height(text)) / 2;
        // A spare half row goes above the text, where a label or the dice usually are.
        let mut top = spare_rows / 2 * 2 + self.height(text) % 2;
        for line in text.lines() {
            let margin = (i32::from(area.width) - self.width(line)) / 2;
            let mut corner = Pixel::top_left(area).moved(margin, top);
            for letter in self.letters(line) {
                self.draw_letter(&letter, corner, color, canvas);
                corner.x += (letter.width + 1) * self.scale_x;
            }
            top += (self.font.height() + 1) * self.scale_y;
        }
    }

    fn draw_letter(self, letter: &Sprite, corner: Pixel, color: Color, canvas: &mut PixelCanvas) {
        for y in 0..self.font.height() {
            for x in (0..letter.width).filter(|&x| letter.is_set(x, y)) {
                let dot = corner.moved(x * self.scale_x, y * self.scale_y);
                canvas.fill(dot, self.scale_x, self.scale_y, color);
            }
        }
    }
}
