//! `check` on the engine's own games, however they are worded, and on faulty ones.

mod examples;
mod properties;

use serde_json::Value;

use crate::check::Transcript;
use crate::engine::rules::Rules;
use crate::tests::ToValue;

fn check(rules: Rules, text: &str) -> Value {
    check_all(rules, &[text])
}

/// Checks several runs, whose files are named after their indices.
fn check_all(rules: Rules, texts: &[impl AsRef<str>]) -> Value {
    let transcript = |index: usize| Transcript::new(&index.to_string(), texts[index].as_ref());
    super::check(rules, (0..texts.len()).map(transcript).collect()).json().to_value()
}

/// Such as "score 6, winner 9": each finding of a class, with its line.
fn listed(report: &Value, class: &str) -> String {
    let entry =
        |finding: &Value| format!("{} {}", finding["rule"].as_str().unwrap(), finding["line"]);
    report[class].as_array().unwrap().iter().map(entry).collect::<Vec<_>>().join(", ")
}
