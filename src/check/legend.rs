//! The legend: what each form means in one program.

use super::phrase::Phrase;
use crate::engine::rules::{Choice, Outcome, Seat};

/// The meanings of one program's forms, and the habits that affect how its text is read.
#[derive(Clone)]
pub struct Legend {
    /// One meaning for each form.
    pub meanings: Vec<Meaning>,
    /// Whether nothing marks the computer's turn, so that only the prompts show who rolled.
    pub infers_roller: bool,
    /// Whether the program prints a 1 in Pig twice: as a die, and again in its bust message.
    pub repeats_ones: bool,
}

/// What the phrases of one form mean.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Meaning {
    pub cue: Cue,
    pub quantity: Quantity,
    /// The result that a winner line states, if the line has one of the fixed shapes.
    pub claim: Option<Outcome>,
    pub confidence: Confidence,
}

/// Where a form's meaning came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confidence {
    /// The form is part of one of the assignment's own lines, so its meaning is certain.
    Certain,
    /// The form's own words state the meaning.
    Stated,
    /// The meaning is the one that fits the numbers best.
    Learned,
    /// The form is taken to change whose turn it is, although its words do not say so.
    Guessed,
}

/// What a phrase says about the course of the game. It takes effect before the phrase's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Nothing,
    Turn(Seat),
    EndOfTurn,
    EndOfRound,
    /// A player has rolled a 1 in Pig, whether or not the die was shown. It holds the player, if
    /// named.
    Bust(Option<Seat>),
    /// The roll just shown has this many ones.
    Ones(usize),
    Chose(Choice),
    Prompt,
    Pause,
    /// A line whose words announce the result of a game.
    WinnerLine,
    /// A line that ends a game in unknown words.
    EndOfGame,
    PlayAgain,
    Farewell,
}

/// What a phrase's number is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    /// There is no number, or one that does not affect the game, such as the goal.
    Nothing,
    /// The number fits none of the other quantities.
    Unknown,
    Die,
    /// The last die, shown a second time.
    DieAgain,
    /// The pot in Pig, or the sum in Bank.
    Stake,
    StakeBeforeRoll,
    Score(Owner),
    ScoreWithStake(Owner),
    /// The roller's score plus the pot as it was before the last roll.
    ScoreBeforeRoll,
    /// The points still needed to reach the goal.
    Needed(Owner),
    /// The difference between the scores.
    Lead,
    /// The number of the round that has just been played.
    RoundPlayed,
    RoundInPlay,
    /// The number of the current turn, counting both players' turns.
    TurnInPlay,
}

/// The player whom a number belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Seat(Seat),
    /// The player who has the turn, or who has just had it.
    Mover,
    /// The mover's opponent.
    Opponent,
}

impl Cue {
    pub fn ends_game(self) -> bool {
        matches!(self, Cue::WinnerLine | Cue::EndOfGame | Cue::PlayAgain)
    }
}

impl Confidence {
    /// Returns true if the form's own words give its meaning.
    pub fn is_stated(self) -> bool {
        matches!(self, Confidence::Certain | Confidence::Stated)
    }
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
