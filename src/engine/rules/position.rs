//! Constructs a position from its scores, without playing up to it.

use std::ops::RangeInclusive;

use super::bank::{MAX_SUM, MIN_SUM};
use super::{BySeat, Game, GameKind, Phase, Rules, Seat};

const MIN_POT: u32 = 2;

/// The reason why no game can reach a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnreachablePosition {
    #[error("a score of {score} is too high; it must be from 0 to {max}")]
    ScoreTooHigh { score: u32, max: u32 },
    #[error("no game to this goal can have a score of {0}")]
    NoSuchScore(u32),
    #[error("a 1 is a bust, so no pot is less than 2")]
    PotTooSmall,
    #[error("a pot of {} or more would have won the game already", .max + 1)]
    PotWouldHaveWon { max: u32 },
    #[error("the sum must be from {} to {}", MIN_SUM, MAX_SUM)]
    NoSuchSum,
}

impl Game {
    /// Returns the position at the start of a turn.
    pub fn at(rules: Rules, scores: BySeat<u32>, turn: Seat) -> Result<Game, UnreachablePosition> {
        let game = Game::at_unchecked(rules, scores, turn);
        for seat in Seat::BOTH {
            game.check_score(seat)?;
        }
        Ok(game)
    }

    /// Returns the stakes that the player whose turn it is could be asked to keep.
    pub fn possible_stakes(&self) -> RangeInclusive<u32> {
        match self.kind() {
            GameKind::Pig => MIN_POT..=(self.goal() - 1).saturating_sub(self.score(self.turn)),
            GameKind::Bank => MIN_SUM..=MAX_SUM,
        }
    }

    /// Returns the same turn at the moment when the player may keep `stake`.
    pub fn with_stake(self, stake: u32) -> Result<Game, UnreachablePosition> {
        let stakes = self.possible_stakes();
        match self.kind() {
            _ if stakes.contains(&stake) => Ok(self.with_stake_unchecked(stake)),
            GameKind::Pig if stake < MIN_POT => Err(UnreachablePosition::PotTooSmall),
            GameKind::Pig => Err(UnreachablePosition::PotWouldHaveWon { max: *stakes.end() }),
            GameKind::Bank => Err(UnreachablePosition::NoSuchSum),
        }
    }

    /// Like [`Game::at`], but allows positions that no game can reach. It is for following a
    /// student's faulty program. The result must not be passed to a solver.
    pub fn at_unchecked(rules: Rules, scores: BySeat<u32>, turn: Seat) -> Game {
        Game { scores, turn, ..Game::new(rules, turn) }
    }

    /// Like [`Game::with_stake`], but allows any stake. The result must not be passed to a solver.
    pub fn with_stake_unchecked(self, stake: u32) -> Game {
        Game { stake, phase: Phase::Choosing, ..self }
    }

    fn check_score(&self, seat: Seat) -> Result<(), UnreachablePosition> {
        let score = self.score(seat);
        // A score can be past the goal only during the second seat's last turn of Bank.
        let may_be_past_goal =
            self.kind() == GameKind::Bank && seat == Seat::First && self.turn == Seat::Second;
        let max = if may_be_past_goal { self.goal() - 1 + MAX_SUM } else { self.goal() - 1 };
        if score > max {
            return Err(UnreachablePosition::ScoreTooHigh { score, max });
        }
        let occurs = match self.kind() {
            GameKind::Pig => score == 0 || score >= MIN_POT,
            // In Bank, a score below the smallest sum can come only from halving.
            GameKind::Bank => score >= MIN_SUM || 2 * score < self.goal(),
        };
        if occurs { Ok(()) } else { Err(UnreachablePosition::NoSuchScore(score)) }
    }
}
