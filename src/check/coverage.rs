//! Records which situations the games showed. A pass says nothing about one that never arose.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use crate::engine::rules::{BySeat, Choice, Effect, Event, Game, GameKind, Outcome, Seat, pig};
use crate::engine::strategy::CLASSIC_POT;
use crate::engine::transcript::seat_name;

/// A fair die misses a face in this many rolls less than once in ten million.
const MIN_DICE: usize = 100;
/// The games needed before the computer's strategy in Bank is described.
const MIN_GAMES: usize = 5;

/// A situation in which programs often go wrong.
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

/// How the computer in a program of Bank decides whether to bank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Banking {
    Always,
    Threshold,
    /// The sum that it accepts follows from the scores.
    Varies,
    Other,
}

/// The bounds on the computer's limit that its choices have shown.
#[derive(Default)]
struct Limit {
    min_kept: Option<u32>,
    max_declined: Option<u32>,
}

/// A face that never came up, and the number of dice that were rolled.
pub struct MissingFace {
    pub face: usize,
    pub dice: usize,
}

/// The games, dice, choices and cases that a program's runs showed.
#[derive(Default)]
pub struct Coverage {
    cases: HashSet<Case>,
    /// The fingerprints of the finished games.
    games: HashSet<u64>,
    faces: [usize; 6],
    /// The computer's limit over all its choices, and at each pair of scores.
    limit: Limit,
    limit_by_scores: HashMap<BySeat<u32>, Limit>,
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

    fn describe(self) -> String {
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

impl Limit {
    fn add(&mut self, choice: Choice, stake: u32) {
        match choice {
            Choice::Keep => self.min_kept = Some(self.min_kept.unwrap_or(stake).min(stake)),
            Choice::Roll => self.max_declined = self.max_declined.max(Some(stake)),
        }
    }

    /// Returns true if every stake that was kept is above every one that was rolled on.
    fn is_fixed(&self) -> bool {
        self.min_kept.is_none() || self.max_declined < self.min_kept
    }
}

impl Coverage {
    pub fn add(&mut self, case: Case) {
        self.cases.insert(case);
    }

    pub fn add_event(&mut self, event: &Event) {
        for face in event.roll().iter().flat_map(|roll| roll.faces()) {
            self.faces[face.pips() as usize - 1] += 1;
        }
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
        // Holding a winning pot says nothing about the computer's limit.
        let has_won = event.before.kind() == GameKind::Pig && pig::reaches_goal(&event.before);
        if !(has_won && choice == Choice::Keep) {
            self.limit.add(choice, stake);
            self.limit_by_scores.entry(event.before.scores()).or_default().add(choice, stake);
        }
    }

    pub fn add_game(&mut self, fingerprint: u64) {
        self.games.insert(fingerprint);
    }

    /// Records the scores at which a game should end. `outcome` is `None` if it should not.
    pub fn add_ending(&mut self, game: &Game, outcome: Option<Outcome>) {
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

    /// Returns the number of distinct games that were finished.
    pub fn games(&self) -> usize {
        self.games.len()
    }

    pub fn has(&self, case: Case) -> bool {
        self.cases.contains(&case)
    }

    pub fn not_seen(&self, kind: GameKind) -> Vec<String> {
        let unseen = Case::all(kind).iter().filter(|case| !self.cases.contains(case));
        unseen.map(|case| case.describe()).collect()
    }

    pub fn missing_face(&self) -> Option<MissingFace> {
        let dice: usize = self.faces.iter().sum();
        let face = 1 + self.faces.iter().position(|&count| count == 0)?;
        (dice >= MIN_DICE).then_some(MissingFace { face, dice })
    }

    /// Returns the smallest stake that the computer kept.
    pub fn min_kept(&self) -> Option<u32> {
        self.limit.min_kept
    }

    pub fn has_fixed_limit(&self) -> bool {
        self.limit.is_fixed()
    }

    pub fn banking(&self, kind: GameKind) -> Option<Banking> {
        if kind != GameKind::Bank || self.games() < MIN_GAMES || self.min_kept().is_none() {
            None
        } else if self.limit.max_declined.is_none() {
            Some(Banking::Always)
        } else if self.has_fixed_limit() {
            Some(Banking::Threshold)
        } else if self.limit_by_scores.values().all(Limit::is_fixed) {
            Some(Banking::Varies)
        } else {
            Some(Banking::Other)
        }
    }
}
