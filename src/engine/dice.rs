//! The source of rolls: a seeded generator or a fixed list.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::rules::{Face, GameKind, Roll};

/// A source of dice.
#[derive(Clone)]
pub enum Dice {
    /// Random dice. The generator and the mapping to faces are fixed, because a seed must give the
    /// same dice in every release.
    Fair(Xoshiro256PlusPlus),
    Scripted(std::vec::IntoIter<Face>),
}

/// The error for a roll after the last scripted die.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the scripted dice ran out before the game ended")]
pub struct OutOfDice;

pub fn random_seed() -> u64 {
    rand::random()
}

impl Dice {
    pub fn seeded(seed: u64) -> Dice {
        Dice::Fair(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn scripted(faces: Vec<Face>) -> Dice {
        Dice::Scripted(faces.into_iter())
    }

    #[inline(always)]
    pub fn roll(&mut self, kind: GameKind) -> Result<Roll, OutOfDice> {
        Ok(match kind {
            GameKind::Pig => Roll::One(self.face()?),
            GameKind::Bank => Roll::Three([self.face()?, self.face()?, self.face()?]),
        })
    }

    #[inline(always)]
    fn face(&mut self) -> Result<Face, OutOfDice> {
        // This is rejection sampling, to avoid modulo bias.
        const UNBIASED_LIMIT: u64 = u64::MAX - u64::MAX % 6;
        match self {
            Dice::Scripted(faces) => faces.next().ok_or(OutOfDice),
            Dice::Fair(rng) => loop {
                let value = rng.next_u64();
                if value < UNBIASED_LIMIT {
                    return Ok(Face::from_index(value));
                }
            },
        }
    }
}
