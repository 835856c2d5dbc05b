//! Judges whether each valid answer does what the assignment, or else the prompt, says.

use super::Cell;
use crate::engine::rules::{Choice, Face, GameKind};
use crate::grade::play::{Answers, FirstChoice, Probe, Prompt, Question, Run, Topic, has_number};

pub fn judge(choice: Option<&FirstChoice>, assigned: &Answers) -> Cell {
    let asked = choice.and_then(|choice| Some((choice, choice.baseline.rolled.choice(0)?)));
    let Some((FirstChoice { answers, baseline, second }, wait)) = asked else {
        return Cell::not_tested("No question whether to roll was found.", String::new());
    };
    let Answers { go, stop } = answers;
    let prompt = Prompt::before(&baseline.rolled, wait);
    let agrees = prompt.agrees(Topic::Choice, answers);
    for (probe, question) in [(baseline, Question::First), (second, Question::Second)] {
        let reason = match probe.kept.choice(probe.index()) {
            None => continue,
            Some(_) if agrees.is_some() && gives_no_choice(probe) => {
                let reason = format!("The answers {go} and {stop} give no choice{question}.");
                return Cell::fail(reason, quote(probe, answers));
            }
            Some(_) if !probe.rolls() || !probe.passes_turn() => {
                format!("It could not be told which answer rolls{question}.")
            }
            Some(_) if rolls_before_holding(probe) => {
                format!("It could not be told whether {stop} holds at once{question}.")
            }
            Some(_) => continue,
        };
        return Cell::not_tested(reason, quote(probe, answers));
    }
    let effects = format!("{go} rolls, and {stop} {}s", Choice::Keep.verb(baseline.kind));
    let is_assigned = answers.capitals() == assigned.capitals();
    // A contradiction counts against a program only if the draws prove it.
    let agrees = agrees.filter(|&agrees| agrees || is_assigned || baseline.is_certain());
    judge_effects(&effects, answers, assigned, agrees, &prompt, quote(baseline, answers))
}

/// Returns true if both answers have the same effect, or if one has none.
fn gives_no_choice(probe: &Probe) -> bool {
    let is_ignored = |(run, reply): (&Run, &str)| {
        let asks_again = run.choice(probe.index() + 1).is_some_and(|next| next.draws > 0);
        asks_again && run.draws_in_reply(probe.index()) == 0 && !has_number(reply)
    };
    probe.has_one_effect() || probe.runs().into_iter().zip(probe.replies()).any(is_ignored)
}

/// Returns true if a hold in Pig first prints the same die and pot as another roll does.
fn rolls_before_holding(probe: &Probe) -> bool {
    let [rolled, kept] = probe.replies();
    let roll = rolled.trim_end_matches(|ch: char| !ch.is_ascii_digit());
    let shown = probe.rolled.reply_numbers(probe.index()).unwrap_or_default();
    let has_pot = shown.iter().any(|&number| number > Face::MAX_PIPS);
    probe.kind == GameKind::Pig && has_pot && kept.starts_with(roll)
}

fn quote(probe: &Probe, Answers { go, stop }: &Answers) -> String {
    let [rolled, kept] = probe.runs().map(|run| run.quote_reply(probe.index()));
    format!("With the answer {go}:\n{rolled}\nWith the same dice, and the answer {stop}:\n{kept}")
}

/// Judges two answers that work, by whether they do as the assignment says and as the prompt says.
pub fn judge_effects(
    effects: &str,
    answers: &Answers,
    assigned: &Answers,
    prompt_agrees: Option<bool>,
    prompt: &Prompt,
    evidence: String,
) -> Cell {
    let doubt = match (prompt_agrees, answers.capitals() == assigned.capitals()) {
        (Some(true), _) => return Cell::pass(format!("{effects}, as the prompt says.")),
        (None, true) if !prompt.asks(answers) => "but no question was found before the wait",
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
