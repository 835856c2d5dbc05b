//! Tests of the columns on runs that are built by hand, so that they need no compiler.
//!
//! A run is written as its text. In that, `~` is a draw, `{p}` is a pause, `{c r}` is a choice that
//! is answered r, `{o y}` is an offer, and `$` is the exit.

mod answers;
mod bank;
mod dice;
mod pig;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::Cell;
use crate::grade::play::{Draw, Run, Topic, Wait};
use crate::grade::sandbox::Termination;

/// Builds a run. The answers in `stops` hold, bank or decline.
fn run(script: &str, stops: [&str; 2]) -> Run {
    let mut run = Run::default();
    let mut start = 0;
    let mut rest = script;
    while let Some(at) = rest.find(['~', '{', '$']) {
        run.text += &rest[..at];
        let sign = &rest[at..=at];
        rest = &rest[at + 1..];
        match sign {
            "~" => {
                let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(rest);
                run.draws.push(Draw { at: run.text.len(), fingerprint: hash.to_le_bytes() });
            }
            "$" => run.termination = Some(Termination::Exited(0)),
            _ => {
                let (wait, after) = rest.split_once('}').unwrap();
                let answer = wait[1..].trim();
                let topic = match &wait[..1] {
                    "c" => Topic::Choice,
                    "o" => Topic::Offer,
                    _ => Topic::Pause,
                };
                run.waits.push(Wait {
                    printed: start..run.text.len(),
                    draws: run.draws.len(),
                    is_for_key: false,
                    topic,
                    answer: answer.into(),
                    is_stop: stops.contains(&answer.to_lowercase().as_str()),
                });
                run.text += &format!("{answer}\n");
                start = run.text.len();
                rest = after;
            }
        }
    }
    run.text += rest;
    run
}

fn edited(text: &str, edits: &[(&str, &str)]) -> String {
    edits.iter().fold(text.into(), |text, (from, to)| text.replace(from, to))
}

/// Returns a cell's mark, with `-` for "not tested".
fn mark(cell: &Cell) -> String {
    cell.mark.to_string().replace("not tested", "-")
}
