//! Tests that Pig accepts capitals, and that Bank refuses them.

use super::Cell;
use super::answers::quote_both;
use super::invalid::{Baseline, Effect, later_numbers, play_on};
use crate::engine::rules::GameKind;
use crate::grade::GradeError;
use crate::grade::play::{Answer, Answers, Player, Run};

pub fn test(player: &mut Player, baseline: &mut Baseline) -> Result<Cell, GradeError> {
    let own = baseline.answers.clone();
    let assigned = player.assigned.clone();
    let is_assigned = |answer: &str| {
        [&assigned.go, &assigned.stop].iter().any(|it| it.eq_ignore_ascii_case(answer))
    };
    let lower = Answers::new(&own.go.to_lowercase(), &own.stop.to_lowercase());
    if !is_assigned(&own.go) || !is_assigned(&own.stop) || lower == lower.capitals() {
        return Ok(Cell::not_tested(format!(
            "The program's answers are {} and {}.",
            own.go, own.stop
        )));
    }
    let other_case = if own == lower { own.capitals() } else { lower.clone() };
    let kind = player.rules.kind();
    let mut cell = Cell::pass(match kind {
        GameKind::Pig => "Capitals and small letters both work.",
        GameKind::Bank => "Capitals are refused.",
    });
    for (index, answer) in [&other_case.go, &other_case.stop].into_iter().enumerate() {
        let run = play_on(player, &[Answer::Typed(answer)])?;
        let usual = &baseline.runs[index];
        let evidence = quote_both(&run, usual);
        let is_accepted = acts_like(&run, usual);
        if !is_accepted && (kind == GameKind::Pig || own != lower) {
            return Ok(Cell::fail(
                format!("{answer} should be accepted, but it is not."),
                evidence,
            ));
        }
        if kind == GameKind::Bank
            && is_accepted
            && !acts_like(&play_on(player, &[Answer::Typed("z")])?, usual)
        {
            return Ok(Cell::fail(
                format!("{answer} should be refused, but it is accepted."),
                evidence,
            ));
        }
        if kind == GameKind::Bank && !matches!(baseline.effect(player, answer)?, Effect::Nothing) {
            cell = Cell::not_tested(format!("{answer} is not refused, but nor is a wrong letter."));
        }
    }
    Ok(cell)
}

/// Returns true if the first answers of two runs led to the same game.
fn acts_like(one: &Run, other: &Run) -> bool {
    one.draws.len() == other.draws.len() && later_numbers(one, 1) == later_numbers(other, 1)
}
