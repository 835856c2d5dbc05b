//! Runs on sixes that differ only in how the first choice is answered.
//!
//! Each run keeps once more after those answers, so that its scores show what they did.

use super::player::{Answer, Player};
use super::run::{Answers, Run};
use crate::engine::rules::GameKind;
use crate::grade::GradeError;
use crate::grade::sandbox::Termination;

/// On sixes, a computer's turn takes at least this many dice in either game.
const MIN_COMPUTERS_DICE: usize = 3;

/// The runs in which some lines are typed before each of the valid answers.
pub struct Probe {
    pub typed: Vec<String>,
    pub rolled: Run,
    pub kept: Run,
}

/// The answers that a program takes at its choice, and what each does.
pub struct FirstChoice {
    pub kind: GameKind,
    pub answers: Answers,
    /// The probe in which nothing else is typed.
    pub baseline: Probe,
}

/// The probes with answers that may be wrong.
pub struct Probes {
    /// The two valid answers in their other case, the one that rolls first.
    pub other_case: [Probe; 2],
    /// A wrong letter comes first. The list ends early at a probe that hangs.
    pub invalid: Vec<Probe>,
}

impl Probe {
    fn play(player: &mut Player, typed: &[&str]) -> Result<Probe, GradeError> {
        let mut run = |valid: Answer| {
            let typed = typed.iter().map(|line| Answer::Typed(line));
            player.try_choices(&Vec::from_iter(typed.chain([valid, Answer::Stop])))
        };
        let typed = typed.iter().map(|&line| line.into()).collect();
        Ok(Probe { typed, rolled: run(Answer::Go)?, kept: run(Answer::Stop)? })
    }

    pub fn runs(&self) -> [&Run; 2] {
        [&self.rolled, &self.kept]
    }
}

impl FirstChoice {
    /// Finds out which answer rolls, and corrects the player if it had them the wrong way round.
    pub(super) fn learn(player: &mut Player) -> Result<Option<FirstChoice>, GradeError> {
        let Some(mut answers) = player.habits.choice_answers.clone() else { return Ok(None) };
        let kind = player.habits.rules.kind();
        let mut baseline = Probe::play(player, &[])?;
        if is_plain_roll(kind, &baseline.kept, &baseline.rolled) {
            answers = answers.reversed();
            player.habits.choice_answers = Some(answers.clone());
            baseline = Probe::play(player, &[])?;
        }
        Ok(Some(FirstChoice { kind, answers, baseline }))
    }

    /// Returns true if the program prints the same after both answers.
    pub fn has_one_effect(&self) -> bool {
        let [rolled, kept] = self.baseline.runs().map(|run| run.reply(0).map(|it| &run.text[it]));
        rolled == kept
    }

    /// Returns true if the draws leave no doubt about either answer.
    pub fn is_certain(&self) -> bool {
        is_plain_roll(self.kind, &self.baseline.rolled, &self.baseline.kept)
    }

    /// Returns true if the answer that should roll gives a roll, and leaves the human their turn.
    pub fn rolls(&self) -> bool {
        let [rolled, kept] = self.baseline.runs().map(|run| run.draws_in_reply(0));
        rolled > 0 && (rolled == self.kind.dice() || rolled < kept)
    }

    /// Returns true if the answer that should keep gives the computer its turn.
    pub fn passes_turn(&self) -> bool {
        let [rolled, kept] = self.baseline.runs().map(|run| run.draws_in_reply(0));
        kept > rolled.max(1) || kept >= self.kind.dice() + MIN_COMPUTERS_DICE
    }
}

/// Rolling again takes one roll to reach the next choice. Keeping takes the computer's turn too.
fn is_plain_roll(kind: GameKind, rolled: &Run, kept: &Run) -> bool {
    rolled.draws_in_reply(0) == kind.dice()
        && kept.draws_in_reply(0) >= kind.dice() + MIN_COMPUTERS_DICE
}

impl Probes {
    /// Returns `None` unless the valid answers lead on to another choice, in a run that repeats.
    pub(super) fn play(
        player: &mut Player,
        choice: &FirstChoice,
    ) -> Result<Option<Probes>, GradeError> {
        let FirstChoice { answers, baseline, .. } = choice;
        let goes_on = |run: &&Run| {
            run.choice(1).is_some() && !run.reply_numbers(0).unwrap_or_default().is_empty()
        };
        if !baseline.runs().iter().all(goes_on)
            || choice.has_one_effect()
            || player.try_choices(&[Answer::Stop; 2])?.text != baseline.kept.text
        {
            return Ok(None);
        }
        let Answers { go, stop } = answers.other_case();
        let other_case = [Probe::play(player, &[&go])?, Probe::play(player, &[&stop])?];
        // A program that takes numbers was not asked to survive a letter.
        let characters = if go.parse::<u32>().is_ok() { ["7", "8", "9"] } else { ["z", "x", "w"] };
        let is_unused = |wrong: &&str| !answers.go.contains(wrong) && !answers.stop.contains(wrong);
        let wrong = characters.into_iter().find(is_unused).unwrap_or_default();
        let mut invalid: Vec<Probe> = Vec::new();
        for typed in [&[wrong][..], &[wrong, wrong], &[&wrong.repeat(3)], &[""]] {
            let probe = Probe::play(player, typed)?;
            let has_hung =
                probe.runs().iter().any(|run| run.termination == Some(Termination::Hung));
            invalid.push(probe);
            if has_hung {
                break;
            }
        }
        Ok(Some(Probes { other_case, invalid }))
    }
}
