//! Both games solved: the human's chance of winning with best play on both sides, a tie as half.

mod bank;
mod pig;

use crate::game::bank::{LEAST_SUM, MOST_SUM};
use crate::game::{ByPlayer, Choice, Game, Kind, Move, Outcome, Player, Rules};

/// Choices this close are equally good, and the player keeps.
pub const EQUAL: f64 = 1e-12;

/// Pig's also gives the chances in any game of Pig to a lower goal.
pub struct Solution {
    rules: Rules,
    chances: Chances,
}

enum Chances {
    Pig(pig::Chances),
    Bank(bank::Chances),
}

/// The human's chance after each choice, and the choice that is best for whoever makes it.
#[derive(Clone, Copy, Debug)]
pub struct Advice {
    pub roll: f64,
    pub keep: f64,
    pub best: Choice,
}

impl Advice {
    pub fn after(&self, choice: Choice) -> f64 {
        match choice {
            Choice::Roll => self.roll,
            Choice::Keep => self.keep,
        }
    }
}

impl Solution {
    pub fn new(rules: Rules) -> Solution {
        let goal = rules.goal() as usize;
        let chances = match rules.kind() {
            Kind::Pig => Chances::Pig(pig::Chances::solve(goal)),
            Kind::Bank => Chances::Bank(bank::Chances::solve(goal)),
        };
        Solution { rules, chances }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn chance(&self, game: &Game) -> f64 {
        match (game.outcome(), self.advice(game)) {
            (Some(Outcome::Won(winner)), _) => winner.pick(1.0, 0.0),
            (Some(Outcome::Tie), _) => 0.5,
            (_, Some(advice)) => advice.after(advice.best),
            _ => self.before_roll(game).clamp(0.0, 1.0),
        }
    }

    /// `None` where there is no choice.
    pub fn advice(&self, game: &Game) -> Option<Advice> {
        let after =
            |choice: Choice| Some(self.chance(&game.play(Move::Choose(choice)).ok()?.after));
        let (roll, keep) = (after(Choice::Roll)?, after(Choice::Keep)?);
        let gain_by_rolling = game.turn().pick(roll - keep, keep - roll);
        Some(Advice { roll, keep, best: Choice::keep_if(gain_by_rolling <= EQUAL) })
    }

    /// The least pot or sum that the human should keep at these scores, if any.
    pub fn least_kept(&self, scores: ByPlayer<u32>) -> Option<u32> {
        match &self.chances {
            Chances::Pig(chances) => {
                let [own, rival] = scores.0.map(|score| (self.rules.goal() - score) as usize);
                chances.least_pot_held(own, rival).map(|pot| pot as u32)
            }
            Chances::Bank(_) => (LEAST_SUM..=MOST_SUM).find(|&sum| {
                let game = Game::at(self.rules, scores, Player::Human, Some(sum)).ok();
                game.and_then(|game| self.advice(&game)).is_some_and(|it| it.best == Choice::Keep)
            }),
        }
    }

    fn before_roll(&self, game: &Game) -> f64 {
        let (turn, score) = (game.turn(), |player: Player| game.score(player) as usize);
        match &self.chances {
            Chances::Pig(chances) => {
                let [own, rival] = [turn, turn.other()].map(|it| game.goal() as usize - score(it));
                let movers = chances.rolling(own, rival, game.stake() as usize);
                turn.pick(movers, 1.0 - movers)
            }
            Chances::Bank(chances) => {
                chances.rolling(turn, score(Player::Human), score(Player::Computer))
            }
        }
    }
}
