//! Prints how often `check` is right about generated programs, and fails if a target is missed. Run
//! it with `cargo bench --bench accuracy`.

#[path = "../students/mod.rs"]
mod students;

use std::time::Instant;

use students::words::{self, Words};
use students::{Class, Game, Judged, with_verdict};

const PROGRAMS: u64 = 100;
/// At most one in this many single runs of correct programs may fail.
const RUNS_PER_FALSE_FAIL: usize = 1000;
/// The percentage of the faulty programs in the assignments' words that must fail.
const MIN_PERCENT_CAUGHT: usize = 97;

fn main() {
    println!(
        "| words | quirks | game | correct: pass, unreadable, fail | \
         faulty: fail, unreadable, pass | seconds | single runs: pass, unreadable, fail |"
    );
    println!("|---|---|---|---|---|---|---|");
    let mut misses: Vec<String> = Vec::new();
    misses.extend(print_rows("assignment", &words::ASSIGNMENT));
    misses.extend(print_rows("development", &words::DEVELOPMENT));
    misses.extend(print_rows("fresh", &words::FRESH));
    assert!(misses.is_empty(), "{misses:#?}");
}

/// Prints the rows for one set of words, and returns the targets that they miss.
fn print_rows(name: &str, words: &'static Words) -> Vec<String> {
    let mut misses: Vec<String> = Vec::new();
    for has_quirks in [false, true] {
        for game in [Game::Pig, Game::Bank] {
            let class = Class { game, words, has_quirks, numbers: 0..PROGRAMS };
            let start = Instant::now();
            let judged = class.judge();
            let seconds = start.elapsed().as_secs_f64();
            let singles = class.judge_single_runs(usize::MAX);
            let row = format!("{name} | {} | {game:?}", if has_quirks { "yes" } else { "no" });
            println!(
                "| {row} | {} | {} | {seconds:.0} | {} |",
                counts(&judged, false, ["pass", "unreadable", "fail"]),
                counts(&judged, true, ["fail", "unreadable", "pass"]),
                counts(&singles, false, ["pass", "unreadable", "fail"]),
            );
            let missed = missed_targets(&class, &judged, &singles);
            misses.extend(missed.iter().map(|miss| format!("{row}: {miss}")));
        }
    }
    misses
}

fn counts(judged: &[Judged], is_faulty: bool, verdicts: [&str; 3]) -> String {
    verdicts.map(|verdict| with_verdict(judged, is_faulty, verdict).len().to_string()).join(", ")
}

fn missed_targets(class: &Class, judged: &[Judged], singles: &[Judged]) -> Vec<String> {
    let mut misses: Vec<String> = Vec::new();
    let accused = with_verdict(judged, false, "fail");
    if !accused.is_empty() {
        misses.push(format!("correct programs failed: {accused:?}"));
    }
    let accused = with_verdict(singles, false, "fail");
    if accused.len() * RUNS_PER_FALSE_FAIL > singles.len() {
        misses.push(format!("correct single runs failed: {accused:?}"));
    }
    let [caught, unreadable, passed] =
        ["fail", "unreadable", "pass"].map(|verdict| with_verdict(judged, true, verdict));
    let catches_enough =
        100 * caught.len() >= MIN_PERCENT_CAUGHT * (caught.len() + unreadable.len());
    if class.words.are_the_assignments && !(catches_enough && passed.is_empty()) {
        misses.push(format!("faulty programs were unreadable: {unreadable:?}; passed: {passed:?}"));
    }
    misses
}
