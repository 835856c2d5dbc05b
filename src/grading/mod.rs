//! What graders use: the exact transcript over lines of text, and the check of a student's own.

pub mod check;
pub mod plain;
mod wasted;
