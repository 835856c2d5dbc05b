//! Short games of Pig in which every die shows the same face. An extra draw changes nothing in them,
//! so a program with a broken rule can usually still play them.

use std::ops::Range;

use super::bust::Bust;
use super::player::{Answer, MAX_OFFERS_AFTER_GAME, Player};
use super::probe::Probe;
use super::program::{SAME_DICE, Setup};
use super::run::{Answers, Finish, Run, Topic, Wait};
use super::stretch::Stretch;
use crate::engine::rules::{Face, Outcome, Seat};
use crate::engine::strategy::CLASSIC_POT;
use crate::grade::GradeError;

/// The rolls of each of the human's long turns.
pub const LONG_TURN_ROLLS: usize = 3;
const LONG_TURNS: Plan = Plan { rolls_per_turn: LONG_TURN_ROLLS, max_turns: 2 };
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
    /// That game with a bust: the human's at once, the human's after a roll, and the computer's.
    pub busts: Vec<Bust>,
    /// The run in which the human loses, and then plays in the same way again.
    pub two_losses: Option<Run>,
}

/// How the human plays.
struct Plan {
    rolls_per_turn: usize,
    max_turns: usize,
}

impl Plan {
    /// Plays until the first choice of a second game. `at_offers` are the answers to the first
    /// offer and to any later one.
    fn play(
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
            games.long_turns = Some(LONG_TURNS.play(player, &Setup::all(Face::MAX_PIPS), None)?);
            games.busts = games.play_busts(player)?;
            let two_losses = play_two_losses(player)?;
            games.two_losses = Some(two_losses).filter(|run| run.draws.len() < SAME_DICE);
            for winner in Seat::BOTH.into_iter().filter(|_| goal.is_multiple_of(EXACT_FACE)) {
                games.exact.push(ShortGame::play(player, winner, EXACT_FACE, EXACT_FACE)?);
            }
        }
        Ok(games)
    }

    fn play_busts(&self, player: &mut Player) -> Result<Vec<Bust>, GradeError> {
        let Some(hold) = self.after_hold(0) else { return Ok(Vec::new()) };
        let draws = |choice: usize| hold.run.choice(choice).map_or(0, |wait| wait.draws);
        let first = self.round_of_busts() * LONG_TURN_ROLLS;
        let last = first + LONG_TURN_ROLLS - 1;
        let min_change = (hold.draws.len() / 2).max(2);
        let mut busts: Vec<Bust> = Vec::new();
        for (seat, draws) in [
            (Seat::First, draws(first) - draws(0)..draws(first)),
            (Seat::First, draws(first)..draws(first + 1)),
            (Seat::Second, draws(last)..draws(last + 1)),
        ] {
            let play = |setup: &Setup| LONG_TURNS.play(player, setup, None);
            busts.extend(Bust::find(seat, draws, hold.run, min_change, play)?);
        }
        Ok(busts)
    }

    /// Returns the round with the 1, counted from 0. The second is better if the game lasts beyond
    /// it, because its scores cannot be mistaken for an empty pot.
    pub fn round_of_busts(&self) -> usize {
        usize::from(self.after_hold(1).is_some())
    }

    /// Returns the part of the game of long turns from the hold in a round to the next choice.
    pub fn after_hold(&self, round: usize) -> Option<Stretch<'_>> {
        let stretch = Stretch::all(self.long_turns.as_ref()?).nth((round + 1) * LONG_TURN_ROLLS)?;
        (stretch.draws.len() > stretch.run.draws_in_reply(0)).then_some(stretch)
    }

    /// Returns true if this many draws include a turn of the computer, as those after a hold do.
    pub fn has_computers_turn(&self, draws: usize) -> bool {
        self.after_hold(0).is_some_and(|hold| draws >= hold.draws.len())
    }

    pub fn win_and_loss(&self) -> impl Iterator<Item = &ShortGame> {
        self.win.iter().chain(&self.loss)
    }

    /// Returns the rolls that the computer makes in a turn, by the rules.
    pub fn computers_rolls(&self) -> u32 {
        CLASSIC_POT.div_ceil(self.face)
    }

    /// Returns true if the first round had the draws and the faces that were expected. Only then do
    /// the scores of a program that keeps the rules follow from the plan.
    pub fn went_as_planned(&self) -> bool {
        let Some(hold) = self.after_hold(0) else { return false };
        let draws_per_roll = hold.run.choice(0).map_or(0, |first| first.draws);
        let faces = hold.numbers().into_iter().filter(|&number| number == self.face);
        let rolls = self.computers_rolls() as usize;
        let has_all_draws = hold.draws.len() == draws_per_roll * (rolls + 1);
        !hold.run.asks_before_die() && has_all_draws && faces.count() >= rolls
    }
}

/// The human holds after two rolls. That loses, but a score that is carried over then wins.
fn play_two_losses(player: &mut Player) -> Result<Run, GradeError> {
    let max_choices = player.habits.rules.goal() as usize;
    player.play(&Setup::all(Face::MAX_PIPS), |run, topic| {
        let choices = run.waits_about(Topic::Choice).count();
        let offers = run.waits_about(Topic::Offer).count();
        let is_between = run.first_wait(Topic::Offer).is_some_and(|it| it.draws == run.draws.len());
        match topic {
            Topic::Offer => (is_between && offers <= MAX_OFFERS_AFTER_GAME).then_some(Answer::Go),
            _ if choices > max_choices => None,
            _ => Some(if choices % 2 == 1 { Answer::Go } else { Answer::Stop }),
        }
    })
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

    /// Returns true if the program's own numbers say that the computer's last turn won. Returns `None`
    /// if the ending has no draw.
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

    /// Returns the part from the first offer to the second game's first choice, unless that game was
    /// over before it.
    pub fn start_of_rematch(&self) -> Option<Stretch<'_>> {
        let offer = self.run.first_wait(Topic::Offer)?;
        let is_same_offer =
            self.run.waits_about(Topic::Offer).all(|later| later.draws == offer.draws);
        let mut stretch = Stretch::all(&self.run).nth(self.choices().len())?;
        stretch.text.start = self.run.after(offer);
        is_same_offer.then_some(stretch)
    }
}
