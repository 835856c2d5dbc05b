//! The rules of Pig: one die, a pot that is lost on a 1, and a win for the first to reach the goal.

use super::{Choice, Effect, Face, Game, Outcome, Phase, Seat};

#[inline]
pub(super) fn roll(game: &mut Game, face: Face) -> Effect {
    if face.is_one() {
        game.pass_turn();
        return Effect::Bust;
    }
    game.stake += face.pips();
    if reaches_goal(game) {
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

/// Returns true if the current player's score and pot together reach the goal.
#[inline]
pub fn reaches_goal(game: &Game) -> bool {
    game.score(game.turn) + game.stake >= game.goal()
}

/// Returns the winner according to the scores alone, if either has reached the goal.
pub fn outcome(game: &Game) -> Option<Outcome> {
    let has_won = |&seat: &Seat| reaches_goal(&Game::at_unchecked(game.rules, game.scores, seat));
    Seat::BOTH.into_iter().find(has_won).map(Outcome::Won)
}

/// Returns who starts the next game, which is the player who did not roll last.
pub fn next_starter(finished: &Game) -> Seat {
    finished.turn.other()
}
