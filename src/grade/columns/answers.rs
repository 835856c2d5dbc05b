//! Tests that each valid answer does what its prompt says.

use super::Cell;
use crate::engine::rules::Choice;
use crate::grade::GradeError;
use crate::grade::play::{Answer, Answers, Player, Prompt, Run, Setup, Topic, Wait};

/// On sixes, a computer's turn takes at least this many dice in either game.
const MIN_COMPUTERS_DICE: usize = 3;

/// Finds out which answer rolls, and corrects the player if it had them the wrong way round.
pub fn test(player: &mut Player) -> Result<Cell, GradeError> {
    let kind = player.rules.kind();
    let mut runs = [player.try_choices(&[Answer::Go])?, player.try_choices(&[Answer::Stop])?];
    let Some(answers) = &mut player.choice_answers else {
        return without_a_choice(player, &runs[0]);
    };
    // Rolling again takes one roll to the next question. Keeping takes the computer's turn too.
    let dice_used =
        |run: &Run| run.draws.len() - run.first_wait(Topic::Choice).map_or(0, |wait| wait.draws);
    let is_roll = |run: &Run, other: &Run| {
        dice_used(run) == kind.dice() && dice_used(other) >= kind.dice() + MIN_COMPUTERS_DICE
    };
    if is_roll(&runs[1], &runs[0]) {
        *answers = Answers::new(&answers.stop, &answers.go);
        runs.reverse();
    }
    let [rolled, kept] = &runs;
    let wait = rolled.first_wait(Topic::Choice);
    let Some(wait) = wait.filter(|_| dice_used(rolled) < dice_used(kept)) else {
        return Ok(Cell::not_tested("The dice did not show which answer rolls."));
    };
    let Answers { go, stop } = &*answers;
    let effects = format!("{go} rolls, and {stop} {}s", Choice::Keep.verb(kind));
    Ok(match Prompt::before(rolled, wait).meaning(stop, go) {
        Some(Choice::Keep) => Cell::pass(format!("{effects}, as the prompt says.")),
        Some(Choice::Roll) if is_roll(rolled, kept) => Cell::fail(
            format!("{effects}, but the prompt says the opposite."),
            quote_both(rolled, kept),
        ),
        None if answers.capitals() == player.assigned.capitals() => {
            Cell::pass(format!("{effects}, as the assignment says."))
        }
        _ => Cell::not_tested(format!("{effects}. The prompt does not clearly say which should.")),
    })
}

/// A question whose answers all do the same looks like a pause. Only its words tell them apart.
fn without_a_choice(player: &Player, run: &Run) -> Result<Cell, GradeError> {
    let Answers { go, stop } = &player.assigned;
    let is_choice = |wait: &Wait| {
        let prompt = Prompt::before(run, wait);
        let is_clear = prompt.names(go) && prompt.names(stop) && prompt.meaning(stop, go).is_some();
        wait.draws > 0 && prompt.is_question && is_clear
    };
    let Some(index) = run.waits.iter().position(is_choice) else {
        return Ok(Cell::not_tested("No question whether to roll was found."));
    };
    let mut evidence: Vec<String> = Vec::new();
    for answer in [go, stop] {
        let answers = run.waits[..index].iter().map(|wait| &wait.answer).chain([answer]);
        let run = player.program.replay(&Setup::sixes(), answers.map(String::as_str), |_| false)?;
        let start = run.waits.get(index).map_or(0, |wait| wait.printed.end);
        evidence.push(format!("With sixes, and the answer {answer}:\n{}", run.quote_from(start)));
    }
    Ok(Cell::fail(
        format!("The answers {go} and {stop} do not give a choice."),
        evidence.join("\n"),
    ))
}

/// Quotes two runs from their first choice on.
pub fn quote_both(one: &Run, other: &Run) -> String {
    let quote = |run: &Run| {
        let first = run.first_wait(Topic::Choice);
        run.quote_from(first.map_or(0, |wait| wait.printed.end))
    };
    format!(
        "With dice that were chosen to be sixes:\n{}\nFor comparison, with the same dice:\n{}",
        quote(one),
        quote(other)
    )
}
