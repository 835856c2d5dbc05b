//! Short games of Pig in which every die shows the same face. An extra draw changes nothing in them
//! and nobody busts, so a program with a broken rule can usually still play them.

use std::ops::Range;

use super::player::{Answer, MAX_OFFERS_AFTER_GAME, Player};
use super::probe::Probe;
use super::program::Setup;
use super::run::{Answers, Finish, Run, Topic, Wait};
use crate::engine::rules::{Face, Outcome, Seat};
use crate::engine::strategy::CLASSIC_POT;
use crate::grade::GradeError;

/// The rolls of each of the human's long turns.
pub const LONG_TURN_ROLLS: usize = 3;
const LONG_TURNS: usize = 2;
/// The turns that the human takes to win, if a program does not stop after the first.
const MAX_TURNS_TO_WIN: usize = 3;
/// The face that reaches most goals exactly.
const EXACT_FACE: u32 = 5;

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

/// All the short games of one program. One that its answers cannot play is left out.
#[derive(Default)]
pub struct ShortGames {
    /// The face that the program shows for a six.
    pub face: u32,
    pub goal: u32,
    pub win: Option<ShortGame>,
    pub loss: Option<ShortGame>,
    /// The same two games on fives, which end at exactly the goal.
    pub exact: Vec<ShortGame>,
    /// The game in which the human twice holds after three rolls.
    pub long_turns: Option<Run>,
}

/// How the human plays.
struct Plan {
    setup: Setup,
    rolls_per_turn: usize,
    max_turns: usize,
}

impl Plan {
    /// Plays until the first choice of a second game. `at_offers` are the answers to the first
    /// offer and to any later one.
    fn play(&self, player: &mut Player, at_offers: Option<[Answer; 2]>) -> Result<Run, GradeError> {
        player.play(&self.setup, |run, topic| {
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

impl ShortGames {
    pub(super) fn play(
        player: &mut Player,
        baseline: &Probe,
        face: u32,
    ) -> Result<ShortGames, GradeError> {
        let goal = player.habits.rules.goal();
        let mut games = ShortGames { face, goal, ..ShortGames::default() };
        if baseline.rolls() {
            games.win = Some(ShortGame::play(player, Seat::First, Face::MAX_PIPS, face)?);
        }
        if baseline.passes_turn() {
            games.loss = Some(ShortGame::play(player, Seat::Second, Face::MAX_PIPS, face)?);
        }
        if baseline.rolls() && baseline.passes_turn() {
            let setup = Setup::all(Face::MAX_PIPS);
            let plan = Plan { setup, rolls_per_turn: LONG_TURN_ROLLS, max_turns: LONG_TURNS };
            games.long_turns = Some(plan.play(player, None)?);
            for winner in Seat::BOTH.into_iter().filter(|_| goal.is_multiple_of(EXACT_FACE)) {
                games.exact.push(ShortGame::play(player, winner, EXACT_FACE, EXACT_FACE)?);
            }
        }
        Ok(games)
    }

    pub fn win_and_loss(&self) -> impl Iterator<Item = &ShortGame> {
        self.win.iter().chain(&self.loss)
    }

    /// Returns the rolls that the computer makes in a turn, by the rules.
    pub fn computers_rolls(&self) -> u32 {
        CLASSIC_POT.div_ceil(self.face)
    }

    /// Returns true if the computer's first turn had the draws and the faces that were expected.
    /// Only then do the scores of a program that keeps the rules follow from the plan.
    pub fn went_as_planned(&self) -> bool {
        self.long_turns.as_ref().is_some_and(|run| {
            let hold = LONG_TURN_ROLLS - 1;
            let shown = run.reply_numbers(hold).unwrap_or_default();
            let rolls = self.computers_rolls() as usize;
            run.draws_in_reply(hold) == run.choice(0).map_or(0, |first| first.draws) * (rolls + 1)
                && shown.iter().filter(|&&number| number == self.face).count() >= rolls
        })
    }
}

impl ShortGame {
    /// Plays the game on dice that are all `chosen`, which the program shows as `face`.
    fn play(
        player: &mut Player,
        winner: Seat,
        chosen: u32,
        face: u32,
    ) -> Result<ShortGame, GradeError> {
        let goal = player.habits.rules.goal();
        let setup = Setup::all(chosen);
        let rolls_to_goal = goal.div_ceil(face) as usize;
        let plan = match winner {
            Seat::First => {
                Plan { setup, rolls_per_turn: rolls_to_goal, max_turns: MAX_TURNS_TO_WIN }
            }
            Seat::Second => Plan { setup, rolls_per_turn: 1, max_turns: rolls_to_goal },
        };
        let run = plan.play(player, Some([Answer::Go; 2]))?;
        let mut other_answers: Vec<Run> = Vec::new();
        if let Some(offer) = run.first_wait(Topic::Offer).filter(|_| chosen != EXACT_FACE) {
            let declined = plan.play(player, Some([Answer::Stop; 2]))?;
            let stop = declined.first_wait(Topic::Offer).map_or("", |offer| &offer.answer);
            let Answers { go, stop } = Answers::new(&offer.answer, stop).other_case();
            other_answers = vec![
                declined,
                plan.play(player, Some([Answer::Typed(&go), Answer::Go]))?,
                plan.play(player, Some([Answer::Typed(&stop), Answer::Stop]))?,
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
        let ending = self.ending()?;
        let shown = run.numbers_in(ending.clone());
        let highest = shown.iter().copied().max().unwrap_or(0);
        let draws = run.draws.iter().filter(|draw| ending.contains(&draw.at));
        let points = face * draws.count() as u32;
        let humans = self.humans_score();
        let agrees = match winner {
            Seat::First => {
                let is_one_turn = self.choices().len() as u32 * face <= humans;
                is_one_turn && (keeps_rules || highest == humans)
            }
            Seat::Second => {
                // One of the computer's pots may be the same as the human's score.
                let as_pot = usize::from(humans <= points);
                let shows_score = shown.iter().filter(|&&number| number == humans).count() > as_pot;
                let shows_loss = shows_score && highest.saturating_add(points) >= *goal;
                // The last draw must not be a roll with which the human could win.
                points > 0 && humans + face < *goal && (keeps_rules || shows_loss)
            }
        };
        agrees.then_some(Finish { outcome: Outcome::Won(*winner), run, ending })
    }

    /// Returns the first choice of the second game, unless that game was over before it.
    pub fn first_choice_of_rematch(&self) -> Option<&Wait> {
        let offer = self.run.first_wait(Topic::Offer)?;
        let is_same_offer =
            self.run.waits_about(Topic::Offer).all(|later| later.draws == offer.draws);
        self.run.choice(self.choices().len()).filter(|_| is_same_offer)
    }
}
