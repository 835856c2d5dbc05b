//! Telling when files hold the same game, as they do once a sync tool has been at the folder.

use std::cmp::Ordering;

use super::format::StoredGame;

/// Copies may part ways in their choices, but never in their dice.
pub fn are_one_game(a: &StoredGame, b: &StoredGame) -> bool {
    let same_terms = a.record.start() == b.record.start() && a.record.opponent == b.record.opponent;
    let mut rolls = a.record.rolls().zip(b.record.rolls());
    a.seed == b.seed && same_terms && rolls.all(|(a, b)| a == b)
}

/// An order that puts the copies of a game side by side.
pub fn order(a: &StoredGame, b: &StoredGame) -> Ordering {
    a.seed.cmp(&b.seed).then_with(|| a.record.rolls().cmp(b.record.rolls()))
}

/// Orders the copies of one game by how far they have come.
pub fn progress(a: &StoredGame, b: &StoredGame) -> Ordering {
    let ended = a.record.game().is_over().cmp(&b.record.game().is_over());
    ended.then(a.record.moves().len().cmp(&b.record.moves().len()))
}
