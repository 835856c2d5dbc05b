//! The table: both sides, the dice, the pot and what is said of them. A [`Scene`] is one moment.

pub mod caption;
mod effects;
mod felt;
mod places;
mod scene;
mod side;

use ratatui::prelude::*;

use super::canvas::{Canvas, Point};
use super::{lettering, place};
use crate::engine::rules::{BySeat, Seat};
use crate::tui::look::Glyphs;
use felt::Felt;
use places::PANELS;
pub use places::Places;
pub use scene::{Banner, Coins, Dice, Figure, Scene, Shower, Spot};

/// The rows for what happened and what is asked.
const CAPTION_HEIGHT: u16 = 2;

impl Scene {
    pub fn draw(&self, area: Rect, glyphs: Glyphs, buffer: &mut Buffer) {
        let has_panels = area.width >= PANELS.width && area.height >= PANELS.height;
        let mut scores = BySeat::<Rect>::default();
        let centre = if has_panels {
            let width = area.width * 19 / PANELS.width;
            let [left, rest] = place::cut_left(area, width);
            let [centre, right] = place::cut_left(rest, rest.width - width);
            let panels = BySeat { first: left, second: right };
            for seat in Seat::BOTH {
                scores[seat] = side::panel(self, seat, panels[seat], glyphs, buffer);
            }
            centre
        } else {
            let [rows, centre] = place::cut(area, 2);
            for (seat, row) in Seat::BOTH.into_iter().zip(rows.rows()) {
                scores[seat] = side::row(self, seat, row, buffer);
            }
            centre
        };
        match &self.banner {
            Some(banner) => self.draw_result(banner, centre, glyphs, buffer),
            None => {
                let pot = self.draw_play(centre, has_panels, glyphs, buffer);
                let point = |spot: Spot| match spot {
                    Spot::Pot => Point::centre(pot),
                    Spot::Score(seat) => Point::centre(scores[seat]),
                };
                if let Some(coins) = &self.coins {
                    let canvas = &mut Canvas { buffer, area, glyphs };
                    effects::coins(coins, point(coins.from), coins.to.map(point), canvas);
                }
            }
        }
    }

    /// Returns where the pot is.
    fn draw_play(&self, area: Rect, is_roomy: bool, glyphs: Glyphs, buffer: &mut Buffer) -> Rect {
        let air = area.height / 16;
        let [rest, caption] = place::cut_foot(area, CAPTION_HEIGHT + 2 * air);
        let felt = Felt::new(self.game.kind(), rest, is_roomy, glyphs);
        felt.draw(self, glyphs, buffer);
        place::centred(self.caption.clone(), caption, buffer);
        felt.figure
    }

    fn draw_result(&self, banner: &Banner, area: Rect, glyphs: Glyphs, buffer: &mut Buffer) {
        let air = area.height / 16;
        let [room, caption] = place::cut_foot(area, self.caption.len() as u16 + air);
        if let Some(shower) = &banner.shower {
            effects::shower(shower, &mut Canvas { buffer, area: room, glyphs });
        }
        let room = room.inner(Margin::new(1, air.saturating_sub(1)));
        lettering::draw(&banner.text, banner.colour, room, glyphs, buffer);
        place::centred(self.caption.clone(), caption, buffer);
    }
}
