//! Judges what a program does with valid answers, invalid ones and capital letters.

use super::cell::{Cell, Column};
use super::probe::Probe;
use super::prompt::Prompt;
use crate::check::legend::{Cue, Legend};
use crate::engine::rules::{Choice, GameKind};

const UNCLEAR: &str = "The program's choices could not be read clearly.";
const NEEDS_ANSWERS: &str = "This needs two answers that have opposite effects.";

/// The batches of one program, and what is needed to judge them.
pub struct AnswerTest<'a> {
    pub kind: GameKind,
    pub legend: &'a Legend,
    pub roll_answer: &'a str,
    pub keep_answer: &'a str,
    pub probes: &'a [Probe<'a>],
}

/// A valid answer, and the choice that it made every time that it was sent alone.
#[derive(Clone, Copy)]
struct Answer<'a> {
    text: &'a str,
    effect: Choice,
    probe: &'a Probe<'a>,
}

impl<'a> AnswerTest<'a> {
    /// Judges whether each valid answer does what the prompt says.
    pub fn answers(&self) -> Cell {
        let Some([keep, roll]) = self.valid_answers() else {
            return Column::Answers.not_tested(UNCLEAR);
        };
        let effects = format!("{}, and {}", self.describe(keep), self.describe(roll));
        let prompt = self.prompt(keep);
        let promised = prompt.as_ref().and_then(|prompt| prompt.meaning(keep.text, roll.text));
        let is_opposite = keep.effect != roll.effect;
        if is_opposite && keep.effect == promised.unwrap_or(Choice::Keep) {
            return Column::Answers.pass(format!("{effects}."));
        }
        // A program that wants other answers treats these two alike, and so does one whose pause
        // swallows them. The first names its own answers, and the second sometimes chooses
        // otherwise.
        let names_both =
            prompt.is_some_and(|prompt| prompt.names(keep.text) && prompt.names(roll.text));
        let is_ignored =
            names_both && self.probes.iter().all(|probe| probe.avoids(keep.effect.other()));
        let is_reliable = keep.probe.is_reliable() && roll.probe.is_reliable();
        let Some(promised) = promised.filter(|_| is_reliable && (is_opposite || is_ignored)) else {
            return Column::Answers
                .not_tested(format!("{effects}, but that may be as the prompt asks."));
        };
        let wrong = [(keep, promised), (roll, promised.other())].into_iter();
        let wrong = wrong.filter(|(answer, promised)| answer.effect != *promised);
        let proofs = wrong.filter_map(|(answer, _)| answer.probe.proof_of(answer.effect));
        Column::Answers.fail(format!("{effects}, which is not what the prompt says."), proofs)
    }

    /// Judges whether an invalid answer is asked again, and makes no choice.
    pub fn invalid(&self) -> Cell {
        let Some(answers) = self.opposite_answers() else {
            return Column::Invalid.not_tested(NEEDS_ANSWERS);
        };
        let mut is_asked_again = true;
        for answer in answers {
            let Some(probe) = self.after_invalid(answer.text) else {
                return Column::Invalid.not_tested("No invalid answer was sent.");
            };
            let other = answer.effect.other();
            if probe.makes(other) && probe.is_reliable() {
                let reason = format!("An invalid answer {}s.", other.verb(self.kind));
                return Column::Invalid.fail(reason, probe.proof_of(other));
            }
            let prints_more =
                probe.bytes_before(answer.effect) > answer.probe.bytes_before(answer.effect);
            is_asked_again &= probe.only_choice() == Some(answer.effect) && prints_more;
        }
        if is_asked_again {
            Column::Invalid.pass("An invalid answer is asked again.")
        } else {
            Column::Invalid
                .not_tested("An invalid answer was neither clearly asked again nor taken.")
        }
    }

    /// Judges whether Pig accepts capital letters, or Bank refuses them.
    pub fn case(&self) -> Cell {
        let Some([keep, roll]) = self.opposite_answers() else {
            return self.capitals_only().unwrap_or(Column::Case.not_tested(NEEDS_ANSWERS));
        };
        let mut is_right = true;
        for (answer, other) in [(keep, roll), (roll, keep)] {
            let capital = answer.text.to_uppercase();
            let Some(probe) = self.after_capital(answer.text, other.text) else {
                return Column::Case.not_tested("No capital letters were sent.");
            };
            let is_taken = probe.makes(answer.effect);
            let is_refused = probe.only_choice() == Some(other.effect);
            // If any invalid answer has this effect, the capital is not at fault for having it.
            let is_special =
                self.after_invalid(other.text).is_some_and(|probe| probe.avoids(answer.effect));
            let verb = answer.effect.verb(self.kind);
            match self.kind {
                GameKind::Pig if is_refused && probe.is_reliable() => {
                    let reason =
                        format!("{capital} does not {verb}, although {} does.", answer.text);
                    return Column::Case.fail(reason, probe.proof_of(other.effect));
                }
                GameKind::Bank if is_taken && is_special && probe.is_reliable() => {
                    let reason = format!("{capital} {verb}s, but only lower case is valid.");
                    return Column::Case.fail(reason, probe.proof_of(answer.effect));
                }
                GameKind::Pig => is_right &= is_taken,
                GameKind::Bank => is_right &= is_refused,
            }
        }
        match (is_right, self.kind) {
            (true, GameKind::Pig) => Column::Case.pass("Both cases are accepted."),
            (true, GameKind::Bank) => Column::Case.pass("Capital letters are refused."),
            (false, _) => {
                Column::Case.not_tested("Capital letters had no clear effect of their own.")
            }
        }
    }

    /// Returns a fail if the capitals make both choices, and the answers themselves make none. That
    /// is wrong in either game.
    fn capitals_only(&self) -> Option<Cell> {
        let AnswerTest { keep_answer: keep, roll_answer: roll, .. } = *self;
        let mut proofs = Vec::new();
        for (text, other, choice) in [(keep, roll, Choice::Keep), (roll, keep, Choice::Roll)] {
            let alone = self.alone(text)?;
            let capital = self.after_capital(text, other)?;
            let does_nothing = Choice::BOTH.into_iter().all(|choice| alone.avoids(choice));
            if !(does_nothing && capital.only_choice() == Some(choice) && capital.is_reliable()) {
                return None;
            }
            proofs.extend(capital.proof_of(choice));
        }
        Some(
            Column::Case
                .fail(format!("Only capitals are accepted, and not {keep} or {roll}."), proofs),
        )
    }

    /// Returns the answers that should keep and roll, if each always had one effect.
    fn valid_answers(&self) -> Option<[Answer<'a>; 2]> {
        let answer = |text: &'a str| {
            let probe = self.alone(text)?;
            Some(Answer { text, effect: probe.only_choice()?, probe })
        };
        Some([answer(self.keep_answer)?, answer(self.roll_answer)?])
    }

    fn opposite_answers(&self) -> Option<[Answer<'a>; 2]> {
        self.valid_answers().filter(|[keep, roll]| keep.effect != roll.effect)
    }

    /// Returns the batch that was sent nothing but this answer.
    fn alone(&self, text: &str) -> Option<&'a Probe<'a>> {
        self.probes
            .iter()
            .find(|probe| !probe.sent.is_empty() && probe.sent.iter().all(|sent| sent == text))
    }

    /// Returns the batch that was sent invalid answers, and then this valid one.
    fn after_invalid(&self, text: &str) -> Option<&'a Probe<'a>> {
        let valid = [self.keep_answer, self.roll_answer];
        self.mixed(text, |sent| !valid.iter().any(|answer| answer.eq_ignore_ascii_case(sent)))
    }

    /// Returns the batch that was sent one answer in capitals, and then the other as it is.
    fn after_capital(&self, text: &str, other: &str) -> Option<&'a Probe<'a>> {
        self.mixed(other, |sent| sent != text && sent == text.to_uppercase())
    }

    fn mixed(&self, last: &str, is_leading: impl Fn(&str) -> bool) -> Option<&'a Probe<'a>> {
        self.probes.iter().find(|probe| match &probe.sent[..] {
            [leading @ .., end] => {
                end == last && !leading.is_empty() && leading.iter().all(|sent| is_leading(sent))
            }
            [] => false,
        })
    }

    /// Returns the prompt that came before one of this answer's choices.
    fn prompt(&self, answer: Answer) -> Option<Prompt> {
        let made = answer.probe.example(answer.effect)?;
        let run = &answer.probe.runs[made.run];
        let at = (made.roll_at..made.at)
            .find(|&at| self.legend.of(&run.phrases[at]).cue == Cue::Prompt)?;
        Some(Prompt::new(run.text_between(at, at)))
    }

    /// Returns words such as "y banks".
    fn describe(&self, answer: Answer) -> String {
        format!("{} {}s", answer.text, answer.effect.verb(self.kind))
    }
}
