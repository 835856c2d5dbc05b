//! The cases in which programs most often go wrong. A pass says nothing of one that never arose.

use crate::engine::rules::{BySeat, Effect, Event, Kind, Outcome, Rules, Seat};
use crate::engine::strategy::CLASSIC_POT;
use crate::engine::transcript::role;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Case {
    TwoOnes(Seat),
    ThreeOnes(Seat),
    OddScoreHalved,
    ExactlyTheGoal,
    BothPastTheGoal,
    Tie,
    BustWithPot,
    ComputerAtItsLimit,
    RematchAfter(Seat),
}

impl Case {
    pub fn all(kind: Kind) -> &'static [Case] {
        match kind {
            Kind::Pig => &[
                Case::BustWithPot,
                Case::ComputerAtItsLimit,
                Case::ExactlyTheGoal,
                Case::RematchAfter(Seat::First),
                Case::RematchAfter(Seat::Second),
            ],
            Kind::Bank => &[
                Case::TwoOnes(Seat::First),
                Case::TwoOnes(Seat::Second),
                Case::ThreeOnes(Seat::First),
                Case::ThreeOnes(Seat::Second),
                Case::OddScoreHalved,
                Case::ExactlyTheGoal,
                Case::BothPastTheGoal,
                Case::Tie,
            ],
        }
    }

    pub fn of_event(event: &Event) -> Vec<Case> {
        let seat = event.seat();
        let is_at_limit = seat == Seat::Second && event.after.stake() == CLASSIC_POT;
        match event.effect {
            Effect::Halved if event.before.score(seat) % 2 == 1 => {
                vec![Case::TwoOnes(seat), Case::OddScoreHalved]
            }
            Effect::Halved => vec![Case::TwoOnes(seat)],
            Effect::Wiped => vec![Case::ThreeOnes(seat)],
            Effect::Bust if event.before.stake() > 0 => vec![Case::BustWithPot],
            Effect::Offered if is_at_limit => vec![Case::ComputerAtItsLimit],
            Effect::Bust | Effect::Offered | Effect::Declined | Effect::Scored(_) => Vec::new(),
        }
    }

    pub fn of_ending(rules: Rules, scores: BySeat<u32>, outcome: Outcome) -> Vec<Case> {
        let mut cases = Vec::new();
        if scores.first.max(scores.second) == rules.goal() {
            cases.push(Case::ExactlyTheGoal);
        }
        if scores.first.min(scores.second) >= rules.goal() {
            cases.push(Case::BothPastTheGoal);
        }
        if outcome == Outcome::Tie {
            cases.push(Case::Tie);
        }
        cases
    }

    pub fn words(self) -> String {
        match self {
            Case::TwoOnes(seat) => format!("two ones for the {}", role(seat)),
            Case::ThreeOnes(seat) => format!("three ones for the {}", role(seat)),
            Case::OddScoreHalved => "halving an odd score".into(),
            Case::ExactlyTheGoal => "a game won with exactly the goal".into(),
            Case::BothPastTheGoal => "both players at or past the goal".into(),
            Case::Tie => "a tie".into(),
            Case::BustWithPot => "a bust with a pot to lose".into(),
            Case::ComputerAtItsLimit => format!("the computer with a pot of exactly {CLASSIC_POT}"),
            Case::RematchAfter(seat) => format!("a rematch after the {} won", role(seat)),
        }
    }
}
