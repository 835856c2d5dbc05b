//! Plays whole runs. It gets past pauses, names and menus by itself, and leaves the choices and the
//! offers to its caller.

use std::collections::HashMap;

use super::conversation::{Conversation, Program, Setup};
use super::role::{self, Answers, Role, Trial};
use super::run::{Run, Topic, Wait};
use crate::engine::rules::Rules;
use crate::grade::GradeError;

const MAX_ANSWERS: usize = 1000;
const MAX_OPENING_ANSWERS: usize = 30;
/// The most different prompts that are tried. A run stops at any further one.
const MAX_PROMPTS: usize = 60;
/// The most draws that a program is thought to throw away before its first roll.
const MAX_SKIPPED_DRAWS: usize = 12;

/// An answer to a choice or an offer.
#[derive(Clone, Copy)]
pub enum Answer<'a> {
    /// Roll again, or play again.
    Go,
    /// Hold or bank, or decline another game.
    Stop,
    Typed(&'a str),
}

/// What tells one prompt from another.
#[derive(PartialEq, Eq, Hash)]
struct PromptKey {
    form: String,
    has_started: bool,
}

/// A player of one program, who remembers what each of its prompts is for.
pub struct Player<'a> {
    pub program: &'a Program<'a>,
    pub rules: Rules,
    /// The answers that the assignment asks for.
    pub assigned: Answers,
    /// The answers that the program takes at its choice, once that has been found.
    pub choice_answers: Option<Answers>,
    /// Whether the grader's C++ sees the program's draws. It does not see a home-made generator.
    pub sees_draws: bool,
    roles: HashMap<PromptKey, Role>,
}

impl<'a> Player<'a> {
    pub fn new(
        program: &'a Program<'a>,
        rules: Rules,
        assigned: Answers,
    ) -> Result<Player<'a>, GradeError> {
        let roles = HashMap::new();
        let mut player =
            Player { program, rules, assigned, choice_answers: None, sees_draws: true, roles };
        let run = player.try_choices(&[Answer::Stop])?;
        player.sees_draws = !run.draws.is_empty();
        program.skipped_draws.set(player.count_unused_draws(&run)?);
        if !player.sees_draws || program.skipped_draws.get() > 0 {
            // The first roll is not where it seemed to be, so each prompt needs another trial.
            player.roles.clear();
            player.choice_answers = None;
        }
        Ok(player)
    }

    /// Counts the first draws of a run on sixes that have no effect on its text. A `Die` class
    /// often rolls once when it is made.
    fn count_unused_draws(&self, usual: &Run) -> Result<usize, GradeError> {
        let mut setup = Setup::sixes();
        for index in 0..usual.draws.len().min(MAX_SKIPPED_DRAWS) {
            setup.dice[index] = 3;
            let answers = usual.waits.iter().map(|wait| wait.answer.as_str());
            let is_done = |run: &Run| run.waits.len() == usual.waits.len();
            if self.program.replay(&setup, answers, is_done)?.text != usual.text {
                return Ok(index);
            }
        }
        Ok(0)
    }

    /// Plays one run. `decide` answers each choice and each offer, or returns `None` to stop there.
    pub fn play<'b>(
        &mut self,
        setup: &Setup,
        mut decide: impl FnMut(&Run, Topic) -> Option<Answer<'b>>,
    ) -> Result<Run, GradeError> {
        let mut conversation = self.program.start(setup)?;
        while conversation.next_wait()? {
            let (topic, answers) = match self.role(setup, &mut conversation)? {
                None => break,
                Some(Role::Pause(answer)) => {
                    conversation.answer(&answer);
                    continue;
                }
                Some(Role::Choice(own)) => {
                    (Topic::Choice, self.choice_answers.get_or_insert(own).clone())
                }
                Some(Role::Offer(answers)) => (Topic::Offer, answers),
            };
            let run = &mut conversation.run;
            if let Some(wait) = run.waits.last_mut() {
                wait.topic = topic;
            }
            match decide(run, topic) {
                None => break,
                Some(Answer::Go) => conversation.answer(&answers.go),
                Some(Answer::Stop) => conversation.answer(&answers.stop),
                Some(Answer::Typed(text)) => conversation.answer(text),
            }
        }
        Ok(conversation.finish())
    }

    /// Gives these answers at the first choices of a run on sixes, and stops at the next.
    pub fn try_choices(&mut self, answers: &[Answer]) -> Result<Run, GradeError> {
        let mut answers = answers.iter().copied();
        self.play(&Setup::sixes(), |_, topic| answers.next().filter(|_| topic == Topic::Choice))
    }

    /// Returns the role of the prompt at which a run is waiting, or `None` if it is time to give up.
    fn role(
        &mut self,
        setup: &Setup,
        conversation: &mut Conversation,
    ) -> Result<Option<Role>, GradeError> {
        let run = &conversation.run;
        let Some((wait, earlier)) = run.waits.split_last() else { return Ok(None) };
        let has_started = self.has_started(wait);
        if earlier.len() > if has_started { MAX_ANSWERS } else { MAX_OPENING_ANSWERS } {
            return Ok(None);
        }
        let mut form = role::form(run, wait);
        // A wait without words is known by the prompt and the answer before it.
        if let Some(last) = earlier.last().filter(|_| form.is_empty()) {
            form = format!("{}\n\n{}", role::form(run, last), last.answer);
        }
        // A pause that took an empty line before the first roll needs no second trial.
        let opening = PromptKey { form, has_started: false };
        let is_known = matches!(self.roles.get(&opening), Some(Role::Pause(it)) if it.is_empty());
        let key = PromptKey { has_started: has_started && !is_known, ..opening };
        if self.roles.contains_key(&key) || self.roles.len() == MAX_PROMPTS {
            return Ok(self.roles.get(&key).cloned());
        }
        conversation.process.suspend();
        let role = Trial::new(self, setup, run, wait).role()?;
        self.roles.insert(key, role.clone());
        Ok(Some(role))
    }

    /// Returns true if a wait comes after the first roll, or if that cannot be known.
    pub(super) fn has_started(&self, wait: &Wait) -> bool {
        wait.draws > 0 || !self.sees_draws
    }

    /// Returns true if a prompt of this form came before the first roll, and needed an answer.
    pub(super) fn is_opening(&self, form: &str) -> bool {
        let role = self.roles.get(&PromptKey { form: form.into(), has_started: false });
        matches!(role, Some(Role::Pause(answer)) if !answer.is_empty())
    }
}
