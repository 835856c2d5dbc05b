//! Judges whether each valid answer does what the assignment, or else the prompt, says.

use super::Cell;
use crate::engine::rules::Choice;
use crate::grade::play::{Answers, FirstChoice, Prompt, Run, Topic};

pub fn judge(choice: Option<&FirstChoice>, assigned: &Answers) -> Cell {
    let asked = choice.and_then(|choice| Some((choice, choice.baseline.rolled.choice(0)?)));
    let Some((choice @ FirstChoice { kind, answers, baseline }, wait)) = asked else {
        return Cell::not_tested("No question whether to roll was found.", String::new());
    };
    let Answers { go, stop } = answers;
    let quote = |run: &Run| run.quote(run.reply(0).unwrap_or_default());
    let evidence = format!(
        "With dice that are all sixes, and the answer {go}:\n{}\nWith the answer {stop}:\n{}",
        quote(&baseline.rolled),
        quote(&baseline.kept)
    );
    let prompt = Prompt::before(&baseline.rolled, wait);
    let agrees = prompt.agrees(Topic::Choice, answers);
    let is_ignored = |run: &&Run| {
        run.choice(1).is_some_and(|next| next.draws == wait.draws && next.draws > 0)
            && run.reply_numbers(0).unwrap_or_default().is_empty()
    };
    if agrees.is_some() && (choice.has_one_effect() || baseline.runs().iter().any(is_ignored)) {
        return Cell::fail(format!("The answers {go} and {stop} do not give a choice."), evidence);
    }
    if !choice.rolls() || !choice.passes_turn() {
        return Cell::not_tested("The dice did not show which answer rolls.", evidence);
    }
    let effects = format!("{go} rolls, and {stop} {}s", Choice::Keep.verb(*kind));
    let is_assigned = answers.capitals() == assigned.capitals();
    // A contradiction counts against a program only if the draws prove it.
    let agrees = agrees.filter(|&agrees| agrees || is_assigned || choice.is_certain());
    judge_effects(&effects, is_assigned, agrees, &prompt, evidence)
}

/// Judges two answers that work, by whether they do as the assignment says and as the prompt says.
pub fn judge_effects(
    effects: &str,
    is_assigned: bool,
    prompt_agrees: Option<bool>,
    prompt: &Prompt,
    evidence: String,
) -> Cell {
    let doubt = match (prompt_agrees, is_assigned) {
        (Some(true), _) => return Cell::pass(format!("{effects}, as the prompt says.")),
        (None, true) => return Cell::pass(format!("{effects}, as the assignment says.")),
        (Some(false), false) => {
            return Cell::fail(format!("{effects}, but the prompt says the opposite."), evidence);
        }
        (Some(false), true) => "as the assignment says, but the prompt seems to say the opposite",
        (None, false) => "and the prompt's meaning could not be read",
    };
    Cell::not_tested(format!("{effects}, {doubt}."), evidence)
        .with_note(format!("{effects}, at {}", prompt.quote()))
}
