//! Finds out what a prompt is for, by running the program up to it again with different answers.
//!
//! The same setup and the same answers give the same text, so any difference in what follows is
//! the effect of the answer. The prompt's words only suggest which answers to try.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::conversation::Setup;
use super::player::Player;
use super::prompt::Prompt;
use super::run::{Run, Wait};
use crate::check::assignment::mask_numbers;
use crate::engine::rules::Face;
use crate::grade::GradeError;
use crate::grade::sandbox::Ending;

/// The empty lines that follow a tried answer, to get past any pauses.
const MAX_FOLLOW_UPS: usize = 3;
/// An answer that no prompt is likely to accept.
const JUNK: &str = "z";
/// The names that are given to a program that asks for some.
const NAMES: [&str; 2] = ["Sam", "Max"];
/// A line with one of these is the same prompt, whatever comes before it.
const DISTINCT_WORDS: [&str; 3] = ["to continue", "any key", "play again"];

/// The two valid answers to a question.
#[derive(Clone, PartialEq)]
pub struct Answers {
    /// The answer that rolls again, or that starts another game.
    pub go: String,
    /// The answer that holds or banks, or that declines another game.
    pub stop: String,
}

/// What a prompt is for, and how to answer it.
#[derive(Clone)]
pub enum Role {
    Pause(String),
    Choice(Answers),
    Offer(Answers),
}

/// How far an answer gets a program, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    Fails,
    AsksAgain,
    /// It ends, or goes back to its opening menu, without another roll.
    Leaves,
    RollsAndEnds,
    AsksSomethingElse,
    Rolls,
}

/// What followed one answer.
struct Reply {
    /// The lower-case words and numbers up to the next wait.
    words: Vec<String>,
    reach: Reach,
}

/// The trial of the prompt at which a run is waiting.
pub struct Trial<'a> {
    player: &'a Player<'a>,
    setup: &'a Setup,
    run: &'a Run,
    wait: &'a Wait,
    replies: HashMap<String, Rc<Reply>>,
}

impl Answers {
    pub fn new(go: &str, stop: &str) -> Answers {
        Answers { go: go.into(), stop: stop.into() }
    }

    pub fn capitals(&self) -> Answers {
        Answers::new(&self.go.to_uppercase(), &self.stop.to_uppercase())
    }
}

/// Returns what a wait has in common with others that come from the same place in the program.
pub fn form(run: &Run, wait: &Wait) -> String {
    let lines = Vec::from_iter(run.prompt_lines(wait).take(2));
    // A line such as "Your choice:" may end several prompts, so the one before it counts too.
    let last = lines.first().unwrap_or(&"").to_lowercase();
    let is_distinct = DISTINCT_WORDS.iter().any(|words| last.contains(words));
    mask_numbers(&if is_distinct { last } else { lines.join("\n") })
}

impl<'a> Trial<'a> {
    pub fn new(player: &'a Player, setup: &'a Setup, run: &'a Run, wait: &'a Wait) -> Trial<'a> {
        Trial { player, setup, run, wait, replies: HashMap::new() }
    }

    pub fn role(&mut self) -> Result<Role, GradeError> {
        let prompt = Prompt::before(self.run, self.wait);
        let keys = prompt.keys();
        let usual = self.player.choice_answers.clone().unwrap_or(self.player.assigned.clone());
        if !self.player.has_started(self.wait) {
            return Ok(Role::Pause(self.opening_answer(&prompt, &usual)?));
        }
        // This saves most of the runs, since most prompts are plain pauses.
        let is_plain = keys.is_empty() && !prompt.is_question;
        if is_plain && self.reply("")?.reach == Reach::Rolls && self.is_same(&usual)? {
            return Ok(Role::Pause(String::new()));
        }
        let mut pairs =
            vec![usual.clone(), usual.capitals(), Answers::new("y", "n"), Answers::new("Y", "N")];
        // The prompt's own keys come first, because others may send a program into a loop.
        if let [first, second, ..] = &keys[..]
            && !(prompt.names(&usual.go) && prompt.names(&usual.stop))
        {
            pairs.insert(0, Answers::new(first, second));
        }
        for pair in pairs {
            if self.is_same(&pair)? || self.is_ignored(&pair.go)? || self.is_ignored(&pair.stop)? {
                continue;
            }
            // Holding can win a game of Pig, and so end the program.
            let can_leave = !pair.stop.eq_ignore_ascii_case("h");
            let others = keys.iter().filter(|_| pair != usual);
            for stop in [&pair.stop, &pair.go].into_iter().chain(others) {
                if can_leave && self.reply(stop)?.reach == Reach::Leaves {
                    return self.role_of_way_out(&pair, stop);
                }
            }
            if pair == usual || self.player.choice_answers.is_none() {
                return Ok(Role::Choice(pair));
            }
        }
        Ok(Role::Pause(self.best_answer(&keys)?))
    }

    /// Returns the role of a question at which `stop` leaves the game.
    fn role_of_way_out(&mut self, pair: &Answers, stop: &str) -> Result<Role, GradeError> {
        let go = if pair.go == stop { &pair.stop } else { &pair.go };
        let min_draws = (self.player.rules.goal() / Face::MAX_PIPS) as usize;
        // No game is over this early, so the question only offers to give up.
        if (1..min_draws).contains(&self.wait.draws) {
            return Ok(Role::Pause(go.clone()));
        }
        Ok(Role::Offer(Answers::new(go, stop)))
    }

    /// Returns the answer to a prompt that comes before the first roll.
    fn opening_answer(&mut self, prompt: &Prompt, usual: &Answers) -> Result<String, GradeError> {
        let is_given = |name: &&str| self.run.waits.iter().any(|wait| wait.answer == *name);
        let name = NAMES.into_iter().find(|name| !is_given(name)).unwrap_or(NAMES[0]);
        if prompt.names("name") || self.reply(name)?.words.contains(&name.to_lowercase()) {
            return Ok(name.into());
        }
        // Some programs ask whether to roll before the first roll too.
        if self.reply(&usual.go)?.reach == Reach::Rolls && !self.is_same(usual)? {
            return Ok(usual.go.clone());
        }
        self.best_answer(&prompt.keys())
    }

    /// Returns the first of the likely answers that gets furthest.
    fn best_answer(&mut self, keys: &[String]) -> Result<String, GradeError> {
        let goal = self.player.rules.goal().to_string();
        let mut best = "";
        let likely = ["y", "Y", &self.player.assigned.go, "n", &goal, "1"];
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
        let is_programs_own = |word: &&String| !echoes.contains(*word);
        Ok(one.reach == other.reach
            && one
                .words
                .iter()
                .filter(is_programs_own)
                .eq(other.words.iter().filter(is_programs_own)))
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
        if !self.replies.contains_key(answer) {
            self.replies.insert(answer.into(), Rc::new(self.try_answer(answer)?));
        }
        Ok(self.replies[answer].clone())
    }

    fn try_answer(&self, answer: &str) -> Result<Reply, GradeError> {
        let index = self.run.waits.len() - 1;
        let earlier = self.run.waits[..index].iter().map(|wait| wait.answer.as_str());
        let answers = earlier.chain([answer]).chain([""; MAX_FOLLOW_UPS]);
        // The reply starts after the answer, as a terminal shows it.
        let start = self.wait.printed.end + if self.wait.is_for_key { 0 } else { answer.len() + 1 };
        let is_done = |run: &Run| run.waits.len() > index + 1 && self.has_rolled(run, start);
        let run = self.player.program.replay(self.setup, answers, is_done)?;
        let later = run.waits.get(index + 1..).unwrap_or_default();
        let end = later.first().map_or(run.text.len(), |wait| wait.printed.end);
        let words = run.text.get(start..end).unwrap_or_default().to_lowercase();
        let words = words.split(|ch: char| !ch.is_alphanumeric()).filter(|word| !word.is_empty());
        let reach = self.reach(&run, later, self.has_rolled(&run, start));
        Ok(Reply { words: words.map(String::from).collect(), reach })
    }

    /// Returns true if a run has rolled since the tried answer, whose reply begins at `start`. If
    /// its draws cannot be seen, any number counts as a roll.
    fn has_rolled(&self, run: &Run, start: usize) -> bool {
        let has_number = |text: &str| text.contains(|ch: char| ch.is_ascii_digit());
        run.draws.len() > self.wait.draws
            || (!self.player.sees_draws && run.text.get(start..).is_some_and(has_number))
    }

    /// Judges a run by its ending, and by the waits that came after the tried answer.
    fn reach(&self, run: &Run, later: &[Wait], has_rolled: bool) -> Reach {
        let question = |run: &Run, wait: &Wait| run.prompt_lines(wait).next().map(mask_numbers);
        let is_repeat = |wait: &Wait| question(run, wait) == question(self.run, self.wait);
        let is_opening = |wait: &Wait| {
            self.player.has_started(self.wait) && self.player.is_opening(&form(run, wait))
        };
        match (run.ending, later.first()) {
            (Some(Ending::Exited(_)), _) if has_rolled => Reach::RollsAndEnds,
            (Some(Ending::Exited(_)), _) => Reach::Leaves,
            (Some(_), _) | (None, None) => Reach::Fails,
            (None, _) if has_rolled => Reach::Rolls,
            (None, Some(next)) if next.printed.is_empty() => Reach::AsksAgain,
            (None, _) if later.iter().any(is_repeat) => Reach::AsksAgain,
            (None, _) if later.iter().any(is_opening) => Reach::Leaves,
            (None, _) => Reach::AsksSomethingElse,
        }
    }
}
