//! Compares each line with the exact format's line of the same meaning. This never affects the
//! verdict.

use super::assignment::{self, mask_numbers};
use super::finding::{Finding, quote};
use super::legend::{Cue, Legend, Meaning, Owner, Quantity};
use super::phrase::Run;
use super::rule::Rule;
use crate::engine::rules::{Choice, GameKind, Outcome, Seat};

/// The most differences that are listed. Junk has a new form on every line.
const MAX_FINDINGS: usize = 30;

/// What one phrase adds to the meaning of its line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Number(Quantity),
    Says(Cue),
    Result(Outcome),
}

/// Returns a finding for each form of line that differs from the exact format.
pub fn compare(kind: GameKind, legend: &Legend, runs: &[Run]) -> Vec<Finding> {
    let mut patterns: Vec<String> = Vec::new();
    let mut findings: Vec<Finding> = Vec::new();
    for run in runs {
        let mut follows_roll = false;
        let mut first = 0;
        for last in (0..run.phrases.len()).filter(|&index| ends_line(legend, run, index)) {
            let text = run.text_between(first, last);
            let meanings = run.phrases[first..=last].iter().map(|phrase| legend.of(phrase));
            let parts: Vec<Part> = meanings.filter_map(part).collect();
            first = last + 1;
            match parts[..] {
                [] => continue,
                // A question that follows no roll is about something else, such as a name.
                [Part::Says(Cue::Prompt)] if !follows_roll => continue,
                [Part::Says(Cue::Prompt)] => {}
                _ => follows_roll = parts.iter().any(is_of_roll),
            }
            let Some(exact) = exact_form(kind, &parts) else { continue };
            let pattern = mask_numbers(text);
            match patterns.iter().position(|known| *known == pattern) {
                Some(index) => findings[index].count += 1,
                None if pattern == exact || patterns.len() == MAX_FINDINGS => {}
                None => {
                    let finding = Finding::at(Rule::Wording, run, last, exact);
                    findings.push(Finding { got: quote(text), context: Vec::new(), ..finding });
                    patterns.push(pattern);
                }
            }
        }
    }
    findings
}

/// Returns true if a phrase ends its line. A prompt always does, since the newline of an answer
/// that was not echoed is missing from the text.
fn ends_line(legend: &Legend, run: &Run, index: usize) -> bool {
    let cue = legend.of(&run.phrases[index]).cue;
    matches!(cue, Cue::Prompt | Cue::Pause | Cue::PlayAgain) || !run.shares_line_with_next(index)
}

fn is_of_roll(part: &Part) -> bool {
    matches!(part, Part::Number(Quantity::Die | Quantity::Stake))
}

fn part(meaning: Meaning) -> Option<Part> {
    match (meaning.quantity, meaning.claim, meaning.cue) {
        (Quantity::Nothing, None, Cue::Nothing | Cue::Farewell) => None,
        (Quantity::Nothing, None, cue) => Some(Part::Says(cue)),
        (Quantity::Nothing, Some(outcome), _) => Some(Part::Result(outcome)),
        (quantity, _, _) => Some(Part::Number(quantity)),
    }
}

/// Returns the exact format's line with this meaning. A test compares these with the engine's.
fn exact_form(kind: GameKind, parts: &[Part]) -> Option<&'static str> {
    use Part::{Number, Result, Says};
    const DIE: Part = Number(Quantity::Die);
    const STAKE: Part = Number(Quantity::Stake);
    const HUMAN: Part = Number(Quantity::Score(Owner::Seat(Seat::First)));
    const COMPUTER: Part = Number(Quantity::Score(Owner::Seat(Seat::Second)));
    Some(match (kind, parts) {
        (GameKind::Pig, [HUMAN, COMPUTER]) => assignment::SCORES,
        (GameKind::Pig, [Says(Cue::Turn(Seat::First))]) => "Players Turn",
        (GameKind::Pig, [Says(Cue::Turn(Seat::Second))]) => "AI Turn",
        (GameKind::Pig, [DIE, STAKE]) => assignment::DIE_AND_POT,
        (GameKind::Pig, [DIE, STAKE, Says(Cue::Prompt)]) => {
            "Die Roll : #    Pot : #     (R)oll again or (H)old?"
        }
        (GameKind::Pig, [Says(Cue::Prompt)]) => assignment::PIG_PROMPT,
        (GameKind::Pig, [Says(Cue::Bust(_)), ..] | [DIE, Says(Cue::Ones(1))]) => assignment::BUST,
        (GameKind::Pig, [Result(Outcome::Won(Seat::First))]) => assignment::USER_WON,
        (GameKind::Pig, [Says(Cue::PlayAgain)]) => "Do you want to play again (Y or N)?",
        (GameKind::Bank, [DIE, DIE, DIE]) => assignment::ROLLED,
        (GameKind::Bank, [STAKE]) => assignment::SUM,
        (GameKind::Bank, [STAKE, Says(Cue::Chose(Choice::Keep))]) => assignment::SUM_BANKED,
        (GameKind::Bank, [STAKE, Says(Cue::Chose(Choice::Roll))]) => assignment::SUM_REFUSED,
        (GameKind::Bank, [Says(Cue::Prompt)]) => assignment::BANK_PROMPT,
        (GameKind::Bank, [Says(Cue::Ones(1))]) => assignment::SINGLE_ONE,
        (GameKind::Bank, [Says(Cue::Ones(2))]) => assignment::TWO_ONES,
        (GameKind::Bank, [Says(Cue::Ones(3))]) => assignment::THREE_ONES,
        (GameKind::Bank, [Says(Cue::Turn(Seat::Second))]) => assignment::COMPUTERS_TURN,
        (GameKind::Bank, [Number(Quantity::RoundPlayed), HUMAN, COMPUTER]) => {
            assignment::AFTER_ROUND
        }
        (GameKind::Bank, [Result(Outcome::Won(Seat::First))]) => assignment::HUMAN_WON,
        (GameKind::Bank, [Result(Outcome::Tie)]) => assignment::TIE,
        (_, [Result(Outcome::Won(Seat::Second))]) => assignment::COMPUTER_WON,
        _ => return None,
    })
}
