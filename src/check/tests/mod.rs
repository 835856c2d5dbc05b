//! `check` on the engine's own games, however they are worded, and on faulty ones.

mod examples;
mod properties;

use serde_json::Value;

use crate::check::Check;
use crate::engine::rules::Rules;

fn check(rules: Rules, text: &str) -> Value {
    let mut check = Check::new(rules);
    check.add("file", text);
    check.finish().json()
}

/// Such as "score 6, winner 9": each finding of a class, with its line.
fn listed(report: &Value, class: &str) -> String {
    let entry =
        |finding: &Value| format!("{} {}", finding["rule"].as_str().unwrap(), finding["line"]);
    report[class].as_array().unwrap().iter().map(entry).collect::<Vec<_>>().join(", ")
}
