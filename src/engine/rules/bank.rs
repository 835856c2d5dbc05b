//! The rules of Bank: three dice, penalties for ones, and a game that ends only after a full round.

use std::cmp::Ordering;

use super::{BySeat, Choice, Effect, Face, Game, Outcome, Phase, Seat};

/// The smallest sum of three dice without a one.
pub const MIN_SUM: u32 = 6;
pub const MAX_SUM: u32 = 18;

#[inline]
pub(super) fn roll(game: &mut Game, faces: [Face; 3]) -> Effect {
    let effect = match faces.iter().filter(|face| face.is_one()).count() {
        0 => {
            game.stake = faces.iter().map(|face| face.pips()).sum();
            game.phase = Phase::Choosing;
            return Effect::Offered;
        }
        1 => Effect::Bust,
        2 => {
            game.scores[game.turn] /= 2;
            Effect::Halved
        }
        _ => {
            game.scores[game.turn] = 0;
            Effect::Wiped
        }
    };
    end_turn(game);
    effect
}

#[inline]
pub(super) fn choose(game: &mut Game, choice: Choice) -> Effect {
    match choice {
        Choice::Roll => {
            game.stake = 0;
            game.phase = Phase::Rolling;
            Effect::Declined
        }
        Choice::Keep => {
            let scored = game.score_stake();
            end_turn(game);
            scored
        }
    }
}

#[inline]
fn end_turn(game: &mut Game) {
    match outcome_after_round(game).filter(|_| game.turn == Seat::Second) {
        Some(outcome) => game.phase = Phase::Over(outcome),
        None => game.pass_turn(),
    }
}

/// Returns the outcome if a round ended at these scores, or `None` if the game would go on.
#[inline]
pub fn outcome_after_round(game: &Game) -> Option<Outcome> {
    let BySeat { first, second } = game.scores;
    if first.max(second) < game.goal() {
        return None;
    }
    Some(match first.cmp(&second) {
        Ordering::Greater => Outcome::Won(Seat::First),
        Ordering::Less => Outcome::Won(Seat::Second),
        Ordering::Equal => Outcome::Tie,
    })
}
