//! Where a line differs from the exact form of the same meaning. This has no bearing on the verdict.

use super::finding::{Finding, Rule, quote};
use super::legend::{Cue, Legend, Meaning, Owner, Quantity};
use super::phrase::{Phrase, Run};
use crate::engine::rules::{Choice, GameKind, Outcome, Seat};

/// A program that prints rubbish has a new form on every line.
const MAX_FINDINGS: usize = 30;

/// What one phrase adds to its line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Number(Quantity),
    Says(Cue),
    Result(Outcome),
}

pub fn compare(kind: GameKind, legend: &Legend, runs: &[Run]) -> Vec<Finding> {
    let mut forms: Vec<String> = Vec::new();
    let mut findings: Vec<Finding> = Vec::new();
    for run in runs {
        // An answer that is not echoed leaves a prompt without its line end.
        let share_a_line = |one: &Phrase, next: &Phrase| {
            let cue = legend.meanings[one.form].cue;
            let waits = matches!(cue, Cue::Prompt | Cue::Pause | Cue::PlayAgain);
            !waits && !run.text[one.span.end..next.span.start].contains('\n')
        };
        let mut at = 0;
        for line in run.phrases.chunk_by(share_a_line) {
            at += line.len();
            let parts: Vec<Part> =
                line.iter().filter_map(|it| part(legend.meanings[it.form])).collect();
            let Some(exact) = exact_form(kind, &parts) else { continue };
            let text = run.text[line[0].span.start..line[line.len() - 1].span.end].trim();
            let form = with_signs_for_numbers(text);
            match forms.iter().position(|known| *known == form) {
                Some(index) => findings[index].count += 1,
                None if form == exact || forms.len() == MAX_FINDINGS => {}
                None => {
                    let finding = Finding::at(Rule::Wording, run, at - 1, exact);
                    findings.push(Finding { got: quote(text), context: Vec::new(), ..finding });
                    forms.push(form);
                }
            }
        }
    }
    findings
}

fn part(meaning: Meaning) -> Option<Part> {
    match (meaning.quantity, meaning.claim, meaning.cue) {
        (Quantity::Nothing, None, Cue::Nothing | Cue::Farewell) => None,
        (Quantity::Nothing, None, cue) => Some(Part::Says(cue)),
        (Quantity::Nothing, Some(outcome), _) => Some(Part::Result(outcome)),
        (quantity, _, _) => Some(Part::Number(quantity)),
    }
}

/// A test holds these to what the engine prints.
fn exact_form(kind: GameKind, parts: &[Part]) -> Option<&'static str> {
    use Part::{Number, Result, Says};
    const DIE: Part = Number(Quantity::Die);
    const STAKE: Part = Number(Quantity::Stake);
    const HUMAN: Part = Number(Quantity::Score(Owner::Seat(Seat::First)));
    const COMPUTER: Part = Number(Quantity::Score(Owner::Seat(Seat::Second)));
    Some(match (kind, parts) {
        (GameKind::Pig, [HUMAN, COMPUTER]) => "Score   You : # AI : #",
        (GameKind::Pig, [Says(Cue::Turn(Seat::First))]) => "Players Turn",
        (GameKind::Pig, [Says(Cue::Turn(Seat::Second))]) => "AI Turn",
        (GameKind::Pig, [DIE, STAKE]) => "Die Roll : #    Pot : #",
        (GameKind::Pig, [DIE, STAKE, Says(Cue::Prompt)]) => {
            "Die Roll : #    Pot : #     (R)oll again or (H)old?"
        }
        (GameKind::Pig, [Says(Cue::Prompt)]) => "(R)oll again or (H)old?",
        (GameKind::Pig, [Says(Cue::Bust(_)), ..] | [DIE, Says(Cue::Ones(1))]) => {
            "Die Roll # : BUST"
        }
        (GameKind::Pig, [Result(Outcome::Won(Seat::First))]) => "User won",
        (GameKind::Pig, [Says(Cue::PlayAgain)]) => "Do you want to play again (Y or N)?",
        (GameKind::Bank, [DIE, DIE, DIE]) => "Rolled #, #, #",
        (GameKind::Bank, [STAKE]) => "sum = #",
        (GameKind::Bank, [STAKE, Says(Cue::Chose(Choice::Keep))]) => "sum = # bank",
        (GameKind::Bank, [STAKE, Says(Cue::Chose(Choice::Roll))]) => "sum = # no bank",
        (GameKind::Bank, [Says(Cue::Prompt)]) => "Bank(y/n)?",
        (GameKind::Bank, [Says(Cue::Ones(1))]) => "Single one, lose turn",
        (GameKind::Bank, [Says(Cue::Ones(2))]) => "Two ones, lose half of holdings, and lose turn",
        (GameKind::Bank, [Says(Cue::Ones(3))]) => "Three ones, lose all holdings, and lose turn",
        (GameKind::Bank, [Says(Cue::Turn(Seat::Second))]) => "Computer's turn",
        (GameKind::Bank, [Number(Quantity::RoundPlayed), HUMAN, COMPUTER]) => {
            "After round # human has # and computer has #"
        }
        (GameKind::Bank, [Result(Outcome::Won(Seat::First))]) => "Human won",
        (GameKind::Bank, [Result(Outcome::Tie)]) => "Tie",
        (_, [Result(Outcome::Won(Seat::Second))]) => "Computer won",
        _ => return None,
    })
}

fn with_signs_for_numbers(text: &str) -> String {
    let mut form = String::new();
    for sign in text.chars() {
        if !sign.is_ascii_digit() {
            form.push(sign);
        } else if !form.ends_with('#') {
            form.push('#');
        }
    }
    form
}
