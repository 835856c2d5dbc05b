//! Plays whole runs. It gets past pauses, names and menus by itself, and leaves the choices and the
//! offers to its caller.

use std::collections::HashMap;

use super::conversation::{Chance, Program};
use super::role::{self, Answers, Role, Trial};
use super::run::{Run, Topic, Wait};
use crate::engine::rules::Rules;
use crate::grade::GradeError;

const MAX_ANSWERS: usize = 1000;
const MAX_OPENING_ANSWERS: usize = 30;
/// The most different prompts that are tried. A run stops at any further one.
const MAX_PROMPTS: usize = 60;
/// The chosen dice of [`Player::try_choices`]. After them, a computer that refuses 18 can move on.
const SIXES: usize = 200;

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
struct Place {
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
    roles: HashMap<Place, Role>,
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
        player.sees_draws = !player.try_choices(&[])?.draws.is_empty();
        if !player.sees_draws {
            player.roles.clear();
        }
        Ok(player)
    }

    /// Plays one run. `decide` answers each choice and each offer, or returns `None` to stop there.
    pub fn play<'b>(
        &mut self,
        chance: &Chance,
        mut decide: impl FnMut(&Run, Topic) -> Option<Answer<'b>>,
    ) -> Result<Run, GradeError> {
        let mut conversation = self.program.start(chance)?;
        while conversation.next_wait()? {
            let run = &mut conversation.run;
            let (topic, answers) = match self.role(chance, run)? {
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

    /// Gives these answers at the first choices, and stops at the next. Every die is a six, so a
    /// draw that the program throws away changes nothing.
    pub fn try_choices(&mut self, answers: &[Answer]) -> Result<Run, GradeError> {
        let mut answers = answers.iter().copied();
        let chance = Chance { dice: vec![6; SIXES], ..Chance::default() };
        self.play(&chance, |_, topic| answers.next().filter(|_| topic == Topic::Choice))
    }

    /// Returns the role of the prompt at which a run is waiting, or `None` if it is time to give up.
    fn role(&mut self, chance: &Chance, run: &Run) -> Result<Option<Role>, GradeError> {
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
        let place = Place { form, has_started };
        if self.roles.contains_key(&place) || self.roles.len() == MAX_PROMPTS {
            return Ok(self.roles.get(&place).cloned());
        }
        let role = Trial::new(self, chance, run, wait).role()?;
        self.roles.insert(place, role.clone());
        Ok(Some(role))
    }

    /// Returns true if a wait comes after the first roll, or if that cannot be known.
    pub(super) fn has_started(&self, wait: &Wait) -> bool {
        wait.draws > 0 || !self.sees_draws
    }

    /// Returns true if a run has rolled since its text had this length. If its draws cannot be
    /// seen, any number counts as a roll.
    pub(super) fn has_rolled(&self, run: &Run, since: usize) -> bool {
        if self.sees_draws {
            return run.draws.last().is_some_and(|draw| draw.at >= since);
        }
        run.text.get(since..).is_some_and(|text| text.contains(|ch: char| ch.is_ascii_digit()))
    }

    /// Returns true if a prompt of this form came before the first roll, and needed an answer.
    pub(super) fn is_opening(&self, form: &str) -> bool {
        let role = self.roles.get(&Place { form: form.into(), has_started: false });
        matches!(role, Some(Role::Pause(answer)) if !answer.is_empty())
    }
}
