//! Plain mode, which plays as lines of text on standard input and output.

pub mod daily;
pub mod game;
pub mod prompter;

use std::io;

use crate::engine::dice::OutOfDice;
use crate::input::text::ReadError;
use prompter::UnusedInput;

/// The reason why plain mode stopped early.
#[derive(Debug, thiserror::Error)]
pub enum PlainError {
    #[error("the answers ran out before the game ended{0}")]
    OutOfAnswers(UnusedInput),
    #[error(
        "gave up after 10,000 wrong answers in a row; the last was '{last}', in place of {expected}"
    )]
    TooManyWrongAnswers { last: String, expected: &'static str },
    #[error(transparent)]
    OutOfDice(#[from] OutOfDice),
    #[error("cannot read standard input: {0}")]
    Input(ReadError),
    #[error(transparent)]
    Output(#[from] io::Error),
}
