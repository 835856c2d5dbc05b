//! Tests of `check` on a seeded sample of generated programs.

#[path = "../students/mod.rs"]
mod generator;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use generator::words::{ASSIGNMENT, DEVELOPMENT, FRESH, Words};
use generator::{Class, Game, Judged, with_verdict};

/// Ten programs of each game are enough to plant every fault once.
const PROGRAMS: u64 = 10;

fn sample(words: &'static Words, has_quirks: bool) -> Vec<Judged> {
    let class = |game| Class { game, words, has_quirks, numbers: 0..PROGRAMS };
    [Game::Pig, Game::Bank].into_iter().flat_map(|game| class(game).judge()).collect()
}

/// Returns the percentage of the correct or the faulty programs that got `verdict`.
fn percent(judged: &[Judged], is_faulty: bool, verdict: &str) -> usize {
    let count = |verdict| with_verdict(judged, is_faulty, verdict).len();
    100 * count(verdict) / (count("pass") + count("unreadable") + count("fail"))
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

#[test]
fn in_the_assignments_words_no_habit_fails_even_a_single_run() {
    for game in [Game::Pig, Game::Bank] {
        let class = Class { game, words: &ASSIGNMENT, has_quirks: true, numbers: 0..PROGRAMS };
        assert_eq!(with_verdict(&class.judge_single_runs(3), false, "fail"), [""; 0]);
    }
}

#[test]
fn in_the_assignments_words_every_fault_fails_and_more_runs_never_undo_a_fail() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2026);
    let mut failed_subsets = 0;
    for game in [Game::Pig, Game::Bank] {
        // Fourteen programs are enough to plant the unusual faults too.
        let class = Class { game, words: &ASSIGNMENT, has_quirks: false, numbers: 0..14 };
        for student in class.numbers.clone().filter_map(|number| class.faulty(number)) {
            let mut runs = student.runs.clone();
            runs.shuffle(&mut rng);
            let fails =
                [1, 3, runs.len()].map(|size| student.judge(&runs[..size]).verdict == "fail");
            assert!(fails.is_sorted() && fails[2], "{}: {fails:?}", student.description);
            failed_subsets += usize::from(fails[0]);
        }
    }
    assert!(failed_subsets > 14);
}
