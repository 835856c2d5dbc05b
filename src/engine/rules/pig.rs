//! Pig: one die, a pot that a 1 takes away, and the first to the goal wins.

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

/// Whether the roller's score and pot together are enough to win.
#[inline]
pub fn reaches_goal(game: &Game) -> bool {
    game.score(game.turn) + game.stake >= game.goal()
}

/// What the scores alone make of a game.
pub fn outcome(game: &Game) -> Option<Outcome> {
    let has_won = |&seat: &Seat| reaches_goal(&Game::at_unchecked(game.rules, game.scores, seat));
    Seat::BOTH.into_iter().find(has_won).map(Outcome::Won)
}

/// Who starts the game after this finished one: the player who did not roll last.
pub fn next_starter(finished: &Game) -> Seat {
    finished.turn.other()
}
