//! The chances in one position, in words and as JSON.

use serde_json::{Map, Value, json};

use crate::game::{Choice, Game, Kind};
use crate::solver::{Advice, EQUAL, Solution};

pub fn percent(chance: f64) -> String {
    format!("{:.1}%", chance * 100.0)
}

/// Such as "roll 68.1%, hold 67.9%: roll is better".
pub fn compare(advice: &Advice, kind: Kind) -> String {
    let (roll, keep) = (percent(advice.roll), percent(advice.keep));
    let verdict = if (advice.roll - advice.keep).abs() <= EQUAL { "as good" } else { "better" };
    let (keep_verb, best) = (Choice::Keep.verb(kind), advice.best.verb(kind));
    format!("roll {roll}, {keep_verb} {keep}: {best} is {verdict}")
}

pub fn text(game: &Game, solution: &Solution) -> String {
    let [human, computer] = game.scores();
    let (mover, advice) = (game.turn().pick("human", "computer"), solution.advice(game));
    let doing = match advice {
        Some(_) => format!("has a {} of {}", game.kind().stake_name(), game.stake()),
        None => "is about to roll".into(),
    };
    let mut text = format!(
        "{}: human {human}, computer {computer}; the {mover} {doing}.\n\
         With best play on both sides, the human's chance of winning is {}.",
        game.rules(),
        percent(solution.chance(game)),
    );
    if let Some(advice) = advice {
        let choices = compare(&advice, game.kind());
        text += &format!("\nThe human's chance after each choice: {choices} for the {mover}.");
    }
    text
}

pub fn json(game: &Game, solution: &Solution) -> Value {
    let (kind, advice) = (game.kind(), solution.advice(game));
    let choices: Map<String, Value> = Choice::BOTH
        .into_iter()
        .filter_map(|choice| Some((choice.verb(kind).into(), advice?.after(choice).into())))
        .collect();
    json!({
        "human_chance": solution.chance(game),
        "best": advice.map(|advice| advice.best.verb(kind)),
        "choices": choices,
    })
}
