//! The board: both players' scores, the dice, the pot and the caption.

pub mod caption;
mod dice_area;
mod effects;
mod side;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Block, Clear, Padding};

use super::big_text::BigText;
use super::canvas::{Pixel, PixelCanvas};
use super::panel::{self, Centered};
use crate::engine::players::{Opponent, PlayerName};
use crate::engine::rules::{BySeat, Choice, Game, GameKind, Roll, Seat};
use crate::tui::breakpoints::{BOARD_WITH_PANELS, reaches};
use crate::tui::capabilities::Glyphs;
use crate::tui::theme;
use dice_area::DiceArea;
use side::{SideLayout, SideView};

/// The width of a player's panel on the smallest board that has panels. It grows with the board.
const PANEL_WIDTH: u16 = 19;
/// The rows for what happened and what is asked.
pub const CAPTION_HEIGHT: u16 = 2;
const MIN_BOARD_HEIGHT: u16 = 8;
/// The height from which the area below the board has a frame.
pub const MIN_FRAMED_HEIGHT: u16 = 5;
const MAX_LOWER_WIDTH: u16 = 120;

/// A widget that shows one moment of a game.
pub struct Board {
    pub glyphs: Glyphs,
    pub game: Game,
    pub sides: BySeat<Side>,
    /// The player who rolled the dice on the board.
    pub roller: Seat,
    /// The player whose side is highlighted. Between turns there is none.
    pub highlighted: Option<Seat>,
    pub dice_state: DiceState,
    /// The turn's rolls that are drawn as small chips.
    pub earlier: Vec<Roll>,
    /// The stake to show. It lags behind the game's while coins are flying.
    pub stake: u32,
    pub caption: Vec<Line<'static>>,
    pub coins: Option<Coins>,
    /// The result, which replaces the dice.
    pub banner: Option<Banner>,
}

/// What the board shows for one player.
pub struct Side {
    pub name: PlayerName,
    /// The score to show. It lags behind the game's while coins are flying.
    pub score: u32,
    pub remark: Span<'static>,
}

/// What the large dice are showing.
pub enum DiceState {
    Blank,
    /// The dice are in the air. `progress` runs from 0 to 1, and `variation` makes one throw look
    /// different from the next.
    Tumbling {
        progress: f64,
        variation: u32,
    },
    Landed(Roll),
}

/// Points that are flying across the board as coins.
pub struct Coins {
    pub points: u32,
    pub from: CoinAnchor,
    /// Where the coins land. Lost points have no destination, and fall off the board.
    pub to: Option<CoinAnchor>,
    pub progress: f64,
}

/// A place on the board that coins fly from or to.
#[derive(Clone, Copy)]
pub enum CoinAnchor {
    Pot,
    Score(Seat),
}

/// The result of a game in large letters.
pub struct Banner {
    pub text: String,
    pub color: Color,
    pub effect: Option<ResultEffect>,
}

/// The animation over a result, with its progress from 0 to 1.
pub enum ResultEffect {
    Confetti(f64),
    Rain(f64),
}

impl Board {
    /// Creates a board for a position, with blank dice and no caption.
    pub fn new(game: Game, opponent: Opponent, glyphs: Glyphs) -> Board {
        let side = |seat: Seat| {
            let score = game.score(seat);
            let mut remark = Span::default();
            if game.chooser() == Some(seat) {
                let words =
                    format!("{} if {}", score + game.stake(), Choice::Keep.past(game.kind()));
                remark = words.fg(theme::GOLD);
            }
            Side { name: opponent.name(seat), score, remark }
        };
        Board {
            glyphs,
            game,
            sides: BySeat { first: side(Seat::First), second: side(Seat::Second) },
            roller: game.turn(),
            highlighted: Some(game.turn()),
            dice_state: DiceState::Blank,
            earlier: Vec::new(),
            stake: game.stake(),
            caption: Vec::new(),
            coins: None,
            banner: None,
        }
    }

    /// Puts a turn's rolls on the board. The last one is shown on the large dice.
    pub fn set_rolls(&mut self, rolls: &[Roll]) {
        let Some((&last, before)) = rolls.split_last() else { return };
        self.dice_state = DiceState::Landed(last);
        self.earlier = match self.game.kind() {
            // In Pig the chips add up to the pot, so they include the last roll.
            GameKind::Pig => rolls.into(),
            // In Bank the chips are the rolls that were thrown away.
            GameKind::Bank => before.into(),
        };
    }

    fn render_play(&self, sides: BySeat<Rect>, area: Rect, center: Rect, buf: &mut Buffer) {
        let padding = center.height / 16;
        let [dice, caption, _] =
            center.layout(&Layout::vertical([Fill(1), Length(CAPTION_HEIGHT), Length(padding)]));
        let dice_area = DiceArea { board: self, is_large: has_panels(area) };
        let pot = dice_area.stake_area(dice);
        dice_area.render(dice, buf);
        if let Some(coins) = &self.coins {
            let point = |anchor: CoinAnchor| match anchor {
                CoinAnchor::Pot => Pixel::center(pot),
                CoinAnchor::Score(seat) => {
                    Pixel::center(SideLayout::new(sides[seat], self.glyphs).score)
                }
            };
            let canvas = &mut PixelCanvas { buffer: buf, area, glyphs: self.glyphs };
            effects::coins(coins, point(coins.from), coins.to.map(point), canvas);
        }
        // The caption is drawn last, so that falling coins never hide the news of a bust.
        Clear.render(caption, buf);
        Centered(self.caption.clone()).render(caption, buf);
    }

    fn render_result(&self, banner: &Banner, area: Rect, buf: &mut Buffer) {
        let padding = area.height / 16;
        let [space, caption] =
            area.layout(&Layout::vertical([Fill(1), Length(self.caption.len() as u16 + padding)]));
        if let Some(effect) = &banner.effect {
            effects::effect(
                effect,
                &mut PixelCanvas { buffer: buf, area: space, glyphs: self.glyphs },
            );
        }
        let space = space.inner(Margin::new(1, padding.saturating_sub(1)));
        BigText::new(&banner.text, banner.color, self.glyphs).render(space, buf);
        Centered(self.caption.clone()).render(caption, buf);
    }
}

impl Widget for Board {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [first, center, second] = if has_panels(area) {
            let panel = Length(area.width * PANEL_WIDTH / BOARD_WITH_PANELS.width);
            area.layout(&Layout::horizontal([panel, Fill(1), panel]))
        } else {
            let [first, second, center] =
                area.layout(&Layout::vertical([Length(1), Length(1), Fill(1)]));
            [first, center, second]
        };
        let sides = BySeat { first, second };
        for seat in Seat::BOTH {
            SideView { board: &self, seat }.render(sides[seat], buf);
        }
        match &self.banner {
            Some(banner) => self.render_result(banner, center, buf),
            None => self.render_play(sides, area, center, buf),
        }
    }
}

fn has_panels(area: Rect) -> bool {
    reaches(area, BOARD_WITH_PANELS)
}

/// The areas of a screen that has a board.
pub struct BoardLayout {
    pub heading: Rect,
    pub board: Rect,
    /// The area for the transcript, or for other text below the board.
    pub lower: Rect,
}

impl BoardLayout {
    pub fn new(area: Rect) -> BoardLayout {
        let two_thirds = (area.height - 1) * 2 / 3;
        let height = if reaches(
            area,
            Size::new(BOARD_WITH_PANELS.width, BOARD_WITH_PANELS.height + MIN_FRAMED_HEIGHT),
        ) {
            BOARD_WITH_PANELS.height.max(two_thirds - 1)
        } else {
            two_thirds.clamp(MIN_BOARD_HEIGHT, BOARD_WITH_PANELS.height - 1)
        };
        BoardLayout::with_height(area, height)
    }

    /// Returns the layout for a finished game. In a small window, the result also takes the
    /// transcript's rows.
    pub fn for_result(area: Rect) -> BoardLayout {
        BoardLayout::with_height(
            area,
            BoardLayout::new(area).board.height.max(BOARD_WITH_PANELS.height - 1),
        )
    }

    fn with_height(area: Rect, height: u16) -> BoardLayout {
        let height = height.min(area.height - 1);
        let [heading, board, lower] =
            area.layout(&Layout::vertical([Length(1), Length(height), Fill(1)]));
        BoardLayout { heading, board, lower: lower.centered_horizontally(Length(MAX_LOWER_WIDTH)) }
    }

    pub fn is_lower_framed(&self) -> bool {
        self.lower.height >= MIN_FRAMED_HEIGHT
    }

    /// Returns the part of the lower area that is inside its frame, if it has one.
    pub fn lower_text_area(&self) -> Rect {
        if self.is_lower_framed() {
            panel::pager_area(self.lower)
        } else {
            Block::new().padding(Padding::left(1)).inner(self.lower)
        }
    }
}
