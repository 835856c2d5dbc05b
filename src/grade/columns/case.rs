//! Judges whether Pig accepts capitals, and whether Bank refuses them.

use super::comparison::{Effect, acts_like, effect, quote_difference};
use super::{Cell, NO_PROBE};
use crate::engine::rules::GameKind;
use crate::grade::play::{Answers, FirstChoice, Probes, Question};

pub fn judge(choice: Option<&FirstChoice>, all: &[Probes], assigned: &Answers) -> Cell {
    let (Some(FirstChoice { answers, .. }), Some(first)) = (choice, all.first()) else {
        return Cell::not_tested(NO_PROBE, String::new());
    };
    if !answers.has_keys_of(assigned) || answers.other_case() == *answers {
        let own = format!("answers are {} and {}", answers.go, answers.stop);
        let reason = format!("The program's {own}, so the assignment's capitals were not tried.");
        return Cell::not_tested(reason, String::new()).with_note(format!("its {own}"));
    }
    // If a wrong letter is taken for an answer, that fault is for `invalid` alone.
    let is_reached = |probes: &&Probes| {
        probes.question != Question::Repeated || (refuses_letter(first) && refuses_letter(probes))
    };
    let kind = first.baseline.kind;
    let should_accept = kind == GameKind::Pig || *answers == answers.capitals();
    let cells = all.iter().filter(is_reached).flat_map(|probes| faults(probes, should_accept));
    Cell::worst(cells).unwrap_or(Cell::pass(match kind {
        GameKind::Pig => "Capitals and small letters both work.",
        GameKind::Bank => "Capitals are refused.",
    }))
}

/// Returns a cell for each of the two answers that is not treated rightly at one question.
fn faults(probes: &Probes, should_accept: bool) -> impl Iterator<Item = Cell> {
    let Probes { question, baseline, other_case, invalid } = probes;
    other_case.iter().zip(baseline.runs()).filter_map(move |(probe, valid)| {
        let answer = format!("{}{question}", probe.last_line());
        let is_accepted = acts_like(probe, valid);
        if should_accept && !is_accepted {
            let reason = format!("{answer} should be accepted, but it is not.");
            return Some(Cell::fail(reason, quote_difference(&probe.kept, valid)));
        }
        let evidence = probe.kept.quote_reply(baseline.index());
        let accepts_anything = invalid.first().is_some_and(|wrong| acts_like(wrong, valid));
        match probe.kind {
            GameKind::Pig => None,
            GameKind::Bank if is_accepted && !accepts_anything => {
                let reason = format!("{answer} should be refused, but it is accepted.");
                Some(Cell::fail(reason, evidence))
            }
            GameKind::Bank if matches!(effect(probe, baseline), Effect::Nothing) => None,
            GameKind::Bank => {
                let reason = format!("It could not be told whether {answer} counts as wrong.");
                Some(Cell::not_tested(reason, evidence))
            }
        }
    })
}

fn refuses_letter(Probes { baseline, invalid, .. }: &Probes) -> bool {
    invalid.first().is_some_and(|wrong| matches!(effect(wrong, baseline), Effect::Nothing))
}
