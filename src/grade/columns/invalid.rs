//! Judges whether invalid answers change nothing.

use super::comparison::{Effect, effect};
use super::{Cell, NO_PROBE};
use crate::grade::play::{Probe, Probes, Question};

pub fn judge(all: &[Probes]) -> Cell {
    let mut harmless: Vec<String> = Vec::new();
    let mut doubt = all.is_empty().then(|| Cell::not_tested(NO_PROBE, String::new()));
    for Probes { question, baseline, invalid, .. } in all {
        for probe in invalid {
            let name = name(probe, *question);
            match effect(probe, baseline) {
                Effect::Nothing => harmless.push(name),
                Effect::Changed(evidence) => {
                    let reason = format!("Typing {name} changes the game, but it should not.");
                    return Cell::fail(reason, evidence);
                }
                Effect::Unknown(evidence) => {
                    let reason = format!("The effect of {name} could not be told.");
                    doubt = Some(Cell::not_tested(reason, evidence));
                }
            }
        }
    }
    doubt.unwrap_or(Cell::pass(format!("Each of these changes nothing: {}.", harmless.join("; "))))
}

fn name(probe: &Probe, question: Question) -> String {
    match (probe.last_line(), question) {
        ("", _) => "an empty line".into(),
        (line, Question::Repeated) => format!("{line} twice in a row"),
        (line, _) => format!("{line}{question}"),
    }
}
