//! The computer's strategies.

use std::fmt;

use crate::game::bank::{LEAST_SUM, MOST_SUM};
use crate::game::{Choice, Game, Kind};
use crate::solver::Solution;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opponent {
    #[default]
    Classic,
    Cautious,
    HoldAt(u32),
    Perfect,
}

impl Opponent {
    pub fn parse(name: &str, kind: Kind) -> Result<Opponent, String> {
        let (least, most) = kind.pick((2, 500), (LEAST_SUM, MOST_SUM));
        let threshold = name.strip_prefix("hold-at-").and_then(|n| n.parse().ok());
        match (name, threshold) {
            ("classic", _) => Ok(Opponent::Classic),
            ("cautious", _) => Ok(Opponent::Cautious),
            ("perfect", _) => Ok(Opponent::Perfect),
            (_, Some(n)) if (least..=most).contains(&n) => Ok(Opponent::HoldAt(n)),
            _ => Err(format!(
                "{kind} has no opponent '{name:.20}'; choose classic, cautious, perfect \
                 or hold-at-N with N from {least} to {most}"
            )),
        }
    }

    /// Chooses for whoever's turn it is. `None` only from `perfect` without its solution.
    #[inline]
    pub fn choose(self, game: &Game, solution: Option<&Solution>) -> Option<Choice> {
        Some(Choice::keep_if(match (self, game.kind()) {
            (Opponent::Classic, Kind::Pig) => game.stake() >= 20,
            (Opponent::Classic, Kind::Bank) => classic_banks(game),
            (Opponent::Cautious, _) => true,
            (Opponent::HoldAt(least), _) => game.stake() >= least,
            (Opponent::Perfect, _) => solution?.advice(game)?.best == Choice::Keep,
        }))
    }
}

#[inline]
fn classic_banks(game: &Game) -> bool {
    let (own, rival) = (game.score(game.turn()), game.score(game.turn().other()));
    let sum = game.stake();
    if rival >= game.goal() {
        return own + sum >= rival || own + MOST_SUM < rival;
    }
    let wanted = match rival.saturating_sub(own) {
        30.. => 14,
        15.. => 10,
        _ => 7,
    };
    own + sum >= game.goal() || sum >= wanted
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Opponent::Classic => f.pad("classic"),
            Opponent::Cautious => f.pad("cautious"),
            Opponent::Perfect => f.pad("perfect"),
            Opponent::HoldAt(least) => f.pad(&format!("hold-at-{least}")),
        }
    }
}
