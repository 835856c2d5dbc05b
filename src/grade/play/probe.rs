//! Runs on sixes that differ only in how one choice is answered.
//!
//! Each run keeps once more after those answers, so that its scores show what they did.

use super::player::{Answer, Player};
use super::run::{Answers, Run, has_number};
use crate::engine::rules::GameKind;
use crate::grade::GradeError;
use crate::grade::sandbox::Termination;

/// On sixes, a computer's turn takes at least this many dice in either game.
const MIN_COMPUTERS_DICE: usize = 3;

/// The runs in which some lines are typed before each of the valid answers.
#[derive(Clone)]
pub struct Probe {
    pub kind: GameKind,
    pub typed: Vec<String>,
    pub rolled: Run,
    pub kept: Run,
}

/// The answers that a program takes at its choice, and what each does.
pub struct FirstChoice {
    pub answers: Answers,
    /// The probe in which nothing else is typed.
    pub baseline: Probe,
    /// The probe that rolls first, and so gives the valid answers at the turn's second question.
    pub second: Probe,
}

/// A situation in which the choice is asked. It is displayed as words that follow an answer.
#[derive(Clone, Copy, PartialEq, strum::Display)]
pub enum Question {
    #[strum(to_string = "")]
    First,
    #[strum(to_string = " at a turn's second question")]
    Second,
    #[strum(to_string = " after a wrong answer")]
    Repeated,
}

/// The probes with answers that may be wrong, at one question.
pub struct Probes {
    pub question: Question,
    /// The probe that only leads to the question. Each of the others types one line more.
    pub baseline: Probe,
    /// The two valid answers in their other case, the one that rolls first.
    pub other_case: [Probe; 2],
    /// A wrong letter comes first. The list ends early at a probe that hangs.
    pub invalid: Vec<Probe>,
}

impl Probe {
    fn play(player: &mut Player, typed: Vec<String>) -> Result<Probe, GradeError> {
        let kind = player.habits.rules.kind();
        let mut run = |valid: Answer| {
            let typed = typed.iter().map(|line| Answer::Typed(line));
            player.try_choices(&Vec::from_iter(typed.chain([valid, Answer::Stop])))
        };
        Ok(Probe { kind, rolled: run(Answer::Go)?, kept: run(Answer::Stop)?, typed })
    }

    pub fn runs(&self) -> [&Run; 2] {
        [&self.rolled, &self.kept]
    }

    pub fn last_line(&self) -> &str {
        self.typed.last().map_or("", String::as_str)
    }

    /// Returns the index of the choice that gets the valid answers.
    pub fn index(&self) -> usize {
        self.typed.len()
    }

    /// Returns what the program prints after each valid answer.
    pub fn replies(&self) -> [&str; 2] {
        self.runs().map(|run| &run.text[run.reply(self.index()).unwrap_or_default()])
    }

    pub fn has_one_effect(&self) -> bool {
        let [rolled, kept] = self.replies();
        rolled == kept
    }

    /// Returns true if the draws leave no doubt about either answer.
    pub fn is_certain(&self) -> bool {
        let [rolled, kept] = self.draws();
        is_plain_roll(self.kind, rolled, kept)
    }

    /// Returns true if the answer that should roll gives a roll, and leaves the human their turn.
    pub fn rolls(&self) -> bool {
        let [rolled, kept] = self.draws();
        rolled > 0 && (rolled == self.kind.dice() || rolled < kept)
    }

    /// Returns true if the answer that should keep gives the computer its turn.
    pub fn passes_turn(&self) -> bool {
        let [rolled, kept] = self.draws();
        kept > rolled.max(1) || kept >= self.kind.dice() + MIN_COMPUTERS_DICE
    }

    fn draws(&self) -> [usize; 2] {
        self.runs().map(|run| run.draws_in_reply(self.index()))
    }

    /// Returns true if the valid answers differ, and each leads on to another choice.
    fn goes_on(&self) -> bool {
        let has_numbers = self.replies().into_iter().all(has_number);
        let asks_again = self.runs().iter().all(|run| run.choice(self.index() + 1).is_some());
        has_numbers && asks_again && !self.has_one_effect()
    }

    fn has_hung(&self) -> bool {
        self.runs().iter().any(|run| run.termination == Some(Termination::Hung))
    }
}

impl FirstChoice {
    /// Finds out which answer rolls, and corrects the player if it had them the wrong way round.
    pub(super) fn learn(player: &mut Player) -> Result<Option<FirstChoice>, GradeError> {
        let Some(mut answers) = player.habits.choice_answers.clone() else { return Ok(None) };
        let mut baseline = Probe::play(player, Vec::new())?;
        let [rolled, kept] = baseline.draws();
        if is_plain_roll(baseline.kind, kept, rolled) {
            answers = answers.reversed();
            player.habits.choice_answers = Some(answers.clone());
            baseline = Probe::play(player, Vec::new())?;
        }
        let second = Probe::play(player, vec![answers.go.clone()])?;
        Ok(Some(FirstChoice { answers, baseline, second }))
    }
}

/// Rolling again takes one roll to reach the next choice. Keeping takes the computer's turn too.
fn is_plain_roll(kind: GameKind, rolled_draws: usize, kept_draws: usize) -> bool {
    rolled_draws == kind.dice() && kept_draws >= kind.dice() + MIN_COMPUTERS_DICE
}

impl Probes {
    /// Probes each question from which the game goes on. A program whose runs do not repeat gets no
    /// probes.
    pub(super) fn play_all(
        player: &mut Player,
        FirstChoice { answers, baseline, second }: &FirstChoice,
    ) -> Result<Vec<Probes>, GradeError> {
        if !baseline.goes_on() || player.try_choices(&[Answer::Stop; 2])?.text != baseline.kept.text
        {
            return Ok(Vec::new());
        }
        // A program that takes numbers was not asked to survive a letter.
        let takes_numbers = answers.go.parse::<u32>().is_ok();
        let characters = if takes_numbers { ["7", "8", "9"] } else { ["z", "x", "w"] };
        let is_unused = |wrong: &&str| !answers.go.contains(wrong) && !answers.stop.contains(wrong);
        let wrong = characters.into_iter().find(is_unused).unwrap_or_default();
        let lines = [wrong, &wrong.repeat(3), ""];
        let first = Probes::play(player, Question::First, baseline.clone(), answers, &lines)?;
        let later =
            [(Question::Repeated, first.invalid[0].clone()), (Question::Second, second.clone())];
        let has_hung = first.invalid.iter().any(Probe::has_hung);
        let mut all = vec![first];
        for (question, baseline) in later {
            if baseline.goes_on() && !has_hung {
                all.push(Probes::play(player, question, baseline, answers, &[wrong])?);
            }
        }
        Ok(all)
    }

    fn play(
        player: &mut Player,
        question: Question,
        baseline: Probe,
        answers: &Answers,
        wrong_lines: &[&str],
    ) -> Result<Probes, GradeError> {
        let mut probe =
            |line: &str| Probe::play(player, [&baseline.typed[..], &[line.into()]].concat());
        let Answers { go, stop } = answers.other_case();
        let other_case = [probe(&go)?, probe(&stop)?];
        let mut invalid: Vec<Probe> = Vec::new();
        for line in wrong_lines {
            if !invalid.iter().any(Probe::has_hung) {
                invalid.push(probe(line)?);
            }
        }
        Ok(Probes { question, baseline, other_case, invalid })
    }
}
