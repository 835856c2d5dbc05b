//! Plays the daily round as lines of text.

use std::io::{BufRead, Write};

use super::PlainError;
use super::prompter::Prompter;
use crate::analysis::quiz::{Feedback, Quiz};
use crate::analysis::training::{Exercise, ROUND_LENGTH};
use crate::engine::rules::BySeat;
use crate::input::clock::LocalTime;
use crate::store::Store;

/// Asks the questions that are still unanswered, and then prints the summary. The player may stop
/// before that.
pub fn play(
    quiz: &mut Quiz,
    store: &mut Store,
    prompter: &mut Prompter<impl BufRead, impl Write>,
) -> Result<(), PlainError> {
    writeln!(prompter.output, "{} Type q to stop.\n", quiz.introduction())?;
    while let Some(index) = quiz.next_question() {
        let game = quiz.exercises[index].game;
        let BySeat { first, second } = game.scores();
        writeln!(
            prompter.output,
            "Question {} of {ROUND_LENGTH}: you have {first}, the computer has {second}, and your \
             pot is {}.",
            index + 1,
            game.stake()
        )?;
        let Some(choice) = prompter.quiz_choice()? else { return Ok(()) };
        let feedback = quiz.answer(index, choice, &mut store.training);
        // The answer is saved before its verdict is seen, so that it cannot be taken back.
        store.save_changes();
        writeln!(prompter.output, "{}", explain(&quiz.exercises[index], feedback))?;
        for error in store.save_errors() {
            writeln!(prompter.output, "Not saved: {}: {}", error.data, error.cause)?;
        }
        writeln!(prompter.output)?;
    }
    writeln!(prompter.output, "{}\n", quiz.summary(&store.training, LocalTime::now()).join("\n"))?;
    Ok(())
}

/// Returns a line that says whether the answer was right, and the coach's explanation.
fn explain(exercise: &Exercise, feedback: Feedback) -> String {
    let result = match feedback {
        Feedback::Right => "Right.",
        Feedback::Wrong if exercise.is_close() => "Wrong. But it was close.",
        Feedback::Wrong => "Wrong.",
        Feedback::AlreadyAnswered => "This was already answered in another window.",
    };
    format!("{result}\n{}", exercise.explanation.text("  "))
}
