//! The opponents that the menu offers.

use crate::engine::players::Opponent;
use crate::engine::rules::Kind;
use crate::engine::strategy::{self, Offer};

pub struct Offered {
    pub opponent: Opponent,
    pub level: String,
    pub about: &'static str,
}

impl Offered {
    /// How hard it is comes first, because a name says little: `cautious` is the easiest in Pig and
    /// nearly perfect in Bank.
    pub fn label(&self) -> String {
        match self.opponent {
            Opponent::Computer(strategy) => format!("{} ({strategy})", self.level),
            Opponent::Human => self.level.clone(),
        }
    }
}

/// The computer's ways from easiest to hardest, and then a second person.
pub fn offered(kind: Kind) -> Vec<Offered> {
    let describe = |it: Offer| Offered {
        opponent: Opponent::Computer(it.strategy),
        level: it.level.to_string(),
        about: it.about,
    };
    let mut offered: Vec<Offered> = strategy::offers(kind).into_iter().map(describe).collect();
    let about = "Player 1 and Player 2 take turns at this keyboard.";
    offered.push(Offered { opponent: Opponent::Human, level: "two players".into(), about });
    offered
}

/// An opponent from a settings file need not be one of those on offer.
pub fn describe(opponent: Opponent, kind: Kind) -> Offered {
    let known = offered(kind).into_iter().find(|offered| offered.opponent == opponent);
    known.unwrap_or(Offered { opponent, level: "custom".into(), about: "" })
}
