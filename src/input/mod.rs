//! Reads files and standard input in bounded memory, and makes their text safe to print.

pub mod answers;
pub mod dice_list;
pub mod stdin;
#[cfg(test)]
mod tests;
pub mod text;
