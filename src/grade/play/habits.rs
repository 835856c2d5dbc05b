//! What has been learned about how to play one program.

use std::collections::HashMap;

use super::run::{Answers, Run, Topic, Wait};
use crate::check::assignment::mask_numbers;
use crate::engine::rules::Rules;

/// The first name that is given to a program that asks for one.
pub const HUMANS_NAME: &str = "Sam";
/// A line with one of these is the same prompt, whatever comes before it.
const DISTINCT_WORDS: [&str; 3] = ["to continue", "any key", "play again"];

/// The knowledge of one program's prompts and dice.
pub struct Habits {
    pub rules: Rules,
    /// The answers that the assignment asks for.
    pub assigned: Answers,
    /// The answers that the program takes at its choice, once that has been found.
    pub choice_answers: Option<Answers>,
    /// Whether the grader's C++ sees the program's draws. It does not see a home-made generator.
    pub sees_draws: bool,
    pub(super) roles: HashMap<PromptKey, Role>,
}

/// What a prompt is for, and how to answer it.
#[derive(Clone)]
pub enum Role {
    Pause(String),
    Choice(Answers),
    Offer(Answers),
}

/// What tells one prompt from another.
#[derive(PartialEq, Eq, Hash)]
pub struct PromptKey {
    form: String,
    has_started: bool,
}

impl Habits {
    pub fn new(rules: Rules, assigned: Answers) -> Habits {
        Habits { rules, assigned, choice_answers: None, sees_draws: true, roles: HashMap::new() }
    }

    /// Returns the key of the prompt at a wait. `earlier` is the wait before it.
    pub fn key(&self, run: &Run, wait: &Wait, earlier: Option<&Wait>) -> PromptKey {
        let mut form = form(run, wait);
        // A wait without words is known by the prompt and the answer before it.
        if let Some(earlier) = earlier.filter(|_| form.is_empty()) {
            form = format!("{}\n\n{}", self::form(run, earlier), earlier.answer);
        }
        // A prompt is normally tried again once the game has started. One that was a plain pause
        // before the first roll keeps that role.
        let opening = PromptKey { form, has_started: false };
        let is_known = matches!(self.roles.get(&opening), Some(Role::Pause(it)) if it.is_empty());
        PromptKey { has_started: self.has_started(wait) && !is_known, ..opening }
    }

    /// Returns true if a wait comes after the first roll, or if that cannot be known.
    pub fn has_started(&self, wait: &Wait) -> bool {
        wait.draws > 0 || !self.sees_draws
    }

    /// Returns the answer that this prompt needed before the first roll, if it came there too.
    pub fn opening_answer(&self, run: &Run, wait: &Wait) -> Option<&str> {
        match self.roles.get(&PromptKey { form: form(run, wait), has_started: false }) {
            Some(Role::Pause(answer)) if !answer.is_empty() => Some(answer),
            _ => None,
        }
    }
}

/// Returns true if a program asks whether to roll before a turn's first roll too, and if the run
/// waits at that question. It is no real choice, because nobody can hold before rolling.
pub fn asks_before_rolling(run: &Run, answers: &Answers) -> bool {
    let Some((wait, earlier)) = run.waits.split_last() else { return false };
    let last_answer =
        earlier.iter().rfind(|it| it.topic != Topic::Pause || it.answer == answers.go);
    let starts_turn = last_answer.is_some_and(|it| it.is_stop || it.topic == Topic::Offer);
    starts_turn && is_asked_before_rolling(run, wait, &answers.go)
}

/// Returns true if the question at this wait also came before the run's first roll, and got `go`.
pub fn is_asked_before_rolling(run: &Run, wait: &Wait, go: &str) -> bool {
    let is_same_question = |it: &Wait| {
        it.answer.eq_ignore_ascii_case(go) && last_line(run, it) == last_line(run, wait)
    };
    run.waits
        .iter()
        .take_while(|it| it.draws == 0 && it.topic == Topic::Pause)
        .any(is_same_question)
}

/// Returns the last line of a prompt, without its numbers.
pub fn last_line(run: &Run, wait: &Wait) -> Option<String> {
    run.prompt_lines(wait).next().map(mask_numbers)
}

/// Returns what a wait has in common with others that come from the same place in the program.
fn form(run: &Run, wait: &Wait) -> String {
    let lines = Vec::from_iter(run.prompt_lines(wait).take(2));
    // A line such as "Your choice:" may end several prompts, so the one before it counts too.
    let last = lines.first().unwrap_or(&"").to_lowercase();
    let is_distinct = DISTINCT_WORDS.iter().any(|words| last.contains(words));
    mask_numbers(&if is_distinct { last } else { lines.join("\n") })
}
