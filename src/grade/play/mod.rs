//! Plays with a student's program as a person would: one answer at each prompt.

mod conversation;
mod player;
mod prompt;
mod role;
mod run;
mod script;

pub use conversation::{Clock, Program, Setup};
pub use player::{Answer, Player};
pub use prompt::Prompt;
pub use role::Answers;
pub use run::{Run, Topic, Wait, numbers};
pub use script::{Performance, Script};
