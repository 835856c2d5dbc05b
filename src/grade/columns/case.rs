//! Judges whether Pig accepts capitals, and whether Bank refuses them.

use super::comparison::{Effect, acts_like, effect, quote_difference};
use super::{Cell, NO_PROBE};
use crate::engine::rules::GameKind;
use crate::grade::play::{Answers, FirstChoice, Probes};

pub fn judge(choice: Option<&FirstChoice>, probes: Option<&Probes>, assigned: &Answers) -> Cell {
    let (Some(choice), Some(probes)) = (choice, probes) else {
        return Cell::not_tested(NO_PROBE, String::new());
    };
    let FirstChoice { kind, answers, baseline } = choice;
    if !answers.has_keys_of(assigned) || answers.other_case() == *answers {
        let own = format!("answers are {} and {}", answers.go, answers.stop);
        let reason = format!("The program's {own}, so the assignment's capitals were not tried.");
        return Cell::not_tested(reason, String::new()).with_note(format!("its {own}"));
    }
    let should_accept = *kind == GameKind::Pig || *answers == answers.capitals();
    let mut cell = Cell::pass(match kind {
        GameKind::Pig => "Capitals and small letters both work.",
        GameKind::Bank => "Capitals are refused.",
    });
    for (probe, baseline) in probes.other_case.iter().zip(baseline.runs()) {
        let answer = probe.typed.concat();
        let is_accepted = acts_like(probe, baseline);
        if should_accept && !is_accepted {
            let reason = format!("{answer} should be accepted, but it is not.");
            return Cell::fail(reason, quote_difference(&probe.kept, baseline));
        }
        let evidence = probe.kept.quote(probe.kept.reply(0).unwrap_or_default());
        let accepts_anything =
            probes.invalid.first().is_some_and(|wrong| acts_like(wrong, baseline));
        match kind {
            GameKind::Pig => {}
            GameKind::Bank if is_accepted && !accepts_anything => {
                return Cell::fail(
                    format!("{answer} should be refused, but it is accepted."),
                    evidence,
                );
            }
            GameKind::Bank if matches!(effect(probe, choice), Effect::Nothing) => {}
            GameKind::Bank => {
                let reason = format!("{answer} is not refused, but nor is a wrong letter.");
                cell = Cell::not_tested(reason, evidence);
            }
        }
    }
    cell
}
