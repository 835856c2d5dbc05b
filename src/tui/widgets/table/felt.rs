//! The middle of the table: the dice, and the pot beside or below them.

use ratatui::prelude::*;

use super::effects::scatter;
use super::scene::{Dice, Figure, Scene};
use crate::engine::rules::{Face, Kind, Seat};
use crate::tui::look::Glyphs;
use crate::tui::theme;
use crate::tui::widgets::canvas::{Canvas, Point};
use crate::tui::widgets::chips::{self, Width};
use crate::tui::widgets::die::{BUILDS, Build, Die};
use crate::tui::widgets::{lettering, place};

const QUARTER_TURNS_IN_A_THROW: f64 = 3.0;
const BOUNCES: f64 = 2.0;

pub struct Felt {
    area: Rect,
    build: Build,
    dice: Rect,
    pub figure: Rect,
    label: Rect,
    /// For the turn's earlier dice. In a small window the transcript just below has to do.
    earlier: Rect,
}

impl Felt {
    pub fn new(kind: Kind, area: Rect, is_roomy: bool, glyphs: Glyphs) -> Felt {
        let count = kind.dice() as u16;
        match kind {
            Kind::Pig => {
                let [room, earlier] = place::cut_foot(area, is_roomy.into());
                Felt { earlier, ..Felt::beside(room, count, area.width * 2 / 5) }
            }
            Kind::Bank if is_roomy => Felt::below(area, count, glyphs),
            Kind::Bank => Felt::beside(area, count, area.width * 5 / 8),
        }
    }

    fn beside(area: Rect, count: u16, most_width: u16) -> Felt {
        let build = largest(count, Size::new(most_width, area.height));
        let size = size(build, count);
        let gap = 1 + size.height / 3;
        let both = place::middle(area, size.width + gap + (size.height * 13 / 4), size.height);
        let [dice, rest] = place::cut_left(both, size.width);
        let [_, figure] = place::cut_left(rest, gap);
        // Where there is no row to spare, the figure goes without its name.
        let label = Rect { y: figure.y - 1, height: 1, ..figure }.intersection(area);
        Felt { area, build, dice, figure, label, earlier: Rect::ZERO }
    }

    fn below(area: Rect, count: u16, glyphs: Glyphs) -> Felt {
        // Figures in ASCII are taller, and leave no row to spare.
        let [_, room] = place::cut(area, (glyphs == Glyphs::Unicode).into());
        let build = largest(count, Size::new(room.width - 2, room.height * 3 / 5));
        let size = size(build, count);
        let both = place::middle(room, room.width - 2, size.height * 19 / 10);
        let [top, figure] = place::cut(both, size.height);
        let dice = place::middle(top, size.width, size.height);
        let [left, _] = place::cut_left(figure, figure.width * 3 / 10);
        let [_, earlier] = place::cut(left, 1);
        Felt { area, build, dice, figure, label: Rect::ZERO, earlier }
    }

    pub fn draw(&self, scene: &Scene, glyphs: Glyphs, buffer: &mut Buffer) {
        match scene.figure {
            Figure::Stake(stake) => {
                let colour = if stake > 0 { theme::GOLD } else { theme::GREY };
                lettering::figure(stake, 2, colour, self.figure, glyphs, buffer);
                place::centred(
                    vec![scene.game.kind().stake_name().fg(colour).into()],
                    self.label,
                    buffer,
                );
                self.draw_earlier(scene, buffer);
            }
            Figure::Word(word, colour) => {
                lettering::draw(word, colour, self.figure, glyphs, buffer)
            }
        }
        let canvas = &mut Canvas { buffer, area: self.area, glyphs };
        for index in 0..scene.game.kind().dice() {
            self.draw_die(scene, index, canvas);
        }
    }

    /// If even narrow dice do not fit, the latest are shown. The transcript has them all.
    fn draw_earlier(&self, scene: &Scene, buffer: &mut Buffer) {
        let label = match scene.game.kind() {
            Kind::Bank if !scene.earlier.is_empty() => {
                Some(Line::styled("thrown away", theme::FAINT))
            }
            Kind::Bank | Kind::Pig => None,
        };
        let rows = usize::from(self.earlier.height).saturating_sub(label.iter().count());
        let columns = self.earlier.width.into();
        let mut lines = chips::lines(&scene.earlier, scene.roller, Width::Wide, columns);
        if lines.len() > rows {
            lines = chips::lines(&scene.earlier, scene.roller, Width::Narrow, columns);
        }
        let latest = lines.split_off(lines.len().saturating_sub(rows));
        place::centred(label.into_iter().chain(latest).collect(), self.earlier, buffer);
    }

    fn draw_die(&self, scene: &Scene, index: usize, canvas: &mut Canvas) {
        let side = self.build.side();
        let mut corner = Point::top_left(self.dice).moved(index as i32 * pitch(self.build), 0);
        if canvas.glyphs == Glyphs::Unicode {
            // Level with the foot of the figure.
            corner.y += side % 2;
        }
        let mut die =
            Die { build: self.build, face: None, colour: theme::seat(scene.roller), tilt: 0.0 };
        match scene.dice {
            Dice::Blank => {}
            Dice::Lying(roll) => die.face = Some(roll.faces()[index]),
            Dice::Thrown { progress, variation } => {
                // The dice come in from the roller's side, fast at first and then slower.
                let from = match scene.roller {
                    Seat::First => -1.0,
                    Seat::Second => 1.0,
                };
                let left = (1.0 - progress).powi(2);
                let luck = scatter(variation * 3 + index as u32);
                let turns = left * (QUARTER_TURNS_IN_A_THROW + f64::from(luck % 8) / 8.0);
                let hop = (progress * BOUNCES).fract();
                let height = 4.0 * hop * (1.0 - hop) * (1.0 - progress) * f64::from(side) / 4.0;
                corner = corner.moved((from * left * f64::from(side)) as i32, -height as i32);
                die.tilt = from * turns.fract();
                // These faces owe nothing to the game's dice, and are never the alarming one.
                die.face = Some(Face::nth(1 + u64::from(luck + 2 * (turns * 2.0) as u32) % 5));
            }
        }
        die.draw(corner, canvas);
    }
}

/// From one die's left edge to the next one's.
fn pitch(build: Build) -> i32 {
    build.side() + 1 + build.side() / 10
}

fn size(build: Build, count: u16) -> Size {
    let side = build.side() as u16;
    Size::new((count - 1) * pitch(build) as u16 + side, side.div_ceil(2))
}

fn largest(count: u16, room: Size) -> Build {
    let fits = |build: &Build| {
        let size = size(*build, count);
        size.width <= room.width && size.height <= room.height
    };
    BUILDS.into_iter().rfind(fits).unwrap_or(BUILDS[0])
}
