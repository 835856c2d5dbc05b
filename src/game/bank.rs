//! Bank: three dice, ones that cost dearly, and a game that ends only with a whole round.

use std::cmp::Ordering;

use super::{Choice, Effect, Face, Game, Outcome, Phase, Player};

/// The least and the most that three dice without a one can show.
pub const LEAST_SUM: u32 = 6;
pub const MOST_SUM: u32 = 18;

#[inline]
pub(super) fn roll(game: &mut Game, faces: [Face; 3]) -> Effect {
    let score = game.score(game.turn);
    let (left, effect) = match faces.iter().filter(|face| face.is_one()).count() {
        0 => {
            game.stake = faces.iter().map(|face| face.pips()).sum();
            game.phase = Phase::Choosing;
            return Effect::Offered;
        }
        1 => (score, Effect::Bust),
        2 => (score / 2, Effect::Halved),
        _ => (0, Effect::Wiped),
    };
    game.scores[game.turn] = left;
    end_turn(game);
    effect
}

#[inline]
pub(super) fn choose(game: &mut Game, choice: Choice) -> Effect {
    if choice == Choice::Roll {
        game.stake = 0;
        game.phase = Phase::Rolling;
        return Effect::Declined;
    }
    let scored = game.score_stake();
    end_turn(game);
    scored
}

#[inline]
fn end_turn(game: &mut Game) {
    let [human, computer] = game.scores.0;
    if game.turn == Player::Human || human.max(computer) < game.goal() {
        return game.pass_turn();
    }
    game.phase = Phase::Over(match human.cmp(&computer) {
        Ordering::Greater => Outcome::Won(Player::Human),
        Ordering::Less => Outcome::Won(Player::Computer),
        Ordering::Equal => Outcome::Tie,
    });
}
