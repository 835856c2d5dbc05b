//! Tests that each valid answer does what its prompt says.

use super::{Cell, NO_CHOICE};
use crate::engine::rules::Choice;
use crate::grade::GradeError;
use crate::grade::play::{Answer, Answers, Player, Prompt, Run, Topic};

/// On sixes, a computer's turn takes at least this many dice in either game.
const MIN_COMPUTERS_DICE: usize = 3;

/// Finds out which answer rolls, and corrects the player if it had them the wrong way round.
pub fn test(player: &mut Player) -> Result<Cell, GradeError> {
    let kind = player.rules.kind();
    let mut runs = [player.try_choices(&[Answer::Go])?, player.try_choices(&[Answer::Stop])?];
    let Some(answers) = &mut player.choice_answers else {
        return Ok(without_a_choice(&runs[0], &player.assigned));
    };
    // Rolling again takes one roll to the next question. Keeping takes the computer's turn too.
    let first_choice = |run: &Run| run.waits_about(Topic::Choice).next().map(|wait| wait.draws);
    let dice_used = |run: &Run| run.draws.len() - first_choice(run).unwrap_or(0);
    let is_roll = |run: &Run, other: &Run| {
        dice_used(run) == kind.dice() && dice_used(other) >= kind.dice() + MIN_COMPUTERS_DICE
    };
    if is_roll(&runs[1], &runs[0]) {
        *answers = Answers::new(&answers.stop, &answers.go);
        runs.reverse();
    }
    let [rolled, kept] = &runs;
    let wait = rolled.waits_about(Topic::Choice).next();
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
fn without_a_choice(run: &Run, Answers { go, stop }: &Answers) -> Cell {
    for wait in run.waits.iter().filter(|wait| wait.draws > 0 && wait.topic == Topic::Pause) {
        let prompt = Prompt::before(run, wait);
        let names_both = prompt.names(go) && prompt.names(stop);
        if prompt.is_question && names_both && prompt.meaning(stop, go).is_some() {
            let reason = format!("The answers {go} and {stop} do not do what the prompt offers.");
            let end = run.draw_at(wait.draws + 1);
            return Cell::fail(reason, run.quote(wait.printed.end..end));
        }
    }
    Cell::not_tested(NO_CHOICE)
}

/// Quotes two runs from their first choice on.
pub fn quote_both(one: &Run, other: &Run) -> String {
    let quote = |run: &Run| {
        let first = run.waits_about(Topic::Choice).next();
        run.quote(first.map_or(0, |wait| wait.printed.end)..run.text.len())
    };
    format!("{}\nThe same dice, with another answer:\n{}", quote(one), quote(other))
}
