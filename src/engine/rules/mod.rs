//! The rules of both games. Playing a [`Move`] in a [`Game`] gives an [`Event`]. Dice are passed in
//! as moves, so nothing here is random.

pub mod bank;
mod game;
mod kind;
mod moves;
pub mod pig;
mod position;
mod seat;

pub use game::{Event, Game, Outcome, Phase};
pub use kind::{GameKind, InvalidGoal, Rules};
pub use moves::{Choice, Effect, Face, IllegalMove, Move, Roll};
pub use position::UnreachablePosition;
pub use seat::{BySeat, Seat};
