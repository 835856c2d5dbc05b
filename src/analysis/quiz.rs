//! A round of ten questions in progress. The full screen and plain mode both play through it.

use chrono::NaiveDate;

use super::daily::{self, DailyResult, DailyStats};
use super::training::{self, Exercise, ROUND_LENGTH, Source};
use crate::engine::rules::{Choice, Rules};
use crate::input::clock::LocalTime;
use crate::store::format::StoredGame;
use crate::store::training_log::TrainingLog;

/// A simple formula reaches this score in the daily round, so the player is ready for Train.
const MIN_SCORE_FOR_TRAIN: usize = 9;

/// A round of Train or a daily round, with the answers given so far.
pub struct Quiz {
    pub kind: QuizKind,
    pub exercises: Vec<Exercise>,
    /// Whether each answer so far was right.
    pub answers: Vec<bool>,
}

/// Where a quiz's questions come from, and whether its answers are stored.
#[derive(Clone, Copy, PartialEq)]
pub enum QuizKind {
    Train(Rules),
    /// The one attempt at a date's round. Its answers are stored.
    Daily(NaiveDate),
    /// A past day's round. Its answers are not stored.
    Practice(NaiveDate),
}

/// What became of an answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Feedback {
    Right,
    Wrong,
    /// Another copy of the program answered this question first, and its answer counts.
    AlreadyAnswered,
}

impl Quiz {
    /// Starts a round of Train. `history` must be oldest first.
    pub fn train(rules: Rules, history: &[StoredGame], log: &TrainingLog, seed: u64) -> Quiz {
        let exercises = training::round(rules, history, log, seed);
        Quiz { kind: QuizKind::Train(rules), exercises, answers: Vec::new() }
    }

    /// Starts the round of `date`, or continues it where it stopped.
    pub fn daily(date: NaiveDate, today: NaiveDate, log: &TrainingLog) -> Quiz {
        let exercises = daily::round(date);
        if date < today {
            Quiz { kind: QuizKind::Practice(date), exercises, answers: Vec::new() }
        } else {
            Quiz { kind: QuizKind::Daily(date), exercises, answers: log.answers(date).into() }
        }
    }

    /// Returns the rules of one question. Own mistakes may come from games with other goals.
    pub fn rules(&self, index: usize) -> Rules {
        self.exercises[index].game.rules()
    }

    /// Returns the index of the next question, or `None` if the round is over.
    pub fn next_question(&self) -> Option<usize> {
        Some(self.answers.len()).filter(|&index| index < self.exercises.len())
    }

    /// Answers the next question, whose index is `index`. The caller must then save `log`.
    pub fn answer(&mut self, index: usize, choice: Choice, log: &mut TrainingLog) -> Feedback {
        let exercise = &self.exercises[index];
        let is_right = choice == exercise.advice.best;
        if let QuizKind::Daily(date) = self.kind {
            log.refresh();
            let is_answered = log.answers(date).len() > index;
            log.answer(date, index, is_right);
            // The log decides what counts, since it includes other copies' answers.
            self.answers = log.answers(date).into();
            return if is_answered { Feedback::AlreadyAnswered } else { Feedback::of(is_right) };
        }
        if let (Source::OwnMistake { played_at }, true) = (exercise.source, is_right) {
            log.mark_corrected(&exercise.game, played_at);
        }
        self.answers.push(is_right);
        Feedback::of(is_right)
    }

    /// Returns the sentence that introduces the round.
    pub fn introduction(&self) -> String {
        match self.kind {
            QuizKind::Train(_) => "Ten questions. Pick the choice that wins more often.".into(),
            QuizKind::Daily(_) | QuizKind::Practice(_) => {
                format!("Ten roll-or-hold questions in {}, the same for everyone.", daily::rules())
            }
        }
    }

    /// Returns the short lines that sum up a finished round. The first gives the score.
    pub fn summary(&self, log: &TrainingLog, now: LocalTime) -> Vec<String> {
        let right = training::count_right(&self.answers);
        let score = format!("You got {right} of {ROUND_LENGTH} right.");
        let mut lines = match self.kind {
            QuizKind::Train(_) => return vec![score],
            QuizKind::Practice(_) => vec![score, "A past day is only practice.".into()],
            QuizKind::Daily(date) => {
                let stats = DailyStats::new(&log.days, date).to_string();
                vec![score, stats, next_round(date, now)]
            }
        };
        if right >= MIN_SCORE_FOR_TRAIN {
            lines.push("Ready for more? Try Train in the menu.".into());
        }
        lines
    }

    /// Returns the result to share, if this is a date's round and it is over.
    pub fn daily_result(&self) -> Option<DailyResult> {
        let (QuizKind::Daily(date) | QuizKind::Practice(date)) = self.kind else { return None };
        let is_practice = self.kind == QuizKind::Practice(date);
        let result = DailyResult { date, answers: self.answers.clone(), is_practice };
        self.next_question().is_none().then_some(result)
    }
}

impl Feedback {
    pub fn of(is_right: bool) -> Feedback {
        if is_right { Feedback::Right } else { Feedback::Wrong }
    }
}

/// Returns the sentence that says when the round after `date` can be played.
fn next_round(date: NaiveDate, now: LocalTime) -> String {
    if date < now.today {
        return "A new round is waiting.".into();
    }
    let minutes = now.minutes_to_midnight() + (date - now.today).num_minutes();
    format!("The next round comes in {} h {} min.", minutes / 60, minutes % 60)
}
