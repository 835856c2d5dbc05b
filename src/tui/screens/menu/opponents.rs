//! The opponents that the menu offers.

use crate::engine::players::Opponent;
use crate::engine::rules::Kind;
use crate::engine::strategy::Strategy;

pub struct Offered {
    pub opponent: Opponent,
    pub level: &'static str,
    pub about: &'static str,
}

impl Offered {
    /// How hard it is comes first, because a name says little: `cautious` is the easiest in Pig and
    /// nearly perfect in Bank.
    pub fn label(&self) -> String {
        match self.opponent {
            Opponent::Computer(strategy) => format!("{} ({strategy})", self.level),
            Opponent::Human => self.level.into(),
        }
    }
}

fn computer(strategy: Strategy, level: &'static str, about: &'static str) -> Offered {
    Offered { opponent: Opponent::Computer(strategy), level, about }
}

/// The computer's ways from easiest to hardest, and then a second person.
pub fn offered(kind: Kind) -> Vec<Offered> {
    use Strategy::{Cautious, Classic, HoldAt, Perfect};
    let mut offered = match kind {
        Kind::Pig => vec![
            computer(Cautious, "easiest", "Holds after one roll, and seldom wins."),
            computer(HoldAt(10), "easy", "Holds at a pot of 10, which is too soon."),
            computer(Classic, "medium", "Holds at a pot of 20: sound, but blind to the score."),
            computer(Perfect, "hardest", "Always makes the best choice. Luck can still beat it."),
        ],
        Kind::Bank => vec![
            computer(HoldAt(12), "easy", "Banks only 12 or more, which is too greedy."),
            computer(Classic, "medium", "Holds out for big sums when behind, and that costs it."),
            computer(Cautious, "hard", "Banks every sum, which in Bank is almost perfect."),
            computer(
                Perfect,
                "hardest",
                "Always makes the best choice, but barely beats cautious.",
            ),
        ],
    };
    let about = "Player 1 and Player 2 take turns at this keyboard.";
    offered.push(Offered { opponent: Opponent::Human, level: "two players", about });
    offered
}

/// An opponent from a settings file need not be one of those on offer.
pub fn describe(opponent: Opponent, kind: Kind) -> Offered {
    let known = offered(kind).into_iter().find(|offered| offered.opponent == opponent);
    known.unwrap_or(Offered { opponent, level: "custom", about: "" })
}
