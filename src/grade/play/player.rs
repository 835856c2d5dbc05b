//! Plays whole runs. It gets past pauses, names and menus by itself, and leaves the choices and the
//! offers to its caller.

use super::conversation::Conversation;
use super::habits::{Habits, Role, asks_before_rolling};
use super::program::{Device, Formula, Program, SAME_DICE, Setup};
use super::run::{Answers, Run, Topic};
use super::trial::Trial;
use crate::engine::rules::{Face, Rules};
use crate::grade::GradeError;
use crate::grade::error::Excess;
use crate::grade::sandbox::Termination;

/// The most memory for all the runs that are recorded.
const MAX_KEPT_BYTES: usize = 8 << 20;
const MAX_ANSWERS: usize = 1000;
const MAX_OPENING_ANSWERS: usize = 30;
/// The most offers that are answered after a game on chosen dice. A menu may offer again.
pub const MAX_OFFERS_AFTER_GAME: usize = 3;
/// The most different prompts that are tried. A run stops at any further one.
const MAX_PROMPTS: usize = 60;
/// The most draws that a program is thought to throw away before its first roll.
const MAX_SKIPPED_DRAWS: usize = 12;
/// More draws than any run has.
const ALL_DRAWS: usize = 1 << 40;
/// The rolls that must show the same face before the dice count as chosen.
const SAME_ROLLS: usize = 5;

/// An answer to a choice or an offer.
#[derive(Clone, Copy)]
pub enum Answer<'a> {
    /// Roll again, or play again.
    Go,
    /// Hold or bank, or decline another game.
    Stop,
    Typed(&'a str),
}

/// A run that crashed, hung or went past a limit.
pub struct Failure {
    pub termination: Termination,
    pub last_lines: String,
}

/// A player of one program, who remembers what each of its prompts is for.
pub struct Player<'a> {
    program: Program<'a>,
    pub habits: Habits,
    /// The first run that failed in each way. The runs that only try out a prompt do not count.
    pub failures: Vec<Failure>,
    kept_bytes: usize,
}

impl<'a> Player<'a> {
    pub fn new(program: Program<'a>, rules: Rules, assigned: Answers) -> Player<'a> {
        Player {
            program,
            habits: Habits::new(rules, assigned),
            failures: Vec::new(),
            kept_bytes: 0,
        }
    }

    /// Finds out how to choose the program's dice. Returns the face that it then shows for a six,
    /// which is a 5 if its die lacks the 6, or `None` if its dice cannot be chosen. `first` is a
    /// run on sixes.
    pub(super) fn learn_dice(&mut self, first: &Run) -> Result<Option<u32>, GradeError> {
        if first.termination == Some(Termination::Hung) {
            return Ok(None);
        }
        if self.draws_are_dice(first)? {
            return self.learn_formula(first);
        }
        self.program.device = Device::Die;
        if self.draws_are_dice(first)? {
            self.forget();
            let first = self.try_choices(&[Answer::Stop])?;
            if let Some(face) = self.learn_formula(&first)? {
                return Ok(Some(face));
            }
        }
        // Any draws are for something else, such as a taunt, and must not be taken for rolls.
        self.program.device = Device::Seed;
        self.program.skipped_draws = ALL_DRAWS;
        self.habits.sees_draws = false;
        self.forget();
        // This run learns the prompts again.
        self.try_choices(&[Answer::Stop]).map(|_| None)
    }

    /// Returns true if other chosen dice change the numbers in a run.
    fn draws_are_dice(&mut self, run: &Run) -> Result<bool, GradeError> {
        let [one, other] =
            [self.repeat(run, &Setup::all(Face::MAX_PIPS))?, self.repeat(run, &Setup::all(3))?];
        Ok(one.numbers_in(0..one.text.len()) != other.numbers_in(0..other.text.len()))
    }

    fn learn_formula(&mut self, first: &Run) -> Result<Option<u32>, GradeError> {
        let mut unused = self.count_unused_draws(first)?;
        // A program may draw a die before it asks, and throw it away only after a hold.
        if unused > 0 {
            let rolled = self.try_choices(&[Answer::Go])?;
            unused = unused.min(self.count_unused_draws(&rolled)?);
        }
        self.program.skipped_draws = unused;
        if unused > 0 {
            self.forget();
        }
        for formula in [Formula::Standard, Formula::Remainder, Formula::RemainderPlusOne] {
            self.program.formula = formula;
            let face = self.shown_face()?;
            if face.is_some() {
                return Ok(face);
            }
        }
        self.program.formula = Formula::Standard;
        Ok(None)
    }

    /// Forgets the prompts, because the first roll is not where it seemed to be. Any failure so far
    /// may have come from a wrong answer.
    fn forget(&mut self) {
        self.habits.roles.clear();
        self.habits.choice_answers = None;
        self.failures.clear();
    }

    /// Counts the first draws of a run on sixes that have no effect on its text. A `Die` class
    /// often rolls once when it is made.
    fn count_unused_draws(&mut self, first: &Run) -> Result<usize, GradeError> {
        let mut setup = Setup::all(Face::MAX_PIPS);
        for index in 0..first.draws.len().min(MAX_SKIPPED_DRAWS) {
            setup.dice[index] = 3;
            if self.repeat(first, &setup)?.text != first.text {
                return Ok(index);
            }
        }
        Ok(0)
    }

    /// Gives the answers of a run again, with another setup.
    fn repeat(&mut self, run: &Run, setup: &Setup) -> Result<Run, GradeError> {
        let answers = run.waits.iter().map(|wait| wait.answer.as_str());
        self.program.replay(setup, answers, |again| again.waits.len() == run.waits.len())
    }

    /// Returns the face that each of the first rolls shows, as a die or in the pot.
    fn shown_face(&mut self) -> Result<Option<u32>, GradeError> {
        let run = self.try_choices(&[Answer::Go; SAME_ROLLS])?;
        let replies = Vec::from_iter((0..SAME_ROLLS).filter_map(|index| run.reply(index)));
        let is_shown = |face: &u32| {
            (2..).zip(&replies).all(|(rolls, reply)| {
                run.numbers_in(reply.clone())
                    .iter()
                    .any(|shown| [*face, rolls * face].contains(shown))
            })
        };
        let are_chosen = (1..SAME_DICE).contains(&run.draws.len());
        Ok(match Vec::from_iter([5, 6].into_iter().filter(is_shown))[..] {
            [face] if are_chosen => Some(face),
            _ => None,
        })
    }

    /// Plays one run. `decide` answers each choice and each offer, or returns `None` to stop there.
    pub(super) fn play<'b>(
        &mut self,
        setup: &Setup,
        mut decide: impl FnMut(&Run, Topic) -> Option<Answer<'b>>,
    ) -> Result<Run, GradeError> {
        if self.kept_bytes > MAX_KEPT_BYTES {
            return Err(GradeError::OverBudget(Excess::Output));
        }
        let mut conversation = self.program.start(setup)?;
        while conversation.next_wait()? {
            let (topic, answers) = match self.role(setup, &mut conversation)? {
                None => break,
                Some(Role::Pause(answer)) => {
                    conversation.answer(&answer);
                    continue;
                }
                Some(Role::Choice(own)) => {
                    (Topic::Choice, self.habits.choice_answers.get_or_insert(own).clone())
                }
                Some(Role::Offer(answers)) => (Topic::Offer, answers),
            };
            let run = &mut conversation.run;
            if topic == Topic::Choice && asks_before_rolling(run, &answers) {
                conversation.answer(&answers.go);
                continue;
            }
            let last = run.waits.len() - 1;
            run.waits[last].topic = topic;
            let answer = match decide(run, topic) {
                None => break,
                Some(Answer::Go) => &answers.go,
                Some(Answer::Stop) => &answers.stop,
                Some(Answer::Typed(text)) => text,
            };
            run.waits[last].is_stop = answer.eq_ignore_ascii_case(&answers.stop);
            conversation.answer(answer);
        }
        let run = self.program.finish(conversation)?;
        self.kept_bytes += run.bytes();
        let is_new = |termination: &Termination| {
            self.failures.iter().all(|known| known.termination != *termination)
        };
        if let Some(termination) = run.failure().filter(is_new) {
            self.failures.push(Failure { termination, last_lines: run.quote_end() });
        }
        Ok(run)
    }

    /// Gives these answers at the first choices of a run on sixes, and stops at the next.
    pub(super) fn try_choices(&mut self, answers: &[Answer]) -> Result<Run, GradeError> {
        let mut answers = answers.iter().copied();
        let setup = Setup::all(Face::MAX_PIPS);
        self.play(&setup, |_, topic| answers.next().filter(|_| topic == Topic::Choice))
    }

    /// Returns the role of the prompt at which a run is waiting, or `None` to give up.
    fn role(
        &mut self,
        setup: &Setup,
        conversation: &mut Conversation,
    ) -> Result<Option<Role>, GradeError> {
        let Player { program, habits, .. } = self;
        let run = &conversation.run;
        let Some((wait, earlier)) = run.waits.split_last() else { return Ok(None) };
        if earlier.len() > if habits.has_started(wait) { MAX_ANSWERS } else { MAX_OPENING_ANSWERS }
        {
            return Ok(None);
        }
        let key = habits.key(run, wait, earlier.last());
        if habits.roles.contains_key(&key) || habits.roles.len() == MAX_PROMPTS {
            return Ok(habits.roles.get(&key).cloned());
        }
        conversation.process.suspend();
        conversation.check_threads()?;
        let role = Trial::new(program, habits, setup, run, wait).role()?;
        habits.roles.insert(key, role.clone());
        Ok(Some(role))
    }
}
