//! The legend as the report shows it: each meaning in words, with examples from the text.

use serde::Serialize;

use crate::check::finding::quote;
use crate::check::judge::describe_result;
use crate::check::legend::{Cue, Legend, Meaning, Owner, Quantity};
use crate::check::phrase::Run;
use crate::engine::rules::GameKind;
use crate::engine::transcript::seat_name;

const MAX_EXAMPLES: usize = 3;
/// The most neighbouring phrases that an example includes on each side.
const MAX_NEIGHBOURS: usize = 4;

/// One line of the legend in a report.
#[derive(Serialize)]
pub struct Reading {
    pub meaning: String,
    pub examples: Vec<String>,
}

/// Returns the readings in alphabetical order, with the first example of each form.
pub fn list(kind: GameKind, legend: &Legend, runs: &[Run]) -> Vec<Reading> {
    let mut is_listed = vec![false; legend.meanings.len()];
    let mut readings: Vec<Reading> = Vec::new();
    for run in runs {
        for (index, phrase) in run.phrases.iter().enumerate() {
            if std::mem::replace(&mut is_listed[phrase.form], true) {
                continue;
            }
            let Some(meaning) = describe(legend.of(phrase), kind) else { continue };
            let example = example(run, index);
            match readings.iter_mut().find(|reading| reading.meaning == meaning) {
                None => readings.push(Reading { meaning, examples: vec![example] }),
                Some(Reading { examples, .. }) => {
                    if examples.len() < MAX_EXAMPLES && !examples.contains(&example) {
                        examples.push(example);
                    }
                }
            }
        }
    }
    readings.sort_by(|one, other| one.meaning.cmp(&other.meaning));
    readings
}

/// Quotes a phrase. Fragments such as `, 6` are joined to the words that they continue.
fn example(run: &Run, index: usize) -> String {
    let is_opening = |ch: char| ch.is_alphabetic() || ch == '(';
    let joins_next = |&index: &usize| {
        run.shares_line_with_next(index)
            && run.phrases[index].number.is_some()
            && !run.text_between(index + 1, index + 1).starts_with(is_opening)
    };
    let first = index - (0..index).rev().take(MAX_NEIGHBOURS).take_while(joins_next).count();
    let last = index + (index..).take(MAX_NEIGHBOURS).take_while(joins_next).count();
    let quoted = quote(&run.text_between(first, last).replace('\t', " "));
    quoted.split_whitespace().collect::<Vec<&str>>().join(" ")
}

/// Returns a meaning in words, or `None` for a phrase that means nothing.
fn describe(meaning: Meaning, kind: GameKind) -> Option<String> {
    let stake = kind.stake_name();
    Some(match meaning.quantity {
        Quantity::Nothing => return describe_cue(meaning, kind),
        Quantity::Unknown => "not understood".into(),
        Quantity::Die => "a die".into(),
        Quantity::DieAgain => "the same die again".into(),
        Quantity::Stake => format!("the {stake}"),
        Quantity::StakeBeforeRoll => format!("the {stake} before the roll"),
        Quantity::Score(owner) => format!("the {}'s score", owner_name(owner)),
        Quantity::ScoreWithStake(owner) => format!("the {}'s score + {stake}", owner_name(owner)),
        Quantity::ScoreBeforeRoll => format!("score + {stake} before the roll"),
        Quantity::Needed(owner) => format!("what the {} needs", owner_name(owner)),
        Quantity::Lead => "the lead".into(),
        Quantity::RoundPlayed | Quantity::RoundInPlay => "the round".into(),
        Quantity::TurnInPlay => "the number of the turn".into(),
    })
}

fn describe_cue(meaning: Meaning, kind: GameKind) -> Option<String> {
    Some(match meaning.cue {
        Cue::Nothing | Cue::Pause | Cue::Farewell => return None,
        Cue::Turn(seat) => format!("the {}'s turn", seat_name(seat)),
        Cue::EndOfTurn => "the end of a turn".into(),
        Cue::EndOfRound => "the end of a round".into(),
        Cue::Bust(_) => "a bust".into(),
        Cue::Ones(1) => "a single one".into(),
        Cue::Ones(count) => format!("{count} ones"),
        Cue::Chose(choice) => format!("the choice to {}", choice.verb(kind)),
        Cue::Prompt => "the prompt".into(),
        Cue::WinnerLine | Cue::EndOfGame => {
            meaning.claim.map_or("the end of a game".into(), describe_result)
        }
        Cue::PlayAgain => "the offer of a rematch".into(),
    })
}

fn owner_name(owner: Owner) -> &'static str {
    match owner {
        Owner::Seat(seat) => seat_name(seat),
        Owner::Mover => "roller",
        Owner::Opponent => "other player",
    }
}
