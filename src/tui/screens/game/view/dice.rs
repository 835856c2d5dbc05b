//! Dice at rest and tumbling, and the confetti that falls around them.

use ratatui::prelude::*;

use crate::tui::theme;
use crate::tui::widgets::place;

/// Sizes from small to large between blank lines. Each is a blank die and the six faces in a row.
const ART: &str = include_str!("../../../../../assets/dice.txt");
const TURNS_IN_A_TUMBLE: f64 = 9.0;

/// Draws the largest dice that fit, one for each of `pips`; 0 pips is a blank die.
/// `thrown` runs from 0 to 1 as they slide in and hop to rest.
pub fn draw(pips: &[u32], style: Style, thrown: f64, area: Rect, buffer: &mut Buffer) {
    let count = pips.len() as u16;
    let sizes = ART.split("\n\n").map(|art| {
        let stride = art.lines().next().map_or(0, |row| row.chars().count() + 1) / 7;
        (art, stride as u16, art.lines().count() as u16)
    });
    let fitting = sizes.take_while(|&(_, stride, height)| {
        stride * count - 1 <= area.width && height <= area.height
    });
    let Some((art, stride, height)) = fitting.last() else { return };
    let rest = place::middle(area, stride * count - 1, height);
    let travel = f64::from((rest.x - area.x).min(stride)) * (1.0 - thrown).powi(2);
    for (index, &face) in (0..).zip(pips) {
        let hops = thrown < 0.7 && (turns(thrown) + u32::from(index)).is_multiple_of(2);
        let x = rest.x + index * stride - travel as u16;
        let y = rest.y - u16::from(hops && rest.y > area.y);
        for (y, row) in (y..).zip(art.lines()) {
            let cells = row.chars().skip(face as usize * usize::from(stride));
            let row: String = cells.take(usize::from(stride) - 1).collect();
            let style = if face == 1 { theme::BAD } else { style };
            buffer.set_string(x, y, row, Style::reset().patch(style));
        }
    }
}

/// The faces that flash by. They owe nothing to the game's dice, and are never the alarming one.
pub fn tumbling(count: u32, thrown: f64, variation: usize) -> Vec<u32> {
    let face = |die: u32| scatter(variation as u32 * 3 + die) % 5 + turns(thrown) * (die + 2);
    (0..count).map(|die| face(die) % 5 + 2).collect()
}

/// How often the dice have turned over: fast at first, then slower.
fn turns(thrown: f64) -> u32 {
    (TURNS_IN_A_TUMBLE * (1.0 - (1.0 - thrown).powi(2))) as u32
}

/// `fallen` runs from 0 to 1, when the last piece has left the area.
pub fn confetti(fallen: f64, area: Rect, buffer: &mut Buffer) {
    let height = f64::from(area.height);
    for x in area.left()..area.right() {
        let piece = scatter(x.into());
        let delay = f64::from(piece % 64) / 32.0;
        let y = f64::from(area.y) + (fallen * 3.0 - delay) * height;
        let place = Position::new(x, y as u16);
        if y >= 0.0 && area.contains(place) {
            let style = [theme::HUMAN, theme::COMPUTER, theme::STRONG][piece as usize / 64 % 3];
            buffer[place]
                .set_symbol(["*", "+", "o", "~"][piece as usize / 256 % 4])
                .set_style(style);
        }
    }
}

/// Looks random, and is the same every time.
fn scatter(number: u32) -> u32 {
    (number + 1).wrapping_mul(0x9e37_79b9).rotate_left(13).wrapping_mul(0x85eb_ca6b) >> 16
}
