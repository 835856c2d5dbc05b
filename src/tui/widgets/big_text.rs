//! Large figures and words. The fonts are our own, since none of tui-big-text's fits a panel's
//! four rows or scales with the window.

use ratatui::prelude::*;

use super::canvas::{Canvas, Picture, Point, SpriteSheet};
use super::panel::Centered;
use crate::tui::capabilities::Glyphs;

const BOLD: &str = include_str!("../../../assets/font-bold.txt");
const SMALL: &str = include_str!("../../../assets/font-small.txt");
const LARGEST_SCALE: i32 = 5;

/// A font at one size.
#[derive(Clone, Copy)]
struct Lettering<'a> {
    font: &'a SpriteSheet,
    /// The width and height of each of its dots, in pixels.
    across: i32,
    down: i32,
}

/// Stands in the middle of its area, as large as it fits. Its lines may be joined to fit.
pub struct BigText {
    text: String,
    /// What must fit: the text, or something as wide as it may become.
    model: String,
    colour: Color,
    glyphs: Glyphs,
}

impl BigText {
    pub fn new(text: &str, colour: Color, glyphs: Glyphs) -> BigText {
        BigText { text: text.into(), model: text.into(), colour, glyphs }
    }

    /// Leaves room for `digits` digits, so that the figure keeps its size as it changes.
    pub fn number(number: u32, digits: usize, colour: Color, glyphs: Glyphs) -> BigText {
        BigText { text: number.to_string(), model: format!("{number:0digits$}"), colour, glyphs }
    }
}

impl Widget for BigText {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let BigText { text, model, colour, glyphs } = self;
        let bold = SpriteSheet::new(BOLD);
        let small = SpriteSheet::new(SMALL);
        let bold_sizes = (1..=LARGEST_SCALE).map(|scale| Lettering::new(&bold, scale, glyphs));
        let small_sizes = (1..=2).map(|scale| Lettering::new(&small, scale, glyphs));
        let fitting = bold_sizes.chain(small_sizes).filter(|size| size.fits(&model, area));
        match fitting.max_by_key(|size| size.font.height() * size.across) {
            Some(size) => size.draw(&text, colour, &mut Canvas { buffer: buf, area, glyphs }),
            None if text.contains('\n') => {
                BigText::new(&text.replace('\n', " "), colour, glyphs).render(area, buf)
            }
            None => Centered(vec![text.fg(colour).bold().into()]).render(area, buf),
        }
    }
}

impl<'a> Lettering<'a> {
    fn new(font: &'a SpriteSheet, scale: i32, glyphs: Glyphs) -> Lettering<'a> {
        let down = match glyphs {
            Glyphs::Unicode => scale,
            // Whole rows only.
            Glyphs::Ascii => scale + scale % 2,
        };
        Lettering { font, across: scale, down }
    }

    fn fits(self, text: &str, area: Rect) -> bool {
        let is_narrow = |line: &str| self.width(line) <= area.width.into();
        self.height(text) <= 2 * i32::from(area.height) && text.lines().all(is_narrow)
    }

    fn letters(self, line: &str) -> impl Iterator<Item = Picture<'a>> {
        line.chars().map(move |letter| self.font.picture(if letter == ' ' { '_' } else { letter }))
    }

    fn width(self, line: &str) -> i32 {
        let dots: i32 = self.letters(line).map(|letter| letter.width + 1).sum();
        (dots - 1) * self.across
    }

    fn height(self, text: &str) -> i32 {
        (text.lines().count() as i32 * (self.font.height() + 1) - 1) * self.down
    }

    fn draw(self, text: &str, colour: Color, canvas: &mut Canvas) {
        let area = canvas.area;
        let spare_rows = (2 * i32::from(area.height) - self.height(text)) / 2;
        // An odd half row goes above, where there is most often something to keep clear of.
        let mut top = spare_rows / 2 * 2 + self.height(text) % 2;
        for line in text.lines() {
            let margin = (i32::from(area.width) - self.width(line)) / 2;
            let mut corner = Point::top_left(area).moved(margin, top);
            for letter in self.letters(line) {
                self.draw_letter(&letter, corner, colour, canvas);
                corner.x += (letter.width + 1) * self.across;
            }
            top += (self.font.height() + 1) * self.down;
        }
    }

    fn draw_letter(self, letter: &Picture, corner: Point, colour: Color, canvas: &mut Canvas) {
        for y in 0..self.font.height() {
            for x in (0..letter.width).filter(|&x| letter.is_set(x, y)) {
                let dot = corner.moved(x * self.across, y * self.down);
                canvas.fill(dot, self.across, self.down, colour);
            }
        }
    }
}
