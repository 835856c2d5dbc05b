//! Tests that Pig shows both scores before every turn, and at the end.

use super::{Cell, UNFAITHFUL};
use crate::engine::rules::BySeat;
use crate::grade::play::{Performance, numbers};

/// `games` are the faithful performances of a program that keeps the rules.
pub fn test(games: &[&Performance]) -> Cell {
    for game @ Performance { script, run } in games {
        for turn in &script.turns {
            // A program may draw a turn's first die before it shows the scores.
            let start = turn.first_die.checked_sub(1).map_or(0, |last| run.draw_at(last));
            let end = run.draw_at(turn.first_die + 1);
            if !shows(&run.text[start..end], turn.scores) {
                let BySeat { first, second } = turn.scores;
                let reason =
                    format!("The scores, {first} and {second}, are not both shown before a turn.");
                return Cell::fail(reason, run.quote(start..end));
            }
        }
        // A computer may roll on to 20 after it has won, and it then gets sixes.
        let mut scores = script.end.scores();
        scores.second += 6 * (run.draws.len() - script.dice.len()) as u32;
        if !shows(&run.text[game.last_draw_at()..], scores) {
            let BySeat { first, second } = scores;
            let reason = format!("The final scores, {first} and {second}, are not both shown.");
            return Cell::fail(reason, run.quote_from(game.last_draw_at()));
        }
    }
    if games.len() < 2 {
        return Cell::not_tested(UNFAITHFUL);
    }
    Cell::pass("Both scores are shown before every turn, and at the end.")
}

fn shows(text: &str, scores: BySeat<u32>) -> bool {
    let shown = numbers(text);
    shown.contains(&scores.first) && shown.contains(&scores.second)
}
