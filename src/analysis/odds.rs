//! The chances in one position, in words and as JSON. The first seat is the human's.

use serde_json::{Map, Value, json};

use super::figures::percent;
use crate::engine::rules::bank::{LEAST_SUM, MOST_SUM};
use crate::engine::rules::{BySeat, Choice, Game, Kind, Rules, Seat, Unreachable};
use crate::engine::solver::{Advice, EQUAL, Solution};

/// Such as "roll 68.1%, hold 67.9%: roll is better".
pub fn compare(advice: &Advice, kind: Kind) -> String {
    let roll = percent(advice.roll);
    let keep = percent(advice.keep);
    let best = advice.best.verb(kind);
    let verdict = if (advice.roll - advice.keep).abs() <= EQUAL { "as good" } else { "better" };
    format!("roll {roll}, {} {keep}: {best} is {verdict}", Choice::Keep.verb(kind))
}

pub fn text(game: &Game, solution: &Solution) -> String {
    let BySeat { first, second } = game.scores();
    let mover = name(game.turn());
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
        let choices = compare(&advice, game.kind());
        text += &format!("\nThe human's chance after each choice: {choices} for the {mover}.");
    }
    text
}

pub fn json(game: &Game, solution: &Solution) -> Value {
    let advice = solution.advice(game, Seat::First);
    let mut choices = Map::new();
    if let Some(advice) = advice {
        for choice in Choice::BOTH {
            choices.insert(choice.verb(game.kind()).into(), advice.after(choice).into());
        }
    }
    json!({
        "human_chance": solution.chance(game, Seat::First),
        "best": advice.map(|advice| advice.best.verb(game.kind())),
        "choices": choices,
    })
}

pub fn explain(why: Unreachable, rules: Rules) -> String {
    match why {
        Unreachable::ScoreTooHigh { seat, most } => {
            format!("the {}'s score here must be from 0 to {most}", name(seat))
        }
        Unreachable::NoSuchScore(score) => format!("no game of {rules} has a score of {score}"),
        Unreachable::PotTooSmall => "a 1 is a bust, so no pot is less than 2".into(),
        Unreachable::PotWouldHaveWon { most } => {
            format!("a pot of {} or more would have won the game already", most + 1)
        }
        Unreachable::NoSuchSum => format!("the sum must be from {LEAST_SUM} to {MOST_SUM}"),
    }
}

fn name(seat: Seat) -> &'static str {
    match seat {
        Seat::First => "human",
        Seat::Second => "computer",
    }
}
