//! Tests that Pig waits for a key before every turn.

use super::{Cell, UNFAITHFUL};
use crate::engine::rules::Seat;
use crate::engine::transcript::seat_name;
use crate::grade::play::{Performance, Topic, Wait};

/// `games` are the faithful performances.
pub fn test(games: &[&Performance]) -> Cell {
    for Performance { script, run } in games {
        // A question before the human's first roll waits for a key too.
        let waits = |seat: Seat, draws: usize| {
            let counts = |wait: &Wait| wait.topic == Topic::Pause || seat == Seat::First;
            run.waits.iter().any(|wait| wait.draws == draws && counts(wait))
        };
        let Some(turn) = script.turns.iter().find(|turn| !waits(turn.seat, turn.first_die)) else {
            continue;
        };
        // A program may draw a turn's dice first, and show them only after its pause.
        let is_turn_start = |draws: usize| script.turns.iter().any(|turn| turn.first_die == draws);
        let is_elsewhere = |wait: &Wait| wait.draws < run.draws.len() && !is_turn_start(wait.draws);
        if run.waits_about(Topic::Pause).any(is_elsewhere) {
            return Cell::not_tested("The program pauses, but not always before it rolls.");
        }
        let reason =
            format!("The {}'s turn starts without waiting for a key.", seat_name(turn.seat));
        let start = run.draw_at(turn.first_die);
        let mut evidence = run.quote(start..run.draw_at(turn.first_die + 1));
        if run.waits_about(Topic::Pause).any(|wait| wait.draws > 0) {
            evidence += "\nA pause may be reading the newline that is left from the last answer.";
        }
        return Cell::fail(reason, evidence);
    }
    if games.is_empty() {
        Cell::not_tested(UNFAITHFUL)
    } else {
        Cell::pass("Every turn waits for a key.")
    }
}
