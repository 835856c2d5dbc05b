//! Setting up a position directly.

use super::bank::{LEAST_SUM, MOST_SUM};
use super::{BySeat, Game, Kind, Phase, Rules, Seat};

/// Why play could not lead to a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreachable {
    ScoreTooHigh { seat: Seat, most: u32 },
    NoSuchScore(u32),
    PotTooSmall,
    PotWouldHaveWon { most: u32 },
    NoSuchSum,
}

impl Game {
    /// The start of a turn.
    pub fn at(rules: Rules, scores: BySeat<u32>, turn: Seat) -> Result<Game, Unreachable> {
        let game = Game::assume(rules, scores, turn);
        for seat in Seat::BOTH {
            game.check_score(seat)?;
        }
        Ok(game)
    }

    /// The same turn, at the choice over `stake`.
    pub fn offered(self, stake: u32) -> Result<Game, Unreachable> {
        match self.kind() {
            Kind::Pig => {
                let most = (self.goal() - 1).saturating_sub(self.score(self.turn));
                if stake < 2 {
                    return Err(Unreachable::PotTooSmall);
                }
                if stake > most {
                    return Err(Unreachable::PotWouldHaveWon { most });
                }
            }
            Kind::Bank => {
                if !(LEAST_SUM..=MOST_SUM).contains(&stake) {
                    return Err(Unreachable::NoSuchSum);
                }
            }
        }
        Ok(self.assume_offer(stake))
    }

    /// As [`Game::at`], whether or not play could lead there. This is for following a faulty program;
    /// no solver may be asked about the result.
    pub fn assume(rules: Rules, scores: BySeat<u32>, turn: Seat) -> Game {
        Game { scores, turn, ..Game::new(rules, turn) }
    }

    /// As [`Game::offered`], and as unchecked as [`Game::assume`].
    pub fn assume_offer(self, stake: u32) -> Game {
        Game { stake, phase: Phase::Choosing, ..self }
    }

    fn check_score(&self, seat: Seat) -> Result<(), Unreachable> {
        let score = self.score(seat);
        // Only while the second seat has its last turn of Bank does play go on past the goal.
        let may_be_past_goal =
            self.kind() == Kind::Bank && seat == Seat::First && self.turn == Seat::Second;
        let most = if may_be_past_goal { self.goal() - 1 + MOST_SUM } else { self.goal() - 1 };
        if score > most {
            return Err(Unreachable::ScoreTooHigh { seat, most });
        }
        let occurs = match self.kind() {
            // Pig scores two or more at a time.
            Kind::Pig => score != 1,
            // Bank gets below its least sum only by halving.
            Kind::Bank => score >= LEAST_SUM || 2 * score < self.goal(),
        };
        if occurs { Ok(()) } else { Err(Unreachable::NoSuchScore(score)) }
    }
}
