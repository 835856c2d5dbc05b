//! The rules of both games. A [`Game`] takes a [`Move`] and answers with an [`Event`].
//! Dice come in as moves, so nothing here is random.

pub mod bank;
mod moves;
pub mod pig;
mod position;

use std::fmt;
use std::ops::{Index, IndexMut, RangeInclusive};

use serde::{Deserialize, Serialize};

pub use moves::{Choice, Effect, Event, Face, Illegal, Move, Roll};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Pig,
    Bank,
}

impl Kind {
    pub const ALL: [Kind; 2] = [Kind::Pig, Kind::Bank];

    /// Whichever of the two belongs to this game.
    pub fn pick<T>(self, pig: T, bank: T) -> T {
        match self {
            Kind::Pig => pig,
            Kind::Bank => bank,
        }
    }

    pub fn stake_name(self) -> &'static str {
        self.pick("pot", "sum")
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.pick("Pig", "Bank"))
    }
}

/// A game and the score it is played to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    kind: Kind,
    goal: u32,
}

impl Rules {
    pub fn standard(kind: Kind) -> Rules {
        let goal = kind.pick(50, 150);
        Rules { kind, goal }
    }

    pub fn new(kind: Kind, goal: u32) -> Result<Rules, String> {
        let goals: RangeInclusive<u32> = kind.pick(10..=500, 10..=200);
        if !goals.contains(&goal) {
            let (least, most) = goals.into_inner();
            return Err(format!("{kind}'s goal must be from {least} to {most}"));
        }
        Ok(Rules { kind, goal })
    }

    pub fn kind(self) -> Kind {
        self.kind
    }

    pub fn goal(self) -> u32 {
        self.goal
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", self.kind, self.goal)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    Human,
    Computer,
}

impl Player {
    pub const BOTH: [Player; 2] = [Player::Human, Player::Computer];

    pub fn other(self) -> Player {
        self.pick(Player::Computer, Player::Human)
    }

    /// Whichever of the two belongs to this player.
    pub fn pick<T>(self, human: T, computer: T) -> T {
        match self {
            Player::Human => human,
            Player::Computer => computer,
        }
    }
}

/// One value for the human, then one for the computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ByPlayer<T>(pub [T; 2]);

impl<T> Index<Player> for ByPlayer<T> {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        &self.0[player as usize]
    }
}

impl<T> IndexMut<Player> for ByPlayer<T> {
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self.0[player as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Won(Player),
    Tie,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The turn's first roll is due.
    Starting,
    /// The player has chosen to roll again.
    Rolling,
    Choosing,
    Over(Outcome),
}

/// A position. Its fields are private, so only one that the rules allow can exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    rules: Rules,
    scores: ByPlayer<u32>,
    turn: Player,
    turns_played: u32,
    stake: u32,
    phase: Phase,
}

impl Game {
    /// `starter` counts only in Pig: a round of Bank always opens with the human.
    pub fn new(rules: Rules, starter: Player) -> Game {
        Game {
            rules,
            scores: ByPlayer::default(),
            turn: rules.kind.pick(starter, Player::Human),
            turns_played: 0,
            stake: 0,
            phase: Phase::Starting,
        }
    }

    pub fn play(self, action: Move) -> Result<Event, Illegal> {
        let mut after = self;
        let effect = after.apply(action)?;
        Ok(Event { before: self, action, effect, after })
    }

    /// Plays in place, for those who need no event. An illegal move changes nothing.
    #[inline(always)]
    pub fn apply(&mut self, action: Move) -> Result<Effect, Illegal> {
        use Phase::{Choosing, Rolling, Starting};
        Ok(match (self.kind(), self.phase, action) {
            (Kind::Pig, Starting | Rolling, Move::Roll(Roll::One(face))) => pig::roll(self, face),
            (Kind::Bank, Starting | Rolling, Move::Roll(Roll::Three(faces))) => {
                bank::roll(self, faces)
            }
            (Kind::Pig, Choosing, Move::Choose(choice)) => pig::choose(self, choice),
            (Kind::Bank, Choosing, Move::Choose(choice)) => bank::choose(self, choice),
            _ => return Err(Illegal),
        })
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn kind(&self) -> Kind {
        self.rules.kind
    }

    pub fn goal(&self) -> u32 {
        self.rules.goal
    }

    pub fn score(&self, player: Player) -> u32 {
        self.scores[player]
    }

    /// The human's, then the computer's.
    pub fn scores(&self) -> [u32; 2] {
        self.scores.0
    }

    pub fn turn(&self) -> Player {
        self.turn
    }

    /// Counted from 1. A round is one turn each.
    pub fn round(&self) -> u32 {
        self.turns_played / 2 + 1
    }

    /// Pig's pot, or the sum on offer in Bank.
    pub fn stake(&self) -> u32 {
        self.stake
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// Who has a choice to make, if anyone has.
    pub fn chooser(&self) -> Option<Player> {
        (self.phase == Phase::Choosing).then_some(self.turn)
    }

    fn score_stake(&mut self) -> Effect {
        self.scores[self.turn] += self.stake;
        Effect::Scored(std::mem::take(&mut self.stake))
    }

    fn pass_turn(&mut self) {
        self.turn = self.turn.other();
        self.turns_played += 1;
        self.stake = 0;
        self.phase = Phase::Starting;
    }
}
