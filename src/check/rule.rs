//! The rules that `check` reports on, and their sentences.

use serde::Serialize;

use crate::engine::rules::{GameKind, Rules};
use crate::engine::strategy::CLASSIC_POT;

/// The section of the report that a rule's findings go in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Fault,
    Note,
    Wording,
    Unreadable,
}

/// What a finding is about. Its name in kebab case is the `rule` key of the JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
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
    NoDice,
    /// A breach that does not stand as a fault. The finding names the rule that is suspected.
    Suspicion,
}

impl Rule {
    pub fn class(self) -> Class {
        match self {
            Rule::RollsAtGoal
            | Rule::NoPause
            | Rule::NoWinnerLine
            | Rule::MissingFace
            | Rule::Repeat => Class::Note,
            Rule::Wording => Class::Wording,
            Rule::NotUnderstood
            | Rule::CutShort
            | Rule::NoGame
            | Rule::NoDice
            | Rule::Suspicion => Class::Unreadable,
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
        }
    }

    /// Returns the sentence that explains the rule to a student.
    pub fn sentence(self, rules: Rules) -> String {
        let goal = rules.goal();
        let end = match rules.kind() {
            GameKind::Pig => format!("a player has {goal} or more"),
            GameKind::Bank => format!("a whole round ends with a score of {goal} or more"),
        };
        let sentence = match (self, rules.kind()) {
            (Rule::Die, _) => "A die must show 1 to 6.",
            (Rule::Sum, _) => "The sum must be the three dice added up.",
            (Rule::Pot, _) => "The pot must be this turn's dice added up.",
            (Rule::Ones, GameKind::Pig) => "A 1, and nothing else, must be a bust.",
            (Rule::Ones, GameKind::Bank) => "What follows a roll must match its number of ones.",
            (Rule::Score, _) => "A score must follow from the dice and the choices.",
            (Rule::Round, _) => "Rounds must be counted from 1, one at a time.",
            (Rule::TurnOrder, _) => "The players must take turns, and finish each turn.",
            (Rule::Starter, GameKind::Pig) => {
                "The human must start the first game, and the loser each later one."
            }
            (Rule::Starter, GameKind::Bank) => "The human must start.",
            (Rule::ComputerRollsOn, _) => {
                &format!("The computer must hold at a pot of {CLASSIC_POT} or more.")
            }
            (Rule::ComputerHoldsEarly, _) => {
                &format!("The computer must roll below a pot of {CLASSIC_POT}, unless it has won.")
            }
            (Rule::PlaysOn, _) => &format!("Play must stop once {end}."),
            (Rule::StopsEarly, _) => &format!("Play must go on until {end}."),
            (Rule::Winner, _) => "The winner line must name the winner.",
            (Rule::NoReset, _) => "Every game must start from 0 to 0.",
            (Rule::RollsAtGoal, _) => &format!(
                "The turn goes on after score and pot reach {goal}. The assignment allows this."
            ),
            (Rule::NoPause, _) => "There is no pause for Enter before a turn.",
            (Rule::NoWinnerLine, _) => {
                "The winner was not checked, because no line clearly names one."
            }
            (Rule::MissingFace, _) => "The die seems to lack a face.",
            (Rule::Repeat, _) => "A file repeats another, and counts once.",
            (Rule::Wording, _) => "This differs from the exact format.",
            (Rule::NotUnderstood, _) => {
                "This was not understood, so nothing was judged until the next scores."
            }
            (Rule::CutShort, _) => "A game is cut short, or is stuck on a prompt.",
            (Rule::NoGame, _) => "No game was found.",
            (Rule::NoDice, _) => "One player's dice are never shown.",
            (Rule::Suspicion, _) => {
                "Suspicions (these may be faults, or the text may have been misread)"
            }
        };
        sentence.into()
    }
}
