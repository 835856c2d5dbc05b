//! Prints how often `check` is right about generated programs. Run it with
//! `cargo bench --bench accuracy`.

#[path = "../students/mod.rs"]
mod students;

use std::time::Instant;

use students::words::{self, Words};
use students::{Class, Game, with_verdict};

const PROGRAMS: u64 = 100;

fn main() {
    println!(
        "| words | quirks | game | correct: pass, unreadable, fail | \
         faulty: fail, unreadable, pass | seconds |"
    );
    println!("|---|---|---|---|---|---|");
    print_rows("development", &words::DEVELOPMENT);
    print_rows("fresh", &words::FRESH);
}

fn print_rows(name: &str, words: &'static Words) {
    for has_quirks in [false, true] {
        for game in [Game::Pig, Game::Bank] {
            let start = Instant::now();
            let judged = Class { game, words, has_quirks, numbers: 0..PROGRAMS }.judge();
            let counts = |is_faulty: bool, verdicts: [&str; 3]| {
                let count = |verdict: &str| with_verdict(&judged, is_faulty, verdict).len();
                verdicts.map(|verdict| count(verdict).to_string()).join(", ")
            };
            println!(
                "| {name} | {} | {game:?} | {} | {} | {:.0} |",
                if has_quirks { "yes" } else { "no" },
                counts(false, ["pass", "unreadable", "fail"]),
                counts(true, ["fail", "unreadable", "pass"]),
                start.elapsed().as_secs_f64()
            );
            for description in with_verdict(&judged, false, "fail") {
                eprintln!("A correct program failed: {description}");
            }
        }
    }
}
