//! A position, and how a move changes it.

use super::{BySeat, Choice, Effect, GameKind, IllegalMove, Move, Roll, Rules, Seat, bank, pig};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Won(Seat),
    Tie,
}

/// What must happen next in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The turn's first roll is due.
    Starting,
    /// The player has chosen to roll again.
    Rolling,
    Choosing,
    Over(Outcome),
}

/// A position in either game. Its fields are private to the rules, so only a legal move changes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub(super) rules: Rules,
    pub(super) scores: BySeat<u32>,
    pub(super) turn: Seat,
    pub(super) turns_played: u32,
    pub(super) stake: u32,
    pub(super) phase: Phase,
}

/// One move, with its effect and the positions before and after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub before: Game,
    pub action: Move,
    pub effect: Effect,
    pub after: Game,
}

impl Game {
    /// Returns the opening position. `starter` applies only to Pig, because the first seat always
    /// starts Bank.
    pub fn new(rules: Rules, starter: Seat) -> Game {
        let turn = match rules.kind() {
            GameKind::Pig => starter,
            GameKind::Bank => Seat::First,
        };
        Game {
            rules,
            scores: BySeat::default(),
            turn,
            turns_played: 0,
            stake: 0,
            phase: Phase::Starting,
        }
    }

    /// Plays a move on a copy of the position, and returns what happened.
    pub fn play(self, action: Move) -> Result<Event, IllegalMove> {
        let mut after = self;
        let effect = after.apply(action)?;
        Ok(Event { before: self, action, effect, after })
    }

    /// Plays a move in place, which is faster than [`Game::play`]. An illegal move changes nothing.
    #[inline(always)]
    pub fn apply(&mut self, action: Move) -> Result<Effect, IllegalMove> {
        use Phase::{Choosing, Rolling, Starting};
        Ok(match (self.kind(), self.phase, action) {
            (GameKind::Pig, Starting | Rolling, Move::Roll(Roll::One(face))) => {
                pig::roll(self, face)
            }
            (GameKind::Bank, Starting | Rolling, Move::Roll(Roll::Three(faces))) => {
                bank::roll(self, faces)
            }
            (GameKind::Pig, Choosing, Move::Choose(choice)) => pig::choose(self, choice),
            (GameKind::Bank, Choosing, Move::Choose(choice)) => bank::choose(self, choice),
            _ => return Err(IllegalMove),
        })
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn kind(&self) -> GameKind {
        self.rules.kind()
    }

    pub fn goal(&self) -> u32 {
        self.rules.goal()
    }

    pub fn score(&self, seat: Seat) -> u32 {
        self.scores[seat]
    }

    pub fn scores(&self) -> BySeat<u32> {
        self.scores
    }

    pub fn turn(&self) -> Seat {
        self.turn
    }

    /// Returns the number of the round, counting from 1. A round is one turn for each player.
    pub fn round(&self) -> u32 {
        self.turns_played / 2 + 1
    }

    /// Returns the points that the player could keep: the pot in Pig, or the sum in Bank.
    pub fn stake(&self) -> u32 {
        self.stake
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(outcome) => Some(outcome),
            Phase::Starting | Phase::Rolling | Phase::Choosing => None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// Returns the seat that must make a choice, if there is one.
    pub fn chooser(&self) -> Option<Seat> {
        (self.phase == Phase::Choosing).then_some(self.turn)
    }

    /// Moves the stake into the current player's score.
    pub(super) fn score_stake(&mut self) -> Effect {
        let points = std::mem::take(&mut self.stake);
        self.scores[self.turn] += points;
        Effect::Scored(points)
    }

    pub(super) fn pass_turn(&mut self) {
        self.turn = self.turn.other();
        self.turns_played += 1;
        self.stake = 0;
        self.phase = Phase::Starting;
    }
}

impl Event {
    /// Returns the seat that made the move.
    pub fn seat(&self) -> Seat {
        self.before.turn()
    }

    pub fn roll(&self) -> Option<Roll> {
        self.action.roll()
    }

    pub fn choice(&self) -> Option<Choice> {
        match self.action {
            Move::Roll(_) => None,
            Move::Choose(choice) => Some(choice),
        }
    }

    pub fn ends_turn(&self) -> bool {
        !matches!(self.effect, Effect::Offered | Effect::Declined)
    }
}
