//! Tests that an invalid answer changes nothing, by comparing a run that has one with a run that
//! does not.

use super::Cell;
use super::answers::quote_both;
use crate::engine::rules::GameKind;
use crate::grade::GradeError;
use crate::grade::play::{Answer, Answers, Player, Run, Topic, numbers};

/// What an answer did, beside a run without it.
pub enum Effect {
    Nothing,
    /// It changed the game or ended the program. This holds the evidence.
    Changed(String),
    Unknown,
}

/// The two runs that others are compared with. Each starts with one of the valid answers.
pub struct Baseline {
    /// The answers that the program takes at its choice.
    pub answers: Answers,
    pub runs: Vec<Run>,
    /// The runs that had an answer before those.
    pub probes: Vec<Run>,
}

const VALID: [Answer; 2] = [Answer::Go, Answer::Stop];

impl Baseline {
    /// Returns `None` if the program has no choice, or if the same run differs when it is repeated.
    pub fn new(player: &mut Player) -> Result<Option<Baseline>, GradeError> {
        let runs = vec![play_on(player, &[Answer::Go])?, play_on(player, &[Answer::Stop])?];
        let is_repeatable = play_on(player, &[Answer::Stop])?.text == runs[1].text;
        let has_choices = runs.iter().all(|run| later_numbers(run, 1).is_some());
        let answers = player.choice_answers.clone().filter(|_| is_repeatable && has_choices);
        Ok(answers.map(|answers| Baseline { answers, runs, probes: Vec::new() }))
    }

    /// Returns the effect of giving `answer` before each of the valid answers.
    pub fn effect(&mut self, player: &mut Player, answer: &str) -> Result<Effect, GradeError> {
        for (valid, usual) in VALID.into_iter().zip(&self.runs) {
            let run = play_on(player, &[Answer::Typed(answer), valid])?;
            let draws = Vec::from_iter(run.waits_about(Topic::Choice).map(|wait| wait.draws));
            // In Bank one roll of sixes looks like the next, so only the draws show a new one.
            let has_rolled = player.rules.kind() == GameKind::Bank
                && matches!(draws[..], [before, after, ..] if after >= before + 3);
            if !has_rolled && later_numbers(&run, 2) == later_numbers(usual, 1) {
                self.probes.push(run);
                continue;
            }
            let has_ended = run.ending.is_some() && draws.len() < 3;
            let is_certain = has_ended || (player.sees_draws && draws.len() >= 3);
            return Ok(if is_certain {
                Effect::Changed(quote_both(&run, usual))
            } else {
                Effect::Unknown
            });
        }
        Ok(Effect::Nothing)
    }
}

pub fn test(player: &mut Player, baseline: &mut Baseline) -> Result<Cell, GradeError> {
    let answers = &baseline.answers;
    // A program that takes numbers was not asked to survive a letter.
    let is_numeric = answers.go.parse::<u32>().is_ok();
    let characters = if is_numeric { ["7", "8", "9"] } else { ["z", "x", "w"] };
    let is_unused =
        |wrong: &&str| ![&answers.go, &answers.stop].iter().any(|it| it.contains(*wrong));
    let wrong = characters.into_iter().find(is_unused).unwrap_or_default();
    let mut cell = Cell::pass(format!(
        "{wrong}, {0}, and an empty line each change nothing.",
        wrong.repeat(3)
    ));
    for answer in [wrong, &wrong.repeat(3), ""] {
        let name = if answer.is_empty() { "an empty line" } else { answer };
        match baseline.effect(player, answer)? {
            Effect::Nothing => {}
            Effect::Changed(evidence) => {
                let reason =
                    format!("After {name}, the game should go on unchanged, but it does not.");
                return Ok(Cell::fail(reason, evidence));
            }
            Effect::Unknown => cell = Cell::not_tested(format!("The effect of {name} is unclear.")),
        }
    }
    Ok(cell)
}

/// Gives these answers, and then keeps once, so that the scores show what they did.
pub fn play_on(player: &mut Player, answers: &[Answer]) -> Result<Run, GradeError> {
    player.try_choices(&[answers, &[Answer::Stop]].concat())
}

/// Returns the numbers that follow the choice with this index. The replies before it are left out,
/// because a program may word them differently after an invalid answer.
pub fn later_numbers(run: &Run, index: usize) -> Option<Vec<u32>> {
    let wait = run.waits_about(Topic::Choice).nth(index)?;
    Some(numbers(&run.text[wait.printed.end..]))
}
