//! Games of Bank whose dice are chosen one by one, so that they show one ending or one rare case.

use super::player::{Answer, MAX_OFFERS_AFTER_GAME, Player};
use super::program::Setup;
use super::run::{Finish, Run, Topic, shows_both};
use crate::engine::rules::bank::MAX_SUM;
use crate::engine::rules::{Choice, Face, Game, Move, Roll, Rules, Seat};
use crate::grade::GradeError;

/// The final score of a player who banks one high sum, and then only busts.
const BANKS_ONCE: u32 = 17;
const BUST: [u32; 3] = [1, 3, 4];

/// A game of Bank in which both players bank every sum, and a program's run of it.
pub struct Script {
    pub dice: Vec<u32>,
    /// The position after the last roll, by the rules.
    pub end: Game,
    pub run: Run,
}

impl Script {
    /// Has a program play the scripts that reach each ending, and those that show the rare rolls.
    pub(super) fn play_all(player: &mut Player) -> Result<Vec<Script>, GradeError> {
        let rules = player.habits.rules;
        let goal = rules.goal();
        let endings = [
            [goal + 2, BANKS_ONCE],
            [BANKS_ONCE, goal + 2],
            [goal, BANKS_ONCE],
            [BANKS_ONCE, goal],
            // Even a picky computer banks three sixes.
            [goal.next_multiple_of(MAX_SUM); 2],
            [goal + 1, goal + 3],
            [goal + 3, goal + 1],
        ];
        let mut scripts = Vec::from(endings.map(|scores| Script::to_scores(rules, scores)));
        for two_ones in [[1, 1, 4], [1, 5, 1], [3, 1, 1]] {
            let rounds = [[6, 6, 5], two_ones, [6, 5, 6], [1, 1, 1], [5, 6, 6], two_ones];
            scripts.push(Script::new(rules, rounds.into_iter().flat_map(|roll| [roll; 2])));
        }
        for script in &mut scripts {
            let setup = Setup { dice: script.dice.clone(), ..Setup::default() };
            script.run = player.play(&setup, |run, topic| {
                let offers = run.waits_about(Topic::Offer).count();
                let may_answer =
                    offers == 0 || (topic == Topic::Offer && offers <= MAX_OFFERS_AFTER_GAME);
                may_answer.then_some(Answer::Stop)
            })?;
        }
        Ok(scripts)
    }

    /// Returns the result, if the program's game ended with the script's. Unless the program
    /// `keeps_rules`, it must also show the script's scores.
    pub fn finish(&self, keeps_rules: bool) -> Option<Finish<'_>> {
        let Script { dice, end, run } = self;
        let last_roll = run.text[..run.draw_at(dice.len() - 1)].rfind('\n').map_or(0, |at| at + 1);
        let ending = last_roll..run.end_of_game()?;
        let has_scores = shows_both(&run.numbers_in(ending.clone()), end.scores());
        // One more draw may choose a farewell.
        let agrees = match run.draws.len().checked_sub(dice.len())? {
            0 => has_scores || (keeps_rules && self.was_asked_as_expected()),
            1 => has_scores,
            _ => false,
        };
        let is_exact = end.scores().first.max(end.scores().second) == end.goal();
        agrees.then_some(Finish { outcome: end.outcome()?, is_exact, run, ending })
    }

    /// Returns true if the human was asked after each of their safe rolls, and at no other time.
    fn was_asked_as_expected(&self) -> bool {
        let humans_rolls = (1..).zip(self.dice.chunks(3)).step_by(2);
        let expected =
            humans_rolls.filter(|(_, roll)| !roll.contains(&1)).map(|(rolls, _)| 3 * rolls);
        self.run.waits_about(Topic::Choice).map(|wait| wait.draws).eq(expected)
    }

    /// Returns a game that ends at these scores. The sums are high, so that any sensible
    /// computer banks them.
    fn to_scores(rules: Rules, targets: [u32; 2]) -> Script {
        let rounds = targets[0].max(targets[1]).div_ceil(MAX_SUM);
        let roll = move |round: u32, target: u32| match (round, target) {
            (0, BANKS_ONCE) => [6, 6, 5],
            (_, BANKS_ONCE) => BUST,
            // This spreads the target evenly over the rounds, and each sum over the dice.
            _ => [0, 1, 2].map(|die| ((target + round) / rounds + die) / 3),
        };
        Script::new(rules, (0..rounds).flat_map(|round| targets.map(|target| roll(round, target))))
    }

    /// Plays one roll for each turn, until the rolls run out or the game is over.
    pub fn new(rules: Rules, rolls: impl Iterator<Item = [u32; 3]>) -> Script {
        let mut end = Game::new(rules, Seat::First);
        let mut dice: Vec<u32> = Vec::new();
        for pips in rolls {
            let roll = Roll::Three(pips.map(|pips| Face::from_index(u64::from(pips) - 1)));
            if end.apply(Move::Roll(roll)).is_ok() {
                dice.extend(pips);
            }
            // A roll with a 1 leaves nothing to bank.
            let _ = end.apply(Move::Choose(Choice::Keep));
        }
        Script { dice, end, run: Run::default() }
    }
}
