//! Tests of the columns for the answers, the seeding and the format, on a simulated program of
//! Bank.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::check::{Batch, Report, Transcript, Trials, check_assignment};
use crate::engine::rules::Choice::{self, Keep, Roll};
use crate::engine::rules::GameKind::Bank;
use crate::engine::rules::Rules;

const BATCHES: [&str; 6] = ["y", "n", "z z z z y", "z z z z n", "Y Y Y Y n", "N N N N y"];
const PROMPT: &str = "Bank(y/n)? ";

/// How a program takes an answer. `None` makes it ask again.
type Reading = fn(&str) -> Option<Choice>;

const STRICT: Reading = |answer| match answer {
    "y" => Some(Keep),
    "n" => Some(Roll),
    _ => None,
};
const SWAPPED: Reading = |answer| STRICT(answer).map(Choice::other);
const ALWAYS_BANKS: Reading = |answer| STRICT(answer).and(Some(Keep));

/// Returns one game in the exact format, in which `sent` is sent over and over.
fn game(reading: Reading, sent: &str, seed: u64) -> String {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut answers = sent.split(' ').cycle().take(1000);
    let mut text = String::new();
    let mut scores = [0; 2];
    let mut round = 0;
    while scores.iter().all(|&score| score < 150) {
        for seat in 0..2 {
            text += ["", "Computer's turn\n"][seat];
            loop {
                let [a, b, c] = [(); 3].map(|()| rng.random_range(1..=6));
                text += &format!("Rolled {a}, {b}, {c}\n");
                let ones = [a, b, c].iter().filter(|&&die| die == 1).count();
                if ones > 0 {
                    text += [
                        "Single one, lose turn\n",
                        "Two ones, lose half of holdings, and lose turn\n",
                        "Three ones, lose all holdings, and lose turn\n",
                    ][ones - 1];
                    scores[seat] = [scores[seat], scores[seat] / 2, 0][ones - 1];
                    break;
                }
                text += &format!("sum = {}{}\n", a + b + c, ["", " bank"][seat]);
                let mut choice = (seat == 1).then_some(Keep);
                while choice.is_none() {
                    text += PROMPT;
                    let Some(answer) = answers.next() else { return text };
                    choice = reading(answer);
                }
                if choice == Some(Keep) {
                    scores[seat] += a + b + c;
                    break;
                }
            }
        }
        round += 1;
        let [human, computer] = scores;
        text += &format!("After round {round} human has {human} and computer has {computer}\n\n\n");
    }
    text + ["Computer won\n", "Tie\n", "Human won\n"]
        [(scores[0].cmp(&scores[1]) as i32 + 1) as usize]
}

/// Checks a program whose output is changed by `edit`, and whose runs have these seeds.
fn report(reading: Reading, seeds: [u64; 3], edit: impl Fn(String) -> String) -> Report {
    let runs = |sent: &str| {
        Vec::from(seeds.map(|seed| Transcript::new(sent, &edit(game(reading, sent, seed)))))
    };
    let batch = |sent: &str| Batch {
        sent: sent.split(' ').map(String::from).collect(),
        transcripts: runs(sent),
    };
    let trials = Trials {
        roll_answer: "n".into(),
        keep_answer: "y".into(),
        batches: BATCHES.map(batch).into(),
    };
    check_assignment(Rules::standard(Bank), runs("y y y n"), trials)
}

/// Returns the values of these columns, separated by commas.
fn cells(report: &Report, columns: &[&str]) -> String {
    let summary = report.summary();
    let value =
        |column: &&str| summary.lines().find_map(|line| line.strip_prefix(&format!("{column} ")));
    Vec::from_iter(columns.iter().filter_map(value)).join(", ")
}

#[test]
fn each_way_of_taking_answers_fails_only_its_own_column() {
    let rows: [(Reading, &str); 6] = [
        (STRICT, "pass, pass, pass"),
        (SWAPPED, "fail, pass, pass"),
        (ALWAYS_BANKS, "fail, not tested, not tested"),
        (|answer| Some(Choice::keep_if(answer == "y")), "pass, fail, not tested"),
        (|answer| STRICT(&answer.to_lowercase()), "pass, pass, fail"),
        (
            |answer| STRICT(&answer.to_lowercase()).filter(|_| answer < "a"),
            "not tested, not tested, fail",
        ),
    ];
    for (reading, expected) in rows {
        let report = report(reading, [1, 2, 3], |text| text);
        assert_eq!(cells(&report, &["answers", "invalid", "case"]), expected, "{report}");
    }
}

#[test]
fn answers_fail_only_against_a_prompt_that_says_what_they_do() {
    for (reading, prompt, expected) in [
        (SWAPPED, "Roll again (y/n)? ", "pass"),
        (SWAPPED, "Enter y to roll or n to bank: ", "pass"),
        (SWAPPED, "Keep going (y/n)? ", "not tested"),
        (SWAPPED, "Bank or roll again (y/n)? ", "not tested"),
        (SWAPPED, "Would you like to bank this roll? [y/n] ", "fail"),
        (STRICT, "Stop rolling (y/n)? ", "pass"),
        (STRICT, "Roll again (y/n)? ", "fail"),
        (ALWAYS_BANKS, "Bank (yes/no)? ", "not tested"),
    ] {
        let report = report(reading, [1, 2, 3], |text| text.replace(PROMPT, prompt));
        assert_eq!(cells(&report, &["answers"]), expected, "{prompt}\n{report}");
    }
}

#[test]
fn a_fail_shows_the_answers_and_the_lines() {
    let text = report(SWAPPED, [1, 2, 3], |text| text).to_string();
    let proof = text.split("with these answers over and over: y\n").nth(1).unwrap();
    let marked = proof.lines().find(|line| line.trim_start().starts_with('>')).unwrap();
    assert!(marked.contains("| Bank(y/n)? Rolled "), "{text}");
}

#[test]
fn only_identical_runs_with_dice_fail_the_seeding() {
    for (seeds, banner, expected) in [
        ([1, 1, 2], "", "pass"),
        ([1, 1, 1], "", "fail"),
        ([1, 1, 1], "Enter a seed: ", "not tested"),
    ] {
        let report = report(STRICT, seeds, |text| banner.to_owned() + &text);
        assert_eq!(cells(&report, &["seeded"]), expected);
    }
    let no_dice = report(STRICT, [1, 2, 3], |_| "Press any key".into());
    assert_eq!(cells(&no_dice, &["seeded", "format"]), "not tested, not tested");
}

#[test]
fn the_format_allows_only_what_cannot_be_seen_and_the_prompts_place() {
    for (from, to, expected) in [
        ("\n", " \n", "pass"),
        ("\nBank", " Bank", "pass"),
        (PROMPT, "Bank(y/n)?\n", "pass"),
        (PROMPT, "Bank(y/n)? y\n", "pass"),
        (" won\n", " won", "pass"),
        (" won\n", " wins", "fail"),
        ("\n\n\n", "\n\n", "fail"),
        ("\n\n\n", "\n\n\n\n", "fail"),
        ("sum = ", "Sum = ", "fail"),
        ("Single one, lose turn\n", "", "fail"),
        ("Computer's turn\n", "", "fail"),
        (" bank\n", "\n", "fail"),
        ("? Bank", "? Invalid\nBank", "fail"),
    ] {
        let report = report(STRICT, [1, 2, 3], |text| text.replace(from, to));
        assert_eq!(cells(&report, &["rules", "format"]), format!("pass, {expected}"), "{to:?}");
    }
}
