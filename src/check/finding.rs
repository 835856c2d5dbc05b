//! What the check can find.

use serde::Serialize;

use super::phrase::Run;
use crate::engine::rules::{GameKind, Rules};
use crate::engine::strategy::CLASSIC_POT;
use crate::input::text::sanitize;

const MAX_QUOTE_CHARS: usize = 100;
const LINES_BEFORE: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Fault,
    Note,
    Wording,
    Unreadable,
}

/// Its name in kebab case is the `rule` of the JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    Die,
    Sum,
    Pot,
    Ones,
    Score,
    Round,
    TurnOrder,
    Starter,
    ComputerRollsOn,
    ComputerHoldsEarly,
    PlaysOn,
    StopsEarly,
    Winner,
    NoReset,
    RollsAtGoal,
    NoPause,
    NoWinnerLine,
    MissingFace,
    Repeat,
    Wording,
    NotUnderstood,
    CutShort,
    NoGame,
}

impl Rule {
    pub fn class(self) -> Class {
        match self {
            Rule::Die
            | Rule::Sum
            | Rule::Pot
            | Rule::Ones
            | Rule::Score
            | Rule::Round
            | Rule::TurnOrder
            | Rule::Starter
            | Rule::ComputerRollsOn
            | Rule::ComputerHoldsEarly
            | Rule::PlaysOn
            | Rule::StopsEarly
            | Rule::Winner
            | Rule::NoReset => Class::Fault,
            Rule::RollsAtGoal
            | Rule::NoPause
            | Rule::NoWinnerLine
            | Rule::MissingFace
            | Rule::Repeat => Class::Note,
            Rule::Wording => Class::Wording,
            Rule::NotUnderstood | Rule::CutShort | Rule::NoGame => Class::Unreadable,
        }
    }

    /// Every fault does but those in what a roll shows, which stand whatever came before.
    pub fn needs_history(self) -> bool {
        self.class() == Class::Fault && !matches!(self, Rule::Die | Rule::Sum)
    }

    pub fn name(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().into()
    }

    /// For the student, in the assignment's own figures.
    pub fn sentence(self, rules: Rules) -> String {
        let goal = rules.goal();
        let end = match rules.kind() {
            GameKind::Pig => format!("a player has {goal} or more"),
            GameKind::Bank => format!("a whole round ends with a score of {goal} or more"),
        };
        match (self, rules.kind()) {
            (Rule::Die, _) => "A die must show 1 to 6.".into(),
            (Rule::Sum, _) => "The sum must be the three dice added up.".into(),
            (Rule::Pot, _) => "The pot must be this turn's dice added up.".into(),
            (Rule::Ones, GameKind::Pig) => "A 1, and nothing else, must be a bust.".into(),
            (Rule::Ones, GameKind::Bank) => {
                "What follows a roll must match its number of ones.".into()
            }
            (Rule::Score, GameKind::Pig) => {
                "Holding must add the pot to the score, and a 1 must leave the score alone.".into()
            }
            (Rule::Score, GameKind::Bank) => "Banking must add the sum. Two ones must halve the \
                roller's score, rounding down, and three must make it 0."
                .into(),
            (Rule::Round, _) => "Rounds must be counted from 1, one at a time.".into(),
            (Rule::TurnOrder, _) => "The players must take turns, and finish each turn.".into(),
            (Rule::Starter, GameKind::Pig) => {
                "The human must start the first game, and the loser each later one.".into()
            }
            (Rule::Starter, GameKind::Bank) => "The human must start.".into(),
            (Rule::ComputerRollsOn, _) => {
                format!("The computer must hold at a pot of {CLASSIC_POT} or more.")
            }
            (Rule::ComputerHoldsEarly, _) => {
                format!(
                    "The computer must roll on below a pot of {CLASSIC_POT}, unless it has won."
                )
            }
            (Rule::PlaysOn, _) => format!("Play must stop once {end}."),
            (Rule::StopsEarly, _) => format!("Play must go on until {end}."),
            (Rule::Winner, _) => "The winner line must name the winner.".into(),
            (Rule::NoReset, _) => "Every game must start from 0 to 0.".into(),
            (Rule::RollsAtGoal, _) => format!(
                "The turn goes on after score and pot reach {goal}. The assignment can be read so."
            ),
            (Rule::NoPause, _) => "There is no pause for Enter before a turn.".into(),
            (Rule::NoWinnerLine, _) => {
                "No line names a winner beyond doubt, so that was not checked.".into()
            }
            (Rule::MissingFace, _) => "The die seems to lack a face.".into(),
            (Rule::Repeat, _) => "A file repeats another, and counts once.".into(),
            (Rule::Wording, _) => "This differs from the exact format.".into(),
            (Rule::NotUnderstood, _) => {
                "This was not understood, so nothing was judged until the next scores.".into()
            }
            (Rule::CutShort, _) => "A game is cut short, or is stuck on a prompt.".into(),
            (Rule::NoGame, _) => "No game was found.".into(),
        }
    }
}

/// How often a rule came up, and its first place.
#[derive(Serialize)]
pub struct Finding {
    pub rule: Rule,
    pub count: usize,
    pub file: String,
    pub line: usize,
    pub expected: String,
    pub got: String,
    /// What led to it, and then its own line. Empty if it is about a whole file.
    pub context: Vec<ContextLine>,
}

#[derive(Serialize)]
pub struct ContextLine {
    pub line: usize,
    pub text: String,
}

impl Finding {
    pub fn of_file(rule: Rule, file: &str, expected: &str, got: &str) -> Finding {
        Finding {
            rule,
            count: 1,
            file: sanitize(file),
            line: 1,
            expected: expected.into(),
            got: quote(got),
            context: Vec::new(),
        }
    }

    /// `at` is the index of a phrase.
    pub fn at(rule: Rule, run: &Run, at: usize, expected: &str) -> Finding {
        let span = &run.phrases[at].span;
        let before = &run.text[..span.end];
        let after = run.text[span.end..].split('\n').next().unwrap_or_default();
        let line = 1 + before.matches('\n').count();
        let lines = (1..=line).rev().zip(before.rsplit('\n'));
        let mut context: Vec<ContextLine> = lines
            .filter(|(_, text)| !text.trim().is_empty())
            .take(1 + LINES_BEFORE)
            .map(|(line, text)| ContextLine { line, text: quote_end(text) })
            .collect();
        context.reverse();
        if let Some(own) = context.last_mut() {
            own.text += &quote(after.trim_end());
        }
        let got = context.last().map_or("", |own| own.text.trim()).into();
        Finding { line, got, context, ..Finding::of_file(rule, &run.name, expected, "") }
    }
}

/// The start of a student's text, short and safe to print.
pub fn quote(text: &str) -> String {
    let short: String = text.chars().take(MAX_QUOTE_CHARS).collect();
    let more = if short.len() < text.len() { "..." } else { "" };
    sanitize(&short.replace('\t', "\\t")) + more
}

/// Likewise its end, since a whole turn can stand on one line.
fn quote_end(text: &str) -> String {
    match text.char_indices().nth_back(MAX_QUOTE_CHARS - 1) {
        Some((start, _)) if start > 0 => format!("...{}", quote(&text[start..])),
        _ => quote(text),
    }
}
