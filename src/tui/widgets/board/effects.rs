//! Animations on the board: flying coins, and the confetti or rain over a result.

use super::{Coins, ResultEffect};
use crate::tui::theme;
use crate::tui::widgets::canvas::{Pixel, PixelCanvas};

const MAX_COINS: u32 = 8;
/// The share of the whole animation for which each coin is in the air.
const FLIGHT: f64 = 0.6;

/// Draws coins flying from `from` to `to`, or falling off the board if `to` is `None`.
pub fn coins(coins: &Coins, from: Pixel, to: Option<Pixel>, canvas: &mut PixelCanvas) {
    let height = i32::from(canvas.area.height);
    let size = 1 + height / 10;
    let count = coins.points.div_ceil(2).min(MAX_COINS);
    for index in 0..count {
        let start = (1.0 - FLIGHT) * f64::from(index) / f64::from(count);
        let flight = (coins.progress - start) / FLIGHT;
        if !(0.0..1.0).contains(&flight) {
            continue;
        }
        let offset = pseudo_random(index) as i32 % 9 - 4;
        let end = to.unwrap_or(from.moved(offset * 2 * size, 2 * height));
        let arc = 4.0 * flight * (1.0 - flight) * f64::from(height + offset * size) / 3.0;
        let right = f64::from(end.x - from.x) * flight;
        let down = f64::from(end.y - from.y) * flight - arc;
        let corner = from.moved(right as i32, down as i32);
        // A dark lower edge keeps the coin visible over both a light background and the pot.
        canvas.fill(corner, size, size + 1, theme::GOLD);
        canvas.fill(corner, size, size, theme::YELLOW);
    }
}

/// Draws the confetti or the rain.
pub fn effect(effect: &ResultEffect, canvas: &mut PixelCanvas) {
    let (ResultEffect::Confetti(fallen) | ResultEffect::Rain(fallen)) = *effect;
    let area = canvas.area;
    for column in 0..area.width {
        let noise = pseudo_random(column.into()) as usize;
        // A piece starts above the area by up to twice its height, so the last one leaves it when
        // `fallen` is 1.
        let delay = (noise % 64) as f64 / 32.0;
        let heights = fallen * 3.0 - delay;
        if heights < 0.0 {
            continue;
        }
        let down = heights * 2.0 * f64::from(area.height);
        let point = Pixel::top_left(area).moved(column.into(), down as i32);
        match effect {
            ResultEffect::Confetti(_) => {
                let colors = [theme::PINK, theme::BLUE, theme::GOLD, theme::GREEN];
                canvas.set(point, colors[noise / 64 % colors.len()]);
            }
            ResultEffect::Rain(_) => canvas.write(point, '│', theme::DIM),
        }
    }
}

/// Returns a hash of `number`, which looks random but is the same on every run.
pub fn pseudo_random(number: u32) -> u32 {
    (number + 1).wrapping_mul(0x9e37_79b9).rotate_left(13).wrapping_mul(0x85eb_ca6b) >> 16
}
