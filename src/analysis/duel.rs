//! Plays two computer strategies against each other and reports the results.

use serde::Serialize;

use super::numbers::percent_to;
use crate::engine::dice::Dice;
use crate::engine::rules::{BySeat, Game, Move, Outcome, Rules, Seat};
use crate::engine::solver::Solution;
use crate::engine::strategy::Strategy;

/// A game is abandoned after this many rounds, because some strategies almost never finish.
const MAX_ROUNDS: u32 = 10_000;

/// A series of games between two strategies, with the results so far.
pub struct Duel {
    sides: BySeat<Strategy>,
    solution: Solution,
    dice: Dice,
    wins: BySeat<u64>,
    ties: u64,
    unfinished: u64,
}

/// The first strategy's share of the finished games, with its 95% confidence interval.
struct WinShare {
    share: f64,
    low: f64,
    high: f64,
}

/// The output of `duel --json`. Its keys are promised to stay.
#[derive(Serialize)]
pub struct DuelJson {
    games: u64,
    first_wins: u64,
    second_wins: u64,
    ties: u64,
    unfinished: u64,
    first_share: Option<f64>,
    interval: Option<[f64; 2]>,
}

impl Duel {
    pub fn new(rules: Rules, sides: BySeat<Strategy>, seed: u64) -> Duel {
        Duel {
            sides,
            solution: Solution::new(rules),
            dice: Dice::seeded(seed),
            wins: BySeat::default(),
            ties: 0,
            unfinished: 0,
        }
    }

    pub fn play(&mut self, games: u64) {
        for _ in 0..games {
            match self.play_one() {
                Some(Outcome::Won(winner)) => self.wins[winner] += 1,
                Some(Outcome::Tie) => self.ties += 1,
                None => self.unfinished += 1,
            }
        }
    }

    /// Plays one game. Returns `None` if it was abandoned.
    fn play_one(&mut self) -> Option<Outcome> {
        let mut game = Game::new(self.solution.rules(), Seat::First);
        while !game.is_over() && game.round() <= MAX_ROUNDS {
            let roll = self.dice.roll(game.kind()).ok()?;
            game.apply(Move::Roll(roll)).ok()?;
            if let Some(chooser) = game.chooser() {
                let choice = self.sides[chooser].choose(&game, &self.solution);
                game.apply(Move::Choose(choice)).ok()?;
            }
        }
        game.outcome()
    }

    fn finished(&self) -> u64 {
        self.wins.first + self.wins.second + self.ties
    }

    /// Returns the first strategy's share, or `None` if no game finished. It uses Wilson's
    /// interval, which is accurate even for few games and for shares near 0 or 1.
    fn share(&self) -> Option<WinShare> {
        /// The standard normal quantile for a two-sided 95% interval.
        const Z: f64 = 1.959_963_984_540_054;
        if self.finished() == 0 {
            return None;
        }
        let games = self.finished() as f64;
        let share = (self.wins.first as f64 + self.ties as f64 / 2.0) / games;
        let z2_over_n = Z * Z / games;
        let center = (share + z2_over_n / 2.0) / (1.0 + z2_over_n);
        let half_width = (z2_over_n * share * (1.0 - share) + z2_over_n * z2_over_n / 4.0).sqrt()
            / (1.0 + z2_over_n);
        let low = (center - half_width).clamp(0.0, share);
        let high = (center + half_width).clamp(share, 1.0);
        Some(WinShare { share, low, high })
    }

    pub fn json(&self) -> DuelJson {
        DuelJson {
            games: self.finished() + self.unfinished,
            first_wins: self.wins.first,
            second_wins: self.wins.second,
            ties: self.ties,
            unfinished: self.unfinished,
            first_share: self.share().map(|first| first.share),
            interval: self.share().map(|first| [first.low, first.high]),
        }
    }

    pub fn text(&self) -> String {
        let BySeat { first, second } = self.sides;
        let row = |name: &str, count: u64| format!("  {name:32}{count:>10}");
        let conclusion = match self.share() {
            Some(WinShare { share, low, high }) => format!(
                "The first's share is {} (95% interval {} to {}).",
                percent_to(2, share),
                percent_to(2, low),
                percent_to(2, high),
            ),
            None => "No game finished.".into(),
        };
        let lines = [
            format!("{}: {first} (moving first) against {second}", self.solution.rules()),
            row("games", self.finished() + self.unfinished),
            row(&format!("won by the first, {first}"), self.wins.first),
            row(&format!("won by the second, {second}"), self.wins.second),
            row("tied", self.ties),
            row(&format!("unfinished after {MAX_ROUNDS} rounds"), self.unfinished),
            conclusion,
        ];
        lines.join("\n")
    }
}
