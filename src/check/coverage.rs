//! What the games showed. A pass says nothing of a case that never arose.

use std::collections::{BTreeSet, HashSet};

use serde::Serialize;

use crate::engine::rules::{BySeat, Choice, Effect, Event, Game, GameKind, Outcome, Seat};
use crate::engine::strategy::CLASSIC_POT;
use crate::engine::transcript::seat_name;

/// A fair die misses a face in this many rolls less than once in ten million.
const ENOUGH_DICE: usize = 100;
const ENOUGH_GAMES: usize = 5;

/// The cases in which programs most often go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Case {
    TwoOnes(Seat),
    ThreeOnes(Seat),
    OddScoreHalved,
    ExactlyTheGoal,
    BothPastTheGoal { leader: Seat },
    Tie,
    BustWithPot,
    ComputerAtItsLimit,
    RematchAfter(Seat),
}

/// How Bank's computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Banking {
    Always,
    Threshold,
    Varies,
}

#[derive(Default)]
pub struct Coverage {
    cases: HashSet<Case>,
    /// The fingerprints of the finished games.
    games: HashSet<u64>,
    faces: [usize; 6],
    /// The sums that the computer banked, and those that it threw away.
    banked: BTreeSet<u32>,
    declined: BTreeSet<u32>,
}

impl Case {
    fn all(kind: GameKind) -> &'static [Case] {
        match kind {
            GameKind::Pig => &[
                Case::BustWithPot,
                Case::ComputerAtItsLimit,
                Case::ExactlyTheGoal,
                Case::RematchAfter(Seat::First),
                Case::RematchAfter(Seat::Second),
            ],
            GameKind::Bank => &[
                Case::TwoOnes(Seat::First),
                Case::TwoOnes(Seat::Second),
                Case::ThreeOnes(Seat::First),
                Case::ThreeOnes(Seat::Second),
                Case::OddScoreHalved,
                Case::ExactlyTheGoal,
                Case::BothPastTheGoal { leader: Seat::First },
                Case::BothPastTheGoal { leader: Seat::Second },
                Case::Tie,
            ],
        }
    }

    fn words(self) -> String {
        match self {
            Case::TwoOnes(seat) => format!("two ones for the {}", seat_name(seat)),
            Case::ThreeOnes(seat) => format!("three ones for the {}", seat_name(seat)),
            Case::OddScoreHalved => "halving an odd score".into(),
            Case::ExactlyTheGoal => "a game won with exactly the goal".into(),
            Case::BothPastTheGoal { leader } => {
                format!("both players at or past the goal, with the {} ahead", seat_name(leader))
            }
            Case::Tie => "a tie".into(),
            Case::BustWithPot => "a bust with a pot to lose".into(),
            Case::ComputerAtItsLimit => format!("the computer with a pot of exactly {CLASSIC_POT}"),
            Case::RematchAfter(seat) => format!("a rematch after the {} won", seat_name(seat)),
        }
    }
}

impl Coverage {
    pub fn add(&mut self, case: Case) {
        self.cases.insert(case);
    }

    pub fn add_dice(&mut self, event: &Event) {
        for face in event.roll().iter().flat_map(|roll| roll.faces()) {
            self.faces[face.pips() as usize - 1] += 1;
        }
    }

    pub fn add_event(&mut self, event: &Event) {
        let seat = event.seat();
        let stake = event.before.stake();
        match event.effect {
            Effect::Halved if event.before.score(seat) % 2 == 1 => {
                self.cases.extend([Case::TwoOnes(seat), Case::OddScoreHalved])
            }
            Effect::Halved => self.add(Case::TwoOnes(seat)),
            Effect::Wiped => self.add(Case::ThreeOnes(seat)),
            Effect::Bust if stake > 0 => self.add(Case::BustWithPot),
            Effect::Bust | Effect::Offered | Effect::Declined | Effect::Scored(_) => {}
        }
        let Some(choice) = event.choice().filter(|_| seat == Seat::Second) else { return };
        if stake == CLASSIC_POT {
            self.add(Case::ComputerAtItsLimit);
        }
        match choice {
            Choice::Keep => self.banked.insert(stake),
            Choice::Roll => self.declined.insert(stake),
        };
    }

    /// `outcome` is `None` if the game's end could not be judged.
    pub fn add_game(&mut self, fingerprint: u64, game: &Game, outcome: Option<Outcome>) {
        self.games.insert(fingerprint);
        let BySeat { first, second } = game.scores();
        match outcome {
            None => return,
            Some(Outcome::Tie) => self.add(Case::Tie),
            Some(Outcome::Won(leader)) if first.min(second) >= game.goal() => {
                self.add(Case::BothPastTheGoal { leader })
            }
            Some(Outcome::Won(_)) => {}
        }
        if first.max(second) == game.goal() {
            self.add(Case::ExactlyTheGoal);
        }
    }

    /// Distinct and finished.
    pub fn games(&self) -> usize {
        self.games.len()
    }

    pub fn has_rematch(&self) -> bool {
        Seat::BOTH.iter().any(|&seat| self.cases.contains(&Case::RematchAfter(seat)))
    }

    pub fn not_seen(&self, kind: GameKind) -> Vec<String> {
        let unseen = Case::all(kind).iter().filter(|case| !self.cases.contains(case));
        unseen.map(|case| case.words()).collect()
    }

    /// Such as "no 6 in 840 dice".
    pub fn missing_face(&self) -> Option<String> {
        let dice: usize = self.faces.iter().sum();
        let face = 1 + self.faces.iter().position(|&count| count == 0)?;
        (dice >= ENOUGH_DICE).then(|| format!("no {face} in {dice} dice"))
    }

    pub fn min_banked(&self) -> Option<u32> {
        self.banked.first().copied()
    }

    pub fn banking(&self, kind: GameKind) -> Option<Banking> {
        let least = self.min_banked().filter(|_| kind == GameKind::Bank)?;
        (self.games() >= ENOUGH_GAMES).then_some(match self.declined.last() {
            None => Banking::Always,
            Some(&most) if most < least => Banking::Threshold,
            Some(_) => Banking::Varies,
        })
    }
}
