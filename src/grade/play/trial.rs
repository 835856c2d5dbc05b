//! Finds out what a prompt is for, by running the program up to it again with different answers.
//!
//! The same setup and the same answers give the same text, so any difference in what follows is
//! the effect of the answer. The prompt's words suggest which answers to try, and decide only when
//! no answer has the effect that they promise.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::habits::{HUMANS_NAME, Habits, Role, last_line};
use super::program::{Program, Setup};
use super::prompt::Prompt;
use super::run::{Answers, Run, Topic, Wait};
use crate::engine::rules::{Choice, Face};
use crate::engine::transcript;
use crate::grade::GradeError;
use crate::grade::sandbox::Termination;

/// The empty lines that follow a tried answer, to get past any pauses.
const MAX_FOLLOW_UPS: usize = 3;
/// An answer that no prompt is likely to accept.
const JUNK: &str = "z";
/// The names that are given to a program that asks for some.
const NAMES: [&str; 2] = [HUMANS_NAME, "Max"];

/// How far an answer gets a program, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    Fails,
    RollsAndHangs,
    AsksAgain,
    /// It ends, or goes back to its opening menu, without another roll.
    Leaves,
    RollsAndEnds,
    AsksSomethingElse,
    Rolls,
}

/// What followed one answer.
struct Reply {
    /// The text up to the next wait, in lower case.
    text: String,
    reach: Reach,
}

impl Reply {
    fn words(&self) -> impl Iterator<Item = &str> {
        self.text.split(|ch: char| !ch.is_alphanumeric()).filter(|word| !word.is_empty())
    }
}

/// The trial of the prompt at which a run is waiting.
pub struct Trial<'a, 'p> {
    program: &'a mut Program<'p>,
    habits: &'a Habits,
    setup: &'a Setup,
    run: &'a Run,
    wait: &'a Wait,
    prompt: Prompt,
    /// The answers that the program takes at its choice, or else the assignment's.
    choice_answers: &'a Answers,
    replies: HashMap<String, Rc<Reply>>,
}

impl<'a, 'p> Trial<'a, 'p> {
    pub fn new(
        program: &'a mut Program<'p>,
        habits: &'a Habits,
        setup: &'a Setup,
        run: &'a Run,
        wait: &'a Wait,
    ) -> Trial<'a, 'p> {
        let prompt = Prompt::before(run, wait);
        let choice_answers = habits.choice_answers.as_ref().unwrap_or(&habits.assigned);
        Trial { program, habits, setup, run, wait, prompt, choice_answers, replies: HashMap::new() }
    }

    pub fn role(&mut self) -> Result<Role, GradeError> {
        if !self.habits.has_started(self.wait) {
            return Ok(Role::Pause(self.opening_answer()?));
        }
        // This saves most of the runs, since most prompts are plain pauses.
        let is_plain = self.prompt.keys().is_empty() && !self.prompt.is_question();
        if is_plain && self.reply("")?.reach == Reach::Rolls && self.is_same(self.choice_answers)? {
            return Ok(Role::Pause(String::new()));
        }
        for pair in self.likely_pairs() {
            if let Some(role) = self.role_by_effect(pair)? {
                return Ok(role);
            }
        }
        match self.role_by_words() {
            Some(role) => Ok(role),
            None => Ok(Role::Pause(self.best_answer()?)),
        }
    }

    /// Returns the pairs of answers to try, in order.
    fn likely_pairs(&self) -> Vec<Answers> {
        let yes_no = Answers::new("y", "n");
        let mut pairs = vec![
            self.choice_answers.clone(),
            self.choice_answers.capitals(),
            yes_no.clone(),
            yes_no.capitals(),
        ];
        let standard = |choice: Choice| transcript::answer(self.habits.rules.kind(), choice);
        let are_given =
            self.habits.assigned != Answers::new(standard(Choice::Roll), standard(Choice::Keep));
        // The prompt's own keys come early, because others may send a program into a loop. Only
        // answers that were given as options come before them.
        if let [first, second, ..] = &self.prompt.keys()[..]
            && !self.names_both(self.choice_answers)
        {
            // "y to play again, any other key to quit" takes n, although it does not say so.
            let at =
                if first == "y" && second != "n" { pairs.len() } else { usize::from(are_given) };
            pairs.insert(at, Answers::new(first, second));
        }
        pairs
    }

    /// Returns the prompt's role, if both of these answers work and have different effects.
    fn role_by_effect(&mut self, pair: Answers) -> Result<Option<Role>, GradeError> {
        if self.is_same(&pair)? || self.is_ignored(&pair.go)? || self.is_ignored(&pair.stop)? {
            return Ok(None);
        }
        if let Some(stop) = self.way_out(&pair)? {
            let go = if pair.go == stop { pair.stop } else { pair.go };
            // Before a game can be over, the question only offers to give up.
            let role = if self.may_be_over() {
                Role::Offer(Answers { go, stop })
            } else {
                Role::Pause(go)
            };
            return Ok(Some(role));
        }
        let is_choice = pair == *self.choice_answers || self.habits.choice_answers.is_none();
        Ok(is_choice.then_some(Role::Choice(pair)))
    }

    /// Returns the answer that leaves the game, if the pair or the rest of its menu has one.
    fn way_out(&mut self, pair: &Answers) -> Result<Option<String>, GradeError> {
        // Holding can win a game of Pig, and so end the program.
        if pair.stop.eq_ignore_ascii_case("h") {
            return Ok(None);
        }
        let is_main_menu = pair != self.choice_answers && self.may_be_over();
        let others = if is_main_menu { self.prompt.keys() } else { Vec::new() };
        for answer in [pair.stop.clone(), pair.go.clone()].into_iter().chain(others) {
            if self.reply(&answer)?.reach == Reach::Leaves {
                return Ok(Some(answer));
            }
        }
        Ok(None)
    }

    /// Returns the role that a question plainly has, although its answers do not work.
    fn role_by_words(&self) -> Option<Role> {
        let is_plain = |topic: Topic, answers: &Answers| {
            self.names_both(answers) && self.prompt.agrees(topic, answers).is_some()
        };
        let yes_no = Answers::new("y", "n");
        if self.prompt.is_question() && is_plain(Topic::Choice, self.choice_answers) {
            Some(Role::Choice(self.choice_answers.clone()))
        } else if self.may_be_over() && is_plain(Topic::Offer, &yes_no) {
            let yes_goes = self.prompt.agrees(Topic::Offer, &yes_no)?;
            Some(Role::Offer(if yes_goes { yes_no } else { yes_no.reversed() }))
        } else {
            None
        }
    }

    fn names_both(&self, answers: &Answers) -> bool {
        self.prompt.names(&answers.go) && self.prompt.names(&answers.stop)
    }

    /// Returns true unless there have been too few draws for a whole game.
    fn may_be_over(&self) -> bool {
        !(1..(self.habits.rules.goal() / Face::MAX_PIPS) as usize).contains(&self.wait.draws)
    }

    /// Returns the answer to a prompt that comes before the first roll.
    fn opening_answer(&mut self) -> Result<String, GradeError> {
        let is_given = |name: &&str| self.run.waits.iter().any(|wait| wait.answer == *name);
        let name = NAMES.into_iter().find(|name| !is_given(name)).unwrap_or(NAMES[0]);
        if self.prompt.names("name")
            || self.reply(name)?.words().any(|it| it == name.to_lowercase())
        {
            return Ok(name.into());
        }
        // Some programs ask whether to roll before the first roll too.
        if self.reply(&self.choice_answers.go)?.reach == Reach::Rolls
            && !self.is_same(self.choice_answers)?
        {
            return Ok(self.choice_answers.go.clone());
        }
        self.best_answer()
    }

    /// Returns the first of the likely answers that gets furthest.
    fn best_answer(&mut self) -> Result<String, GradeError> {
        let keys = self.prompt.keys();
        // Only an opening prompt can ask for the goal. Elsewhere, `cin >> key` would take the
        // goal's digits for several answers.
        let goal = self.habits.rules.goal().to_string();
        let goal = if self.wait.draws == 0 { goal.as_str() } else { "" };
        let mut best = self.habits.opening_answer(self.run, self.wait).unwrap_or_default();
        let likely = ["y", "Y", &self.habits.assigned.go, "n", goal, "1"];
        for answer in keys.iter().map(String::as_str).chain(likely) {
            let reach = self.reply(best)?.reach;
            if reach < Reach::Rolls && self.reply(answer)?.reach > reach {
                best = answer;
            }
        }
        Ok(best.into())
    }

    /// Returns true if two answers get the same reply, apart from an echo of the answer.
    fn is_same(&mut self, Answers { go, stop }: &Answers) -> Result<bool, GradeError> {
        let echoes = HashSet::from([go.to_lowercase(), stop.to_lowercase()]);
        let [one, other] = [self.reply(go)?, self.reply(stop)?];
        let is_own = |word: &&str| !echoes.contains(*word);
        let has_same_words = one.words().filter(is_own).eq(other.words().filter(is_own));
        Ok(one.reach == other.reach && has_same_words)
    }

    /// Returns true if an answer gets no further than an invalid one.
    fn is_ignored(&mut self, answer: &str) -> Result<bool, GradeError> {
        let junk = if answer.parse::<u32>().is_ok() { "77" } else { JUNK };
        Ok(match self.reply(answer)?.reach {
            Reach::Rolls | Reach::RollsAndEnds | Reach::Leaves => false,
            _ => self.is_same(&Answers::new(answer, junk))?,
        })
    }

    fn reply(&mut self, answer: &str) -> Result<Rc<Reply>, GradeError> {
        // A program that hangs once it rolls would use up its time in this one trial.
        if let Some(reply) = self.replies.values().find(|reply| reply.reach == Reach::RollsAndHangs)
        {
            return Ok(reply.clone());
        }
        if !self.replies.contains_key(answer) {
            let reply = self.try_answer(answer)?;
            self.replies.insert(answer.into(), Rc::new(reply));
        }
        Ok(self.replies[answer].clone())
    }

    fn try_answer(&mut self, answer: &str) -> Result<Reply, GradeError> {
        let index = self.run.waits.len() - 1;
        let earlier = self.run.waits[..index].iter().map(|wait| wait.answer.as_str());
        let answers = earlier.chain([answer]).chain([""; MAX_FOLLOW_UPS]);
        // The reply starts after the answer, as a terminal shows it.
        let start = self.wait.printed.end + if self.wait.is_for_key { 0 } else { answer.len() + 1 };
        let (draws, sees_draws) = (self.wait.draws, self.habits.sees_draws);
        // If the draws cannot be seen, any number counts as a roll.
        let has_number = |run: &Run| !run.numbers_in(start..run.text.len()).is_empty();
        let has_rolled = |run: &Run| run.draws.len() > draws || (!sees_draws && has_number(run));
        let is_done = |run: &Run| run.waits.len() > index + 1 && has_rolled(run);
        let run = self.program.replay(self.setup, answers, is_done)?;
        let later = run.waits.get(index + 1..).unwrap_or_default();
        let end = later.first().map_or(run.text.len(), |wait| wait.printed.end);
        let text = run.text.get(start..end).unwrap_or_default().to_lowercase();
        let reach = self.reach(&run, later, has_rolled(&run));
        Ok(Reply { text, reach })
    }

    /// Judges a run by its termination, and by the waits that came after the tried answer.
    fn reach(&self, run: &Run, later: &[Wait], has_rolled: bool) -> Reach {
        let is_repeat = |wait: &Wait| last_line(run, wait) == last_line(self.run, self.wait);
        let is_opening = |wait: &Wait| {
            self.habits.has_started(self.wait) && self.habits.opening_answer(run, wait).is_some()
        };
        let is_farewell = self.habits.sees_draws && !run.rolls_after(self.wait);
        match (run.termination, later.first()) {
            (Some(Termination::Exited(_)), _) if has_rolled && !is_farewell => Reach::RollsAndEnds,
            (Some(Termination::Exited(_)), _) => Reach::Leaves,
            (Some(Termination::Hung), _) if has_rolled => Reach::RollsAndHangs,
            (Some(_), _) | (None, None) => Reach::Fails,
            (None, _) if has_rolled => Reach::Rolls,
            (None, Some(next)) if next.printed.is_empty() => Reach::AsksAgain,
            (None, _) if later.iter().any(is_repeat) => Reach::AsksAgain,
            (None, _) if later.iter().any(is_opening) => Reach::Leaves,
            (None, _) => Reach::AsksSomethingElse,
        }
    }
}
