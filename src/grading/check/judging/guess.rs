//! The places where a transcript can be taken in more than one way.

use super::habits::Habits;
use super::state::{Latest, Stage, State};
use crate::engine::rules::{Kind, Phase, Seat};
use crate::grading::check::reading::{Figure, Seen, Sighting, Totals, Winner};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// It means what it would in the exact format.
    AsUsual,
    /// The turn ended before this, with nothing printed to say so.
    TurnEnded,
    /// The turn ended in a bust, told in words that were not understood.
    UnreadBust,
    /// It is the other player's turn, if whose turn it is is not known.
    OtherPlayer,
    /// A new game has begun, with nothing printed to say so.
    NewGame,
    /// These scores are shown in the middle of a turn.
    ScoresInTurn,
    /// A wrong number is wrong only in print, and the program goes on from the right one.
    Misprint,
    /// This is the same bust as the last, told again.
    SameBust,
}

/// The guesses besides the usual one, likeliest first.
pub fn others(state: &State, habits: &Habits, sighting: Sighting) -> Vec<Guess> {
    let mut guesses = Vec::new();
    match state.stage {
        Stage::Playing => {}
        Stage::Adrift => return guesses,
        Stage::Between(_) | Stage::Announced(_) => {
            // The word for a bust may be in the instructions, or may be a game's first roll.
            guesses.extend((sighting.seen == Seen::Bust).then_some(Guess::NewGame));
            let is_headless_die =
                matches!(sighting.seen, Seen::Die { .. }) && state.header.is_none();
            guesses.extend(is_headless_die.then_some(Guess::OtherPlayer));
            return guesses;
        }
    }
    let may_have_ended = state.outcome().is_some() || state.is_pot_enough();
    let mover = state.game.turn();
    let mut offer = |guess: Guess, is_possible: bool| guesses.extend(is_possible.then_some(guess));
    let may_have_busted = state.so_far.chatter.is_some();
    match sighting.seen {
        Seen::Die { .. } | Seen::Dice(_) | Seen::Bust => {
            let is_headless = state.header.is_none();
            let awaits_round = mover == Seat::Second && habits.rounds;
            let may_pass_unseen = is_headless && !awaits_round && !habits.headers[mover.other()];
            let is_after_one = matches!(state.latest, Latest::Roll { ones: 1, .. });
            let is_told_again = sighting.seen == Seen::Bust || state.so_far.is_die_owed;
            offer(Guess::SameBust, is_after_one && is_told_again && sighting.seen.is_bust());
            offer(Guess::TurnEnded, may_pass_unseen && state.game.phase() == Phase::Choosing);
            offer(Guess::UnreadBust, may_have_busted);
            offer(Guess::OtherPlayer, is_headless && state.so_far.is_turn_unknown);
            offer(Guess::NewGame, may_have_ended);
        }
        Seen::Totals(totals) => {
            let is_level = state.game.scores() == Default::default();
            offer(Guess::ScoresInTurn, state.is_in_turn() && fit_in_turn(state, totals));
            offer(Guess::UnreadBust, may_have_busted);
            // What seemed a first roll may have been part of the instructions.
            let may_not_have_begun = is_level && state.so_far.turns == 1;
            offer(Guess::NewGame, are_zero(totals) && (may_not_have_begun || may_have_ended));
            offer(Guess::Misprint, true);
        }
        Seen::Round(_) => offer(Guess::Misprint, true),
        Seen::Question | Seen::Farewell | Seen::Winner(Winner::Hinted) => {
            let is_last_turn = state.game.kind() == Kind::Bank
                && mover == Seat::Second
                && state.game.phase() == Phase::Choosing;
            offer(Guess::TurnEnded, state.is_pot_enough() || is_last_turn);
        }
        Seen::Pot(_)
        | Seen::Sum { .. }
        | Seen::Ones(_)
        | Seen::Turn(_)
        | Seen::Prompt
        | Seen::Pause
        | Seen::Mention(_)
        | Seen::Winner(Winner::Named(_) | Winner::You)
        | Seen::Complaint
        | Seen::Chatter
        | Seen::Explanation
        | Seen::Stray(_)
        | Seen::End => {}
    }
    guesses
}

/// In a turn, a program may show the roller's score with the stake or without.
fn fit_in_turn(state: &State, totals: Totals) -> bool {
    let game = &state.game;
    Seat::BOTH.into_iter().all(|seat| {
        let stake = if seat == game.turn() { game.stake() } else { 0 };
        let fits = |total: Figure| total.is(game.score(seat)) || total.is(game.score(seat) + stake);
        totals[seat].is_none_or(fits)
    })
}

pub fn are_zero(totals: Totals) -> bool {
    [totals.first, totals.second].iter().all(|total| total.is_some_and(|total| total.is(0)))
}
