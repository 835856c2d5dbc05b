//! Plays all the games of Pig on chosen dice that the columns need.

use super::bust::Bust;
use super::player::{Answer, MAX_OFFERS_AFTER_GAME, Player};
use super::probe::Probe;
use super::program::{SAME_DICE, Setup};
use super::run::{Run, Topic};
use super::short_game::{EXACT_FACE, Plan, ShortGame};
use super::stretch::Stretch;
use crate::engine::rules::{Face, Seat};
use crate::engine::strategy::CLASSIC_POT;
use crate::grade::GradeError;

/// The rolls of each of the human's long turns.
pub const LONG_TURN_ROLLS: usize = 3;
const LONG_TURNS: Plan = Plan { rolls_per_turn: LONG_TURN_ROLLS, max_turns: 2 };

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
