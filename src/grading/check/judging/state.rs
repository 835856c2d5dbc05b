//! Where a referee believes a transcript to stand.

use crate::engine::rules::{BySeat, Game, Kind, Outcome, Phase, Rules, Seat, bank, pig};
use crate::grading::check::reading::Place;

/// Only the first round is special, and referees that count no further can come to agree.
pub const MOST_TURNS_COUNTED: u32 = 3;

#[derive(Clone, PartialEq)]
pub struct State {
    pub stage: Stage,
    /// Never in its last phase, because a student's program may play on from there.
    pub game: Game,
    pub so_far: SoFar,
    pub latest: Latest,
    /// A turn's header, until the roll that it announces.
    pub header: Option<Header>,
    pub has_ever_rolled: bool,
    /// Whether a game has opened with scores of 0 to 0.
    pub has_shown_opening: bool,
    /// How the last game ended, if that is known.
    pub last_ending: Option<Ending>,
    /// Text that may have held moves. Until something pins the game down again, what would be a
    /// fault is put down to this.
    pub doubt: Option<Place>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Between(Between),
    Playing,
    /// After a fault or text that was not understood, until the next scores.
    Adrift,
    /// A winner line has been printed here.
    Announced(Place),
}

/// What has been seen since the last game.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Between {
    pub is_asked: bool,
    pub is_starter_unknown: bool,
    /// Scores that the next game should not start from.
    pub stale_scores: Option<Place>,
    /// A winner line, though no game has been played since the last.
    pub stale_winner: Option<Place>,
}

/// What is known of the game in play, beyond its position.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct SoFar {
    pub turns: u32,
    pub rounds: u32,
    /// Of the dice. 0 until the first roll.
    pub fingerprint: u64,
    pub is_turn_unknown: bool,
    /// Whether the turn under way began with a header.
    pub is_turn_headed: bool,
    /// Words since the last roll that may have told of a bust.
    pub chatter: Option<Place>,
    /// The last bust was told by its word alone, and its die may follow.
    pub is_die_owed: bool,
    /// Whether there has been a prompt since the last roll.
    pub is_prompted: bool,
    /// Whether the scores have been printed since the last roll.
    pub has_fresh_scores: bool,
    /// A score with a fraction was adopted, so later fractions are the same slip.
    pub has_fraction: bool,
    /// Something has gone wrong with this game's end, so its winner is not judged.
    pub is_end_spoilt: bool,
}

/// The latest thing that bears on what may come next.
#[derive(Clone, Copy, PartialEq)]
pub enum Latest {
    Nothing,
    /// `stake` is what a pot or sum printed now should be.
    Roll {
        seat: Seat,
        ones: usize,
        stake: u32,
        line: usize,
    },
    /// Scores were printed here in the middle of a turn, so that turn must go on.
    ScoresInTurn(Place),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Header {
    pub seat: Seat,
    pub place: Place,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Ending {
    pub scores: BySeat<u32>,
    pub outcome: Outcome,
}

impl State {
    pub fn new(rules: Rules) -> State {
        State {
            stage: Stage::Between(Between::default()),
            game: Game::new(rules, Seat::First),
            so_far: SoFar::default(),
            latest: Latest::Nothing,
            header: None,
            has_ever_rolled: false,
            has_shown_opening: false,
            last_ending: None,
            doubt: None,
        }
    }

    pub fn is_in_turn(&self) -> bool {
        self.game.phase() != Phase::Starting
    }

    pub fn has_rolled(&self) -> bool {
        self.so_far.fingerprint != 0
    }

    /// Pig's roller has reached the goal, and has only to stop.
    pub fn is_pot_enough(&self) -> bool {
        self.game.kind() == Kind::Pig && self.is_in_turn() && pig::reaches_goal(&self.game)
    }

    /// How the game has ended by the rules, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let is_round_over = self.game.turn() == Seat::First && !self.so_far.is_turn_unknown;
        match self.game.kind() {
            Kind::Pig | Kind::Bank if self.is_in_turn() => None,
            Kind::Pig => pig::outcome(&self.game),
            Kind::Bank => bank::outcome_after_round(&self.game).filter(|_| is_round_over),
        }
    }
}
