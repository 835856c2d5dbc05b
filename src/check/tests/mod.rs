//! Tests of `check`. In their short transcripts, `|` stands for the end of a line.

mod examples;
mod properties;
mod report;
mod verdict;

use serde_json::Value;

use crate::check::Transcript;
use crate::engine::rules::{GameKind, Rules};
use crate::tests::{ToValue, rules};

/// A game of Pig to 10 that the human wins.
const WIN: &str = "Score You 0 AI 0|Your turn|Die 6 Pot 6 (R)oll or (H)old? Die 6 Pot 12|\
                   Score You 12 AI 0|User won";
/// A game of Pig to 10 that the computer starts and wins.
const LOSS: &str =
    "Score You 0 AI 0|AI turn|Die 5 Pot 5 Die 5 Pot 10|Score You 0 AI 10|Computer won";
/// A first round of Bank in which the human scores 17.
const ROUND: &str = "Rolled 6 6 5|sum = 17|Bank(y/n)? Computer's turn|Rolled 1 2 3|Single one|\
                     After round 1 human has 17 and computer has 0";

/// Returns a short transcript of Pig with the assignment's words for a roll.
fn in_assignments_words(text: &str) -> String {
    text.replace("Die ", "Die Roll : ")
}

fn check(rules: Rules, text: &str) -> Value {
    check_all(rules, &[text])
}

/// Checks several runs, whose files are named after their indices.
fn check_all(rules: Rules, texts: &[impl AsRef<str>]) -> Value {
    let transcript = |index: usize| Transcript::new(&index.to_string(), texts[index].as_ref());
    super::check(rules, (0..texts.len()).map(transcript).collect()).json().to_value()
}

/// Returns the JSON report on a short transcript.
fn report(kind: GameKind, goal: u32, text: &str) -> Value {
    check(rules(kind, goal), &with_newlines(text))
}

/// Returns the text report on a short transcript.
fn text_report(kind: GameKind, goal: u32, text: &str) -> String {
    let transcript = Transcript::new("run", &with_newlines(text));
    super::check(rules(kind, goal), vec![transcript]).to_string()
}

fn with_newlines(text: &str) -> String {
    text.replace('|', "\n") + "\n"
}

/// Lists the rule and the line of each finding in a class, such as "score 6, winner 9".
fn listed(report: &Value, class: &str) -> String {
    let entry =
        |finding: &Value| format!("{} {}", finding["rule"].as_str().unwrap(), finding["line"]);
    report[class].as_array().unwrap().iter().map(entry).collect::<Vec<_>>().join(", ")
}
