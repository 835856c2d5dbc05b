//! A large die, drawn at any of several sizes and at any tilt.

use std::f64::consts::FRAC_PI_2;

use ratatui::prelude::*;

use super::canvas::{Pixel, PixelCanvas, Sprite, SpriteSheet};
use crate::engine::rules::Face;
use crate::tui::capabilities::Glyphs;
use crate::tui::theme;

const FACES: &str = include_str!("../../../assets/faces.txt");

/// The dimensions of a die, in pixels.
#[derive(Clone, Copy)]
pub struct DieSize {
    margin: i32,
    pip: i32,
    gap: i32,
}

/// The available sizes, from small to large.
pub const DIE_SIZES: [DieSize; 8] = [
    DieSize { margin: 1, pip: 1, gap: 1 },
    DieSize { margin: 2, pip: 2, gap: 1 },
    DieSize { margin: 2, pip: 2, gap: 2 },
    DieSize { margin: 2, pip: 3, gap: 2 },
    DieSize { margin: 3, pip: 4, gap: 2 },
    DieSize { margin: 4, pip: 4, gap: 3 },
    DieSize { margin: 4, pip: 6, gap: 2 },
    DieSize { margin: 6, pip: 8, gap: 4 },
];

impl DieSize {
    pub fn side(self) -> i32 {
        2 * self.margin + 3 * self.pip + 2 * self.gap
    }
}

/// A widget for one die. It is placed by `corner` and only clipped by its area, because a die in
/// the air lies between cells.
pub struct Die {
    pub corner: Pixel,
    pub glyphs: Glyphs,
    pub size: DieSize,
    /// The face to show, or `None` for a die that has not been thrown yet.
    pub face: Option<Face>,
    pub color: Color,
    /// The rotation in quarter turns, from -1 to 1.
    pub tilt: f64,
}

impl Widget for Die {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let canvas = &mut PixelCanvas { buffer: buf, area, glyphs: self.glyphs };
        let faces = SpriteSheet::new(FACES);
        let pips = faces.sprite(char::from(b'0' + self.face.map_or(0, Face::pips) as u8));
        match canvas.glyphs {
            Glyphs::Unicode => self.draw_in_pixels(&pips, canvas),
            Glyphs::Ascii => self.draw_in_ascii(&pips, canvas),
        }
    }
}

impl Die {
    fn is_one(&self) -> bool {
        self.face.is_some_and(Face::is_one)
    }

    fn draw_in_pixels(&self, pips: &Sprite, canvas: &mut PixelCanvas) {
        let side = self.size.side();
        let half = f64::from(side) / 2.0;
        let (sine, cosine) = (self.tilt * FRAC_PI_2).sin_cos();
        // The die shrinks as it turns, so that it keeps clear of its neighbours.
        let shrinking = sine.abs() + cosine.abs();
        for down in 0..side {
            for right in 0..side {
                let x = (f64::from(right) + 0.5 - half) * shrinking;
                let y = (f64::from(down) + 0.5 - half) * shrinking;
                let color = self.color_at(x * cosine + y * sine, y * cosine - x * sine, pips);
                if let Some(color) = color {
                    canvas.set(self.corner.moved(right, down), color);
                }
            }
        }
    }

    /// Returns the colour at a point that is measured from the centre of the upright die.
    fn color_at(&self, x: f64, y: f64, pips: &Sprite) -> Option<Color> {
        let side = f64::from(self.size.side());
        // On the smallest die, round corners would reach the pips.
        let corner = if self.size.margin > 1 { side / 7.0 + 0.5 } else { 1.0 };
        if !is_inside(x, y, side, corner) {
            return None;
        }
        // A 1 must stand out even without colour, so it is pale inside a rim, with a large red pip.
        let rim = f64::from(1 + self.size.side() / 24);
        let is_rim = !is_inside(x, y, side - 2.0 * rim, corner - rim);
        if self.face.is_none() {
            return is_rim.then_some(self.color);
        }
        if self.is_one() {
            let pip = f64::from(self.size.pip + (self.size.side() + 3) / 7 * 2);
            let inner = if is_inside(x, y, pip, rounding(pip)) { theme::RED } else { theme::PALE };
            return Some(if is_rim { self.color } else { inner });
        }
        let pip = f64::from(self.size.pip);
        let pitch = pip + f64::from(self.size.gap);
        let column = (x / pitch).round().clamp(-1.0, 1.0);
        let row = (y / pitch).round().clamp(-1.0, 1.0);
        let is_pip = pips.is_set(column as i32 + 1, row as i32 + 1)
            && is_inside(x - column * pitch, y - row * pitch, pip, rounding(pip));
        Some(if is_pip { theme::WHITE } else { self.color })
    }

    fn draw_in_ascii(&self, pips: &Sprite, canvas: &mut PixelCanvas) {
        // Both dimensions are odd, so that there is a centre cell.
        let width = (self.size.side() - 1) | 1;
        let height = (self.size.side() / 2 - 1) | 1;
        let style = match self.face {
            None => Style::new().fg(self.color),
            Some(face) if face.is_one() => theme::ONE,
            Some(_) => theme::filled(self.color),
        };
        for row in 0..height {
            for column in 0..width {
                let is_end = row == 0 || row == height - 1;
                let is_side = column == 0 || column == width - 1;
                let character = match (is_end, is_side) {
                    (true, true) => '+',
                    (true, false) => '-',
                    (false, true) => '|',
                    (false, false) => self.ascii_at(column - width / 2, row - height / 2, pips),
                };
                canvas.write(self.corner.moved(column, 2 * row), character, style);
            }
        }
    }

    /// Returns the character for a cell that is counted from the centre of the die.
    fn ascii_at(&self, x: i32, y: i32, pips: &Sprite) -> char {
        let Some(face) = self.face else { return ' ' };
        let side = self.size.side();
        if side < 10 {
            // The die is too small for pips, so it shows a digit.
            return if x == 0 { char::from(b'0' + face.pips() as u8) } else { ' ' };
        }
        let across = side / 4;
        let down = (side / 8).max(1);
        let is_pip_at =
            |x: i32| x % across == 0 && y % down == 0 && pips.is_set(x / across + 1, y / down + 1);
        let is_large = side >= 16 || face.is_one();
        if is_pip_at(x) {
            if face.is_one() { '@' } else { 'O' }
        } else if is_large && is_pip_at(x + 1) {
            '('
        } else if is_large && is_pip_at(x - 1) {
            ')'
        } else {
            ' '
        }
    }
}

/// Returns the corner radius of a pip. A small pip stays square, because rounding would turn it
/// into a cross.
fn rounding(pip: f64) -> f64 {
    if pip > 4.0 { pip * 0.45 } else { 0.0 }
}

/// Returns true if a point is inside a rounded square that is centred on the origin.
fn is_inside(x: f64, y: f64, side: f64, radius: f64) -> bool {
    let past_x = (x.abs() - (side / 2.0 - radius)).max(0.0);
    let past_y = (y.abs() - (side / 2.0 - radius)).max(0.0);
    past_x * past_x + past_y * past_y <= radius * radius
}
