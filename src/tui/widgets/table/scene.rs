//! One moment at the table, as data.

use ratatui::prelude::*;

use crate::engine::players::{Name, Opponent};
use crate::engine::rules::{BySeat, Choice, Game, Kind, Roll, Seat};
use crate::tui::theme;

pub struct Scene {
    pub game: Game,
    pub sides: BySeat<Side>,
    /// Whose dice these are.
    pub roller: Seat,
    /// Whose side is lit. Between turns, neither is.
    pub lit: Option<Seat>,
    pub dice: Dice,
    /// The turn's rolls, to be shown small.
    pub earlier: Vec<Roll>,
    pub figure: Figure,
    pub caption: Vec<Line<'static>>,
    pub coins: Option<Coins>,
    /// The result, which takes the place of the dice.
    pub banner: Option<Banner>,
}

pub struct Side {
    pub name: Name,
    /// Trails the game's while points travel.
    pub score: u32,
    pub remark: Span<'static>,
}

pub enum Dice {
    Blank,
    /// `progress` runs from 0 to 1. `variation` makes one throw differ from the next.
    Thrown {
        progress: f64,
        variation: u32,
    },
    Lying(Roll),
}

/// What stands large beside the dice.
pub enum Figure {
    Stake(u32),
    Word(&'static str, Color),
}

pub struct Coins {
    pub points: u32,
    pub from: Spot,
    /// Points that are lost fall off the table.
    pub to: Option<Spot>,
    pub progress: f64,
}

#[derive(Clone, Copy)]
pub enum Spot {
    Pot,
    Score(Seat),
}

pub struct Banner {
    pub text: String,
    pub colour: Color,
    pub shower: Option<Shower>,
}

/// Each with how far it has fallen, from 0 to 1.
pub enum Shower {
    Confetti(f64),
    Rain(f64),
}

impl Scene {
    /// A position with nothing moving, and nothing said.
    pub fn still(game: Game, opponent: Opponent) -> Scene {
        let side = |seat: Seat| {
            let score = game.score(seat);
            let mut remark = Span::default();
            if game.chooser() == Some(seat) {
                let words =
                    format!("{} for {}", Choice::Keep.verb(game.kind()), score + game.stake());
                remark = words.fg(theme::GOLD);
            }
            Side { name: opponent.name(seat), score, remark }
        };
        Scene {
            game,
            sides: BySeat { first: side(Seat::First), second: side(Seat::Second) },
            roller: game.turn(),
            lit: Some(game.turn()),
            dice: Dice::Blank,
            earlier: Vec::new(),
            figure: Figure::Stake(game.stake()),
            caption: Vec::new(),
            coins: None,
            banner: None,
        }
    }

    /// Lays a turn's rolls on the table, the last of them large.
    pub fn lay(&mut self, rolls: &[Roll]) {
        let Some((&last, before)) = rolls.split_last() else { return };
        self.dice = Dice::Lying(last);
        self.earlier = match self.game.kind() {
            // These add up to the pot.
            Kind::Pig => rolls.into(),
            // These were thrown away.
            Kind::Bank => before.into(),
        };
    }
}
