//! Whether a player is improving.

use super::figures::accuracy;
use super::summary::mean;

/// Fewer games than this, on either side, say too little.
const LEAST_GAMES: usize = 3;
const MOST_GAMES: usize = 10;

/// Compares the latest games with those before them. `accuracies` is oldest first, and not empty.
pub fn sentence(accuracies: &[f64]) -> String {
    let count = (accuracies.len() / 2).min(MOST_GAMES);
    if count < LEAST_GAMES {
        let so_far = accuracy(mean(accuracies));
        return format!("{so_far}% so far. A trend needs {} games.", 2 * LEAST_GAMES);
    }
    let (earlier, latest) = accuracies[accuracies.len() - 2 * count..].split_at(count);
    let change = match mean(latest) - mean(earlier) {
        1.0.. => "up from",
        ..=-1.0 => "down from",
        _ => "much like",
    };
    let now = accuracy(mean(latest));
    let then = accuracy(mean(earlier));
    format!("{now}% in your last {count} games, {change} {then}% in the {count} before.")
}
