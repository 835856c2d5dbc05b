//! What graders use: the exact transcript over lines of text.

pub mod plain;
mod wasted;
