//! A short game of Pig in which every die shows the same face. An extra draw changes nothing in it,
//! so a program with a broken rule can usually still play it.

use std::ops::Range;

use super::player::{Answer, MAX_OFFERS_AFTER_GAME, Player};
use super::program::{SAME_DICE, Setup};
use super::run::{Answers, Finish, Run, Topic, Wait};
use super::stretch::Stretch;
use crate::engine::rules::{Outcome, Seat};
use crate::engine::strategy::CLASSIC_POT;
use crate::grade::GradeError;

/// The turns that the human takes to win, if a program does not stop after the first.
const MAX_TURNS_TO_WIN: usize = 3;
/// The face that reaches most goals exactly.
pub(super) const EXACT_FACE: u32 = 5;

/// A game that the human should win in their first turn, or lose by always holding at once.
pub struct ShortGame {
    pub winner: Seat,
    pub face: u32,
    pub goal: u32,
    /// The run that accepts another game, and stops at its first choice.
    pub run: Run,
    /// The runs that decline the offer, accept it in the other case, and decline it in that case.
    pub other_answers: Vec<Run>,
}

/// How the human plays.
pub(super) struct Plan {
    pub rolls_per_turn: usize,
    pub max_turns: usize,
}

impl Plan {
    /// Plays until the first choice of a second game. `at_offers` are the answers to the first
    /// offer and to any later one.
    pub(super) fn play(
        &self,
        player: &mut Player,
        setup: &Setup,
        at_offers: Option<[Answer; 2]>,
    ) -> Result<Run, GradeError> {
        player.play(setup, |run, topic| {
            let choices = Vec::from_iter(run.waits_about(Topic::Choice));
            let turns = choices.iter().filter(|choice| choice.is_stop).count();
            let rolls = choices.iter().rev().take_while(|choice| !choice.is_stop).count();
            match (topic, run.waits_about(Topic::Offer).count()) {
                (Topic::Offer, 1) => Some(at_offers?[0]),
                (Topic::Offer, ..=MAX_OFFERS_AFTER_GAME) => Some(at_offers?[1]),
                (_, 1..) => None,
                _ if turns == self.max_turns => None,
                _ if rolls < self.rolls_per_turn => Some(Answer::Go),
                _ => Some(Answer::Stop),
            }
        })
    }
}

impl ShortGame {
    /// Plays the game on dice that are all `chosen`, which the program shows as `face`.
    pub(super) fn play(
        player: &mut Player,
        winner: Seat,
        chosen: u32,
        face: u32,
    ) -> Result<ShortGame, GradeError> {
        let goal = player.habits.rules.goal();
        let setup = Setup::all(chosen);
        let rolls_to_goal = goal.div_ceil(face) as usize;
        let plan = match winner {
            Seat::First => Plan { rolls_per_turn: rolls_to_goal, max_turns: MAX_TURNS_TO_WIN },
            Seat::Second => Plan { rolls_per_turn: 1, max_turns: rolls_to_goal },
        };
        let run = plan.play(player, &setup, Some([Answer::Go; 2]))?;
        let mut other_answers: Vec<Run> = Vec::new();
        if let Some(offer) = run.first_wait(Topic::Offer).filter(|_| chosen != EXACT_FACE) {
            let declined = plan.play(player, &setup, Some([Answer::Stop; 2]))?;
            let stop = declined.first_wait(Topic::Offer).map_or("", |offer| &offer.answer);
            let Answers { go, stop } = Answers::new(&offer.answer, stop).other_case();
            other_answers = vec![
                declined,
                plan.play(player, &setup, Some([Answer::Typed(&go), Answer::Go]))?,
                plan.play(player, &setup, Some([Answer::Typed(&stop), Answer::Stop]))?,
            ];
        }
        Ok(ShortGame { winner, face, goal, run, other_answers })
    }

    /// Returns the choices of the first game.
    pub fn choices(&self) -> Vec<&Wait> {
        let waits = self.run.waits.iter().take_while(|wait| wait.topic != Topic::Offer);
        waits.filter(|wait| wait.topic == Topic::Choice).collect()
    }

    /// Returns the human's final score by the rules.
    pub fn humans_score(&self) -> u32 {
        match self.winner {
            Seat::First => self.goal.next_multiple_of(self.face),
            Seat::Second => self.choices().len() as u32 * self.face,
        }
    }

    /// Returns the text from the answer that led to the last roll, up to the end of the game.
    pub fn ending(&self) -> Option<Range<usize>> {
        let is_hold = self.winner == Seat::Second;
        let last = self.choices().into_iter().rfind(|choice| choice.is_stop == is_hold)?;
        Some(self.run.after(last)..self.run.end_of_game()?)
    }

    /// Returns the result, if the game ended with the winner that was planned. A broken rule can
    /// change that, so unless the program `keeps_rules`, its own scores must agree.
    pub fn finish(&self, keeps_rules: bool) -> Option<Finish<'_>> {
        let ShortGame { winner, face, goal, run, .. } = self;
        // Once the chosen dice are used up, the game is random.
        let ending = self.ending().filter(|_| run.draws.len() < SAME_DICE)?;
        let humans = self.humans_score();
        let agrees = match winner {
            Seat::First => {
                let is_one_turn = self.choices().len() as u32 * face <= humans;
                let highest = run.numbers_in(ending.clone()).into_iter().max();
                is_one_turn && (keeps_rules || highest == Some(humans))
            }
            Seat::Second => {
                let shows_loss = self.shows_loss(ending.clone())?;
                // The last draw must not be a roll with which the human could win.
                humans + face < *goal && (keeps_rules || shows_loss)
            }
        };
        let is_exact = goal.is_multiple_of(*face);
        agrees.then_some(Finish { outcome: Outcome::Won(*winner), is_exact, run, ending })
    }

    /// Returns true if the program's own numbers say that the computer's last turn won. Returns
    /// `None` if the ending has no draw.
    fn shows_loss(&self, ending: Range<usize>) -> Option<bool> {
        let ShortGame { face, goal, run, .. } = self;
        let draws = Vec::from_iter(run.draws.iter().filter(|draw| ending.contains(&draw.at)));
        let before = run.numbers_in(ending.start..draws.first()?.at);
        let after = run.numbers_in(draws.last()?.at..ending.end);
        let (humans, points) = (self.humans_score(), face * draws.len() as u32);
        // The last die or pot may be the same as the human's score.
        let as_roll = usize::from([*face, points].contains(&humans));
        let has_humans = after.iter().filter(|&&number| number == humans).count() > as_roll;
        let by_final_scores = has_humans && after.iter().any(|number| number >= goal);
        let is_one_turn = points <= CLASSIC_POT.next_multiple_of(*face);
        let reaches_goal = before.iter().any(|&score| score >= goal.saturating_sub(points));
        // Any other score there may be the human's, whose roll has ended the game.
        let is_computers = |&number: &u32| number <= points || before.contains(&(number - points));
        let by_last_turn = before.contains(&humans) && is_one_turn && reaches_goal;
        Some(by_final_scores || (by_last_turn && after.iter().all(is_computers)))
    }

    /// Returns the part from the first offer to the second game's first choice, unless that game
    /// was over before it.
    pub fn start_of_rematch(&self) -> Option<Stretch<'_>> {
        let offer = self.run.first_wait(Topic::Offer)?;
        let is_same_offer =
            self.run.waits_about(Topic::Offer).all(|later| later.draws == offer.draws);
        let mut stretch = Stretch::all(&self.run).nth(self.choices().len())?;
        stretch.text.start = self.run.after(offer);
        is_same_offer.then_some(stretch)
    }
}
