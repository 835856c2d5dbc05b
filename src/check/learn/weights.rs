//! The weights that learning uses. A cost is measured in numbers left unexplained.

use crate::check::proposal::Weight;

/// How often a form must be seen before its numbers alone can give it a meaning.
pub const MIN_SIGHTINGS: usize = 3;
/// How often a form must be seen before its numbers can overrule firm words.
pub const MANY_SIGHTINGS: usize = 12;
/// The cost of each broken rule.
pub const BROKEN_RULE: f64 = 2.0;
/// The cost of each repeat of a habit, such as a computer that holds at the wrong pot. It is low
/// because all the repeats are one fault.
pub const REPEATED_HABIT: f64 = 0.4;
/// The cost of assuming that the program has a known mistake.
pub const ASSUMED_MISTAKE: f64 = 8.0;
/// The cost of assuming that the program prints each 1 twice.
pub const REPEATED_ONES: f64 = 1.0;
/// A legend that costs less than this is good enough to end the search.
pub const GOOD_ENOUGH: f64 = 1.0;
/// The standard deviations by which the number of ones may differ from a fair die's at no cost.
pub const FAIR_DEVIATIONS: f64 = 3.0;
/// Changes to the legend are applied best first. A later one is applied only if it still lowers the
/// cost by this share of what it did at first.
pub const MIN_SHARE_OF_GAIN: f64 = 0.9;

/// Returns the cost of giving a form another cue than its words suggest.
pub fn overruled_cue(weight: Weight) -> f64 {
    match weight {
        Weight::Silent => 0.25,
        Weight::Hint => 1.5,
        Weight::Firm => 3.5,
    }
}

/// Returns the cost of giving a form another quantity than its words suggest.
pub fn overruled_quantity(weight: Weight) -> f64 {
    match weight {
        Weight::Silent => 0.0,
        Weight::Hint => 0.75,
        Weight::Firm => 1.5,
    }
}
