//! The middle of the board: the dice, and the pot beside or below them.

use ratatui::layout::Constraint::{Fill, Length, Percentage};
use ratatui::layout::Flex;
use ratatui::prelude::*;

use super::effects::pseudo_random;
use super::{Board, DiceState};
use crate::engine::rules::{Face, GameKind, Seat};
use crate::tui::capabilities::Glyphs;
use crate::tui::theme;
use crate::tui::widgets::big_text::BigText;
use crate::tui::widgets::canvas::Pixel;
use crate::tui::widgets::chips::{self, Width};
use crate::tui::widgets::die::{DIE_SIZES, Die, DieSize};
use crate::tui::widgets::panel::Centered;

const QUARTER_TURNS: f64 = 3.0;
const BOUNCES: f64 = 2.0;
// The largest share of the area that the dice may take, in percent.
const WIDTH_OF_ONE_DIE: u16 = 40;
const WIDTH_OF_THREE_DICE: u16 = 63;
const HEIGHT_OF_THREE_DICE: u16 = 60;
// The width and height of the stake's area, as percentages of the dice's height in rows.
const WIDTH_OF_STAKE: u16 = 325;
const HEIGHT_OF_STAKE: u16 = 90;
/// The rows that the smallest large figure needs, including padding.
const MIN_STAKE_HEIGHT: u16 = 5;

/// A widget for the middle of the board: the dice and the stake.
pub struct DiceArea<'a> {
    pub board: &'a Board,
    pub is_large: bool,
}

/// The size of the dice, and the areas within a [`DiceArea`].
struct DiceLayout {
    size: DieSize,
    dice: Rect,
    stake: Rect,
    label: Rect,
    /// The area for the turn's earlier dice. It is empty in a small window, where the transcript
    /// shows them.
    earlier: Rect,
}

impl DiceLayout {
    fn beside(area: Rect, count: u16, max_percent: u16) -> DiceLayout {
        let size = largest(count, Size::new(area.width * max_percent / 100, area.height));
        let Size { width, height } = extent(size, count);
        let columns = Layout::horizontal([width, height * WIDTH_OF_STAKE / 100]);
        let [dice, stake] = area
            .centered_vertically(Length(height))
            .layout(&columns.flex(Flex::Center).spacing(1 + height / 3));
        // If there is no row to spare, the stake's label is left out.
        let label = Rect { y: stake.y - 1, height: 1, ..stake }.intersection(area);
        DiceLayout { size, dice, stake, label, earlier: Rect::ZERO }
    }

    fn below(area: Rect, count: u16, glyphs: Glyphs) -> DiceLayout {
        // Large figures are taller in ASCII, and leave no row for padding.
        let padding = u16::from(glyphs == Glyphs::Unicode);
        let [_, space] =
            area.layout(&Layout::vertical([Length(padding), Fill(1)]).horizontal_margin(1));
        let size =
            largest(count, Size::new(space.width, space.height * HEIGHT_OF_THREE_DICE / 100));
        let Size { width, height } = extent(size, count);
        // A large figure fills its top row, and would touch the dice without a gap.
        let gap = u16::from(padding + space.height - height > MIN_STAKE_HEIGHT);
        let both = space.centered_vertically(Length(height + gap + height * HEIGHT_OF_STAKE / 100));
        let [top, stake] = both.layout(&Layout::vertical([Length(height), Fill(1)]).spacing(gap));
        let [left, _] = stake.layout(&Layout::horizontal([Percentage(30), Fill(1)]));
        let [_, earlier] = left.layout(&Layout::vertical([Length(1), Fill(1)]));
        let dice = top.centered_horizontally(Length(width));
        DiceLayout { size, dice, stake, label: Rect::ZERO, earlier }
    }
}

impl Widget for DiceArea<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Board { game, stake, glyphs, .. } = *self.board;
        let layout = self.layout(area);
        let color = if stake > 0 { theme::GOLD } else { theme::GRAY };
        BigText::number(stake, 2, color, glyphs).render(layout.stake, buf);
        Centered(vec![game.kind().stake_name().fg(color).into()]).render(layout.label, buf);
        self.earlier(layout.earlier.as_size()).render(layout.earlier, buf);
        for index in 0..game.kind().dice() {
            self.die(&layout, index).render(area, buf);
        }
    }
}

impl DiceArea<'_> {
    /// Returns where the stake is drawn, so that coins can fly from it.
    pub fn stake_area(&self, area: Rect) -> Rect {
        self.layout(area).stake
    }

    fn layout(&self, area: Rect) -> DiceLayout {
        let kind = self.board.game.kind();
        let count = kind.dice() as u16;
        match kind {
            GameKind::Pig => {
                let [space, earlier] =
                    area.layout(&Layout::vertical([Fill(1), Length(self.is_large.into())]));
                DiceLayout { earlier, ..DiceLayout::beside(space, count, WIDTH_OF_ONE_DIE) }
            }
            GameKind::Bank if self.is_large => DiceLayout::below(area, count, self.board.glyphs),
            GameKind::Bank => DiceLayout::beside(area, count, WIDTH_OF_THREE_DICE),
        }
    }

    /// Returns the turn's earlier dice as small chips. If they do not all fit, the latest are
    /// shown.
    fn earlier(&self, space: Size) -> Centered<'static> {
        let board = self.board;
        let label = match board.game.kind() {
            GameKind::Bank if !board.earlier.is_empty() => {
                Some(Line::styled("thrown away", theme::DIM))
            }
            GameKind::Bank | GameKind::Pig => None,
        };
        let rows = usize::from(space.height).saturating_sub(label.iter().count());
        let columns = space.width.into();
        let mut lines = chips::lines(&board.earlier, board.roller, Width::Wide, columns);
        if lines.len() > rows {
            lines = chips::lines(&board.earlier, board.roller, Width::Narrow, columns);
        }
        let latest = lines.split_off(lines.len().saturating_sub(rows));
        Centered(label.into_iter().chain(latest).collect())
    }

    fn die(&self, layout: &DiceLayout, index: usize) -> Die {
        let Board { roller, glyphs, .. } = *self.board;
        let size = layout.size;
        let side = size.side();
        let mut corner = Pixel::top_left(layout.dice).moved(index as i32 * pitch(size), 0);
        if glyphs == Glyphs::Unicode {
            // This aligns the bottom of the die with the bottom of the stake.
            corner.y += side % 2;
        }
        let mut die =
            Die { corner, glyphs, size, face: None, color: theme::seat(roller), tilt: 0.0 };
        match self.board.dice_state {
            DiceState::Blank => {}
            DiceState::Landed(roll) => die.face = Some(roll.faces()[index]),
            DiceState::Tumbling { progress, variation } => {
                // The dice come in from the roller's side, fast at first and then slower.
                let from = match roller {
                    Seat::First => -1.0,
                    Seat::Second => 1.0,
                };
                let left = (1.0 - progress).powi(2);
                let noise = pseudo_random(variation * 3 + index as u32);
                let turns = left * (QUARTER_TURNS + f64::from(noise % 8) / 8.0);
                let hop = (progress * BOUNCES).fract();
                let height = 4.0 * hop * (1.0 - hop) * (1.0 - progress) * f64::from(side) / 4.0;
                die.corner = corner.moved((from * left * f64::from(side)) as i32, -height as i32);
                die.tilt = from * turns.fract();
                // The faces shown in the air are unrelated to the real roll, and are never a 1.
                die.face =
                    Some(Face::from_index(1 + u64::from(noise + 2 * (turns * 2.0) as u32) % 5));
            }
        }
        die
    }
}

/// Returns the distance in pixels from one die's left edge to the next one's.
fn pitch(size: DieSize) -> i32 {
    size.side() + 1 + size.side() / 10
}

fn extent(size: DieSize, count: u16) -> Size {
    let side = size.side() as u16;
    Size::new((count - 1) * pitch(size) as u16 + side, side.div_ceil(2))
}

fn largest(count: u16, space: Size) -> DieSize {
    let fits = |size: &DieSize| {
        let Size { width, height } = extent(*size, count);
        width <= space.width && height <= space.height
    };
    DIE_SIZES.into_iter().rfind(fits).unwrap_or(DIE_SIZES[0])
}
