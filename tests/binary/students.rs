//! Tests of `check` on a seeded sample of generated programs.

#[path = "../students/mod.rs"]
mod generator;

use generator::words::{DEVELOPMENT, FRESH, Words};
use generator::{Class, Game, Judged, with_verdict};

/// Ten programs of each game are enough to plant every fault once.
const PROGRAMS: u64 = 10;

fn sample(words: &'static Words, has_quirks: bool) -> Vec<Judged> {
    let class = |game| Class { game, words, has_quirks, numbers: 0..PROGRAMS };
    [Game::Pig, Game::Bank].into_iter().flat_map(|game| class(game).judge()).collect()
}

/// Returns the percentage of the correct or the faulty programs that got `verdict`.
fn percent(judged: &[Judged], is_faulty: bool, verdict: &str) -> usize {
    let total = judged.iter().filter(|one| one.fault.is_some() == is_faulty).count();
    100 * with_verdict(judged, is_faulty, verdict).len() / total
}

#[test]
fn without_quirks_correct_programs_pass_and_faulty_ones_fail() {
    let judged = sample(&DEVELOPMENT, false);
    assert_eq!(with_verdict(&judged, false, "fail"), [""; 0]);
    assert!(percent(&judged, false, "pass") >= 95);
    assert!(percent(&judged, true, "fail") >= 80);
    assert!(percent(&judged, true, "pass") <= 5);
}

#[test]
fn with_quirks_no_correct_program_fails() {
    let mut judged = sample(&DEVELOPMENT, true);
    judged.extend(sample(&FRESH, true));
    assert_eq!(with_verdict(&judged, false, "fail"), [""; 0]);
    assert!(percent(&judged, false, "pass") >= 50);
    assert!(percent(&judged, true, "pass") <= 8);
}
