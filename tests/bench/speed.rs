//! Compares the solvers and the duel with textbook baselines. Run it with `cargo bench --bench
//! speed`.

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde_json::Value;

const TOLERANCE: f64 = 1e-11;
const GAMES: u64 = 1_000_000;
const RUNS: usize = 25;

fn main() {
    let pig = || ask("odds pig --goal 100", "human_chance");
    let bank = || ask("odds bank", "human_chance");
    let duel = || ask(&format!("duel pig classic classic --seed 1 --games {GAMES}"), "first_share");
    let met = [
        compare("Pig to 100", 20.0, || textbook_pig(black_box(100)), pig),
        compare("Bank to 150", 4.0, || textbook_bank(black_box(150)), bank),
        compare("a million Pig games", 1.0 / 3.0, bare_duel, duel),
    ];
    assert_eq!(met, [true; 3], "a target was missed");
}

/// Runs the real program, and returns the number under `key` in its JSON.
fn ask(line: &str, key: &str) -> f64 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_piggybank"));
    let output = command.args(line.split(' ')).arg("--json").output().unwrap();
    serde_json::from_slice::<Value>(&output.stdout).unwrap()[key].as_f64().unwrap()
}

/// Does the work, and lowers `min_millis` if this run was the fastest so far.
fn timed(min_millis: &mut f64, work: impl Fn() -> f64) -> f64 {
    let start = Instant::now();
    let answer = work();
    *min_millis = min_millis.min(start.elapsed().as_secs_f64() * 1000.0);
    answer
}

/// Times the baseline and the program in turns, and prints the ratio of their fastest runs. Both
/// must give the same answer. The program's start-up time is subtracted.
fn compare(job: &str, target: f64, baseline: impl Fn() -> f64, program: impl Fn() -> f64) -> bool {
    let [mut theirs, mut whole, mut startup] = [f64::MAX; 3];
    for _ in 0..RUNS {
        let expected = timed(&mut theirs, &baseline);
        timed(&mut startup, || ask("odds pig --goal 10", "human_chance"));
        let answer = timed(&mut whole, &program);
        timed(&mut startup, || ask("odds pig --goal 10", "human_chance"));
        assert!((answer - expected).abs() < 1e-9, "{job}: {answer} against {expected}");
    }
    let ours = whole - startup;
    let ratio = theirs / ours;
    println!(
        "{job}: baseline {theirs:.1} ms, ours {ours:.1} ms, {ratio:.2}x (target {target:.2}x)"
    );
    ratio >= target
}

/// Returns the larger number, in the same fast way as the solvers do.
fn max(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

/// Solves Pig by value iteration in place, one total of the scores at a time, from the end.
fn textbook_pig(goal: usize) -> f64 {
    let width = goal + 6;
    let at = |own: usize, rival: usize| (own * goal + rival) * width;
    let mut chance = vec![1.0; goal * goal * width];
    for total in (0..2 * goal - 1).rev() {
        let mut change = 1.0;
        while change > TOLERANCE {
            change = 0.0;
            for own in total.saturating_sub(goal - 1)..=total.min(goal - 1) {
                let (rival, row) = (total - own, at(own, total - own));
                let bust = 1.0 - chance[at(rival, own)];
                for pot in (0..goal - own).rev() {
                    let safe: f64 = chance[row + pot + 2..row + pot + 7].iter().rev().sum();
                    let hold = if pot > 0 { 1.0 - chance[at(rival, own + pot)] } else { 0.0 };
                    let best = max((bust + safe) * (1.0 / 6.0), hold);
                    change = max(change, (best - chance[row + pot]).abs());
                    chance[row + pot] = best;
                }
            }
        }
    }
    chance[0]
}

/// Solves Bank by value iteration in place, from the highest scores down, until nothing changes.
fn textbook_bank(goal: usize) -> f64 {
    const WAYS: [f64; 13] = [1., 3., 6., 10., 15., 18., 19., 18., 15., 10., 6., 3., 1.];
    let n = goal + 18;
    let result = |at: usize| 0.5 + 0.5 * f64::from((at / n).cmp(&(at % n)) as i8);
    let mut human: Vec<f64> = (0..n * n).map(result).collect();
    let mut computer = human.clone();
    let mut change = 1.0;
    while change > TOLERANCE {
        change = 0.0;
        for h in (0..n).rev() {
            for c in (0..goal).rev() {
                let at = h * n + c;
                let mut total = 75.0 * human[at] + 15.0 * human[h * n + c / 2] + human[h * n];
                for (sum, ways) in (6..).zip(WAYS) {
                    total -= ways * max(-human[at + sum], -computer[at]);
                }
                change = max(change, (total * (1.0 / 216.0) - computer[at]).abs());
                computer[at] = total * (1.0 / 216.0);
                if h < goal {
                    let mut total =
                        75.0 * computer[at] + 15.0 * computer[h / 2 * n + c] + computer[c];
                    for (sum, ways) in (6..).zip(WAYS) {
                        total += ways * max(computer[at + sum * n], human[at]);
                    }
                    change = max(change, (total * (1.0 / 216.0) - human[at]).abs());
                    human[at] = total * (1.0 / 216.0);
                }
            }
        }
    }
    human[0]
}

/// Plays hold-at-20 against itself, with the same dice and without the engine.
fn bare_duel() -> f64 {
    let (mut rng, mut first_wins) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
    for _ in 0..GAMES {
        let (mut scores, mut turn, mut pot) = ([0; 2], 0, 0);
        while scores[turn] + pot < 50 {
            if pot >= 20 {
                scores[turn] += pot;
                (turn, pot) = (1 - turn, 0);
            }
            match rng.next_u64() % 6 + 1 {
                1 => (turn, pot) = (1 - turn, 0),
                face => pot += face,
            }
        }
        first_wins += u32::from(turn == 0);
    }
    f64::from(first_wins) / GAMES as f64
}
