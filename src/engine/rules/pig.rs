//! Pig: one die, a pot that a 1 takes away, and the first to the goal wins.

use super::{Choice, Effect, Face, Game, Outcome, Phase, Seat};

#[inline]
pub(super) fn roll(game: &mut Game, face: Face) -> Effect {
    if face.is_one() {
        game.pass_turn();
        return Effect::Bust;
    }
    game.stake += face.pips();
    if game.score(game.turn) + game.stake >= game.goal() {
        game.phase = Phase::Over(Outcome::Won(game.turn));
        return game.score_stake();
    }
    game.phase = Phase::Choosing;
    Effect::Offered
}

#[inline]
pub(super) fn choose(game: &mut Game, choice: Choice) -> Effect {
    match choice {
        Choice::Roll => {
            game.phase = Phase::Rolling;
            Effect::Declined
        }
        Choice::Keep => {
            let scored = game.score_stake();
            game.pass_turn();
            scored
        }
    }
}

/// Who starts the game after this finished one: the player who did not roll last.
pub fn next_starter(finished: &Game) -> Seat {
    finished.turn.other()
}
