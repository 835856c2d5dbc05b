//! Describes the chances in one position, as text or JSON. The human has the first seat.

use std::collections::BTreeMap;

use serde::Serialize;

use super::numbers::{MIN_MISTAKE_COST, percent, percent_to};
use super::threshold::Threshold;
use crate::engine::players::Opponent;
use crate::engine::rules::{BySeat, Choice, Game, GameKind, Seat};
use crate::engine::solver::{Advice, Solution};
use crate::engine::transcript::seat_name;

const HARDLY_MATTERS: &str = "it hardly matters";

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

/// Returns both chances and a conclusion, such as "roll 68.1%, hold 67.9%: roll is better".
pub fn compare(advice: &Advice, kind: GameKind) -> String {
    let chances = chances(advice, kind);
    match better(advice, kind) {
        Some(better) => format!("{chances}: {better} is better"),
        None => format!("{chances}: {HARDLY_MATTERS}"),
    }
}

/// Returns both chances, such as "roll 68.1%, hold 67.9%".
pub fn chances(advice: &Advice, kind: GameKind) -> String {
    let keep = Choice::Keep.verb(kind);
    // A second decimal is added if one choice is better but both would round to the same figure.
    let hides_the_gap =
        better(advice, kind).is_some() && percent(advice.roll) == percent(advice.keep);
    let show = |chance: f64| percent_to(1 + usize::from(hides_the_gap), chance);
    format!("roll {}, {keep} {}", show(advice.roll), show(advice.keep))
}

/// Returns the verb for the better choice, or `None` if the other would not be a mistake.
fn better(advice: &Advice, kind: GameKind) -> Option<&'static str> {
    (advice.gap() >= MIN_MISTAKE_COST).then(|| advice.best.verb(kind))
}

pub fn text(game: &Game, solution: &Solution) -> String {
    let BySeat { first, second } = game.scores();
    let mover = seat_name(game.turn());
    let advice = solution.advice(game, Seat::First);
    let doing = match advice {
        Some(_) => format!("has a {} of {}", game.kind().stake_name(), game.stake()),
        None => "is about to roll".into(),
    };
    let mut text = format!(
        "{}: human {first}, computer {second}; the {mover} {doing}.\n\
         With best play on both sides, the human's chance of winning is {}.",
        game.rules(),
        percent(solution.chance(game, Seat::First)),
    );
    if let Some(advice) = advice {
        let verdict = match better(&advice, game.kind()) {
            Some(better) => format!("{better} is better for the {mover}"),
            None => HARDLY_MATTERS.into(),
        };
        let chances = chances(&advice, game.kind());
        text += &format!("\nThe human's chance after each choice: {chances}: {verdict}.");
    }
    let threshold = Threshold::new(game, solution);
    format!("{text}\n{}", threshold.text(Opponent::CLASSIC.name(game.turn())))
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
