//! What each form of phrase means in one program.

use super::phrase::Phrase;
use crate::engine::rules::{Choice, GameKind, Outcome, Seat};
use crate::engine::transcript::seat_name;

#[derive(Clone)]
pub struct Legend {
    /// One for each form.
    pub meanings: Vec<Meaning>,
    /// Nothing marks the computer's turn, so the prompts must tell the human's rolls from its.
    pub goes_by_prompts: bool,
    /// The numbers alone gave it a cue or a score.
    pub is_guessed: bool,
    /// For learning only: the judge holds every program to the rules.
    pub slip: Option<Mistake>,
}

/// A common fault of Pig that spoils so many numbers that the right legend would look wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    BustKeepsPot,
    BustWipesScore,
    PotCarriesOver,
    ScoresCarryOver,
}

impl Mistake {
    pub const ALL: [Mistake; 4] = [
        Mistake::BustKeepsPot,
        Mistake::BustWipesScore,
        Mistake::PotCarriesOver,
        Mistake::ScoresCarryOver,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Meaning {
    pub cue: Cue,
    pub quantity: Quantity,
    /// The result that a winner line claims, if it can be read only one way.
    pub claim: Option<Outcome>,
    /// Its words confirm the cue, or it was seen often enough to learn it.
    pub is_sure: bool,
}

/// What a phrase tells of the course of the game. It takes effect before the phrase's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Nothing,
    Turn(Seat),
    EndOfTurn,
    EndOfRound,
    /// A 1 in Pig, whether or not its die was shown.
    Bust(Option<Seat>),
    /// The roll just shown has this many ones.
    Ones(usize),
    Chose(Choice),
    Prompt,
    Pause,
    GameOver,
    PlayAgain,
    Farewell,
}

/// What a phrase's number is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    /// There is no number, or one that has no bearing on the game: the goal, or a count of turns.
    Nothing,
    Unknown,
    Die,
    DieAgain,
    /// Pig's pot, or Bank's sum.
    Stake,
    StakeBeforeRoll,
    Score(Owner),
    ScoreWithStake(Owner),
    ScoreBeforeRoll,
    Needed(Owner),
    Lead,
    RoundPlayed,
    RoundInPlay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Seat(Seat),
    Mover,
    Opponent,
}

impl Legend {
    /// Returns the meaning of a phrase.
    pub fn of(&self, phrase: &Phrase) -> Meaning {
        self.meanings[phrase.form]
    }
    pub fn has(&self, cue: Cue) -> bool {
        self.meanings.iter().any(|meaning| meaning.cue == cue)
    }
}

impl Meaning {
    /// For the grader. `None` for a phrase that means nothing.
    pub fn words(self, kind: GameKind) -> Option<String> {
        let stake = kind.stake_name();
        Some(match self.quantity {
            Quantity::Nothing => return self.cue_words(kind),
            Quantity::Unknown => "not understood".into(),
            Quantity::Die => "a die".into(),
            Quantity::DieAgain => "the same die again".into(),
            Quantity::Stake => format!("the {stake}"),
            Quantity::StakeBeforeRoll => format!("the {stake} before the roll"),
            Quantity::Score(owner) => format!("the {}'s score", owner.words()),
            Quantity::ScoreWithStake(owner) => format!("the {}'s score + {stake}", owner.words()),
            Quantity::ScoreBeforeRoll => format!("score + {stake} before the roll"),
            Quantity::Needed(owner) => format!("what the {} needs", owner.words()),
            Quantity::Lead => "the lead".into(),
            Quantity::RoundPlayed | Quantity::RoundInPlay => "the round".into(),
        })
    }

    fn cue_words(self, kind: GameKind) -> Option<String> {
        Some(match self.cue {
            Cue::Nothing | Cue::Pause | Cue::Farewell => return None,
            Cue::Turn(seat) => format!("the {}'s turn", seat_name(seat)),
            Cue::EndOfTurn => "the end of a turn".into(),
            Cue::EndOfRound => "the end of a round".into(),
            Cue::Bust(_) => "a bust".into(),
            Cue::Ones(1) => "a single one".into(),
            Cue::Ones(count) => format!("{count} ones"),
            Cue::Chose(choice) => format!("the choice to {}", choice.verb(kind)),
            Cue::Prompt => "the prompt".into(),
            Cue::GameOver => self.claim.map_or("the end of a game".into(), result_words),
            Cue::PlayAgain => "the offer of a rematch".into(),
        })
    }
}

impl Owner {
    fn words(self) -> &'static str {
        match self {
            Owner::Seat(seat) => seat_name(seat),
            Owner::Mover => "roller",
            Owner::Opponent => "other player",
        }
    }
}

pub fn result_words(outcome: Outcome) -> String {
    match outcome {
        Outcome::Won(seat) => format!("a win for the {}", seat_name(seat)),
        Outcome::Tie => "a tie".into(),
    }
}
