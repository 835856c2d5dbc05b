//! Judges whether invalid answers change nothing.

use super::comparison::{Effect, effect};
use super::{Cell, NO_PROBE};
use crate::grade::play::{FirstChoice, Probe, Probes};

pub fn judge(choice: Option<&FirstChoice>, probes: Option<&Probes>) -> Cell {
    let (Some(choice), Some(Probes { invalid, .. })) = (choice, probes) else {
        return Cell::not_tested(NO_PROBE, String::new());
    };
    let names = Vec::from_iter(invalid.iter().map(name));
    let mut cell = Cell::pass(format!("Each of these changes nothing: {}.", names.join("; ")));
    for (probe, name) in invalid.iter().zip(names) {
        match effect(probe, choice) {
            Effect::Nothing => {}
            Effect::Changed(evidence) => {
                let reason =
                    format!("After {name}, the game should go on unchanged, but it does not.");
                return Cell::fail(reason, evidence);
            }
            Effect::Unknown(evidence) => {
                cell =
                    Cell::not_tested(format!("The effect of {name} could not be told."), evidence);
            }
        }
    }
    cell
}

fn name(probe: &Probe) -> String {
    match &probe.typed[..] {
        [line] if line.is_empty() => "an empty line".into(),
        [line, _] => format!("{line} twice in a row"),
        lines => lines.concat(),
    }
}
