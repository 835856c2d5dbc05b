//! Describes the chances in one position, as text or JSON. The human has the first seat.

use std::collections::BTreeMap;

use serde::Serialize;

use super::explanation::{self, Explanation};
use super::numbers::percent;
use super::threshold::{Band, Threshold};
use crate::engine::players::Opponent;
use crate::engine::rules::{BySeat, Choice, Game, GameKind, Seat};
use crate::engine::solver::Solution;
use crate::engine::transcript::seat_name;

/// The output of `odds --json`. Its keys are promised to stay.
#[derive(Serialize)]
pub struct OddsJson {
    human_chance: f64,
    best: Option<&'static str>,
    /// The human's chance after each choice.
    choices: BTreeMap<&'static str, f64>,
    /// The first and last stake of each range that the player whose turn it is should keep.
    keep_ranges: Vec<[u32; 2]>,
}

pub fn text(game: &Game, solution: &Solution) -> String {
    let BySeat { first, second } = game.scores();
    let mover = seat_name(game.turn());
    let explanation = Explanation::new(game, solution, Opponent::CLASSIC.name(game.turn()));
    let doing = match explanation {
        Some(_) => format!("has a {} of {}", game.kind().stake_name(), game.stake()),
        None => "is about to roll".into(),
    };
    let advice = match explanation {
        Some(explanation) => explanation.text("  "),
        None => {
            let bands = Threshold::new(game, solution).bands;
            // The rule for a whole turn says how long to roll in Pig, and what to bank in Bank.
            let is_rule = |band: &&Band| game.kind() == GameKind::Pig || band.best == Choice::Keep;
            let always_roll = Band { best: Choice::Roll, stakes: game.possible_stakes() };
            let band = bands.iter().find(is_rule).unwrap_or(&always_roll);
            format!("  {}", explanation::rule(game, band).replace('–', "-"))
        }
    };
    format!(
        "{}: human {first}, computer {second}; the {mover} {doing}.\n\
         With best play on both sides, the human's chance of winning is {}.\n\
         Advice for the {mover}:\n{advice}",
        game.rules(),
        percent(solution.chance(game, Seat::First)),
    )
}

pub fn json(game: &Game, solution: &Solution) -> OddsJson {
    let advice = solution.advice(game, Seat::First);
    let mut choices = BTreeMap::new();
    if let Some(advice) = advice {
        for choice in Choice::BOTH {
            choices.insert(choice.verb(game.kind()), advice.after(choice));
        }
    }
    let threshold = Threshold::new(game, solution);
    OddsJson {
        keep_ranges: threshold.keep_ranges().map(|range| [*range.start(), *range.end()]).collect(),
        human_chance: solution.chance(game, Seat::First),
        best: advice.map(|advice| advice.best.verb(game.kind())),
        choices,
    }
}
